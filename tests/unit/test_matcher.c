/* Plain, full-scan, portable and incremental matching agree on random patterns and games. */
#include <string.h>

#include "runtime/base/arena.h"
#include "runtime/match/matcher.h"
#include "tests/support/plain_matcher.h"
#include "tests/support/test.h"

typedef struct {
    int pictures, largest;
    int wild; /* of 100 cells, how many accept several things */
    Anchoring anchoring;
} Recipe;

typedef struct {
    Arena arena;
    PatternPicture *pictures;
    Buffer content;
    Automaton automaton;
    AutomatonSummary summary;
} Built;

static Cell random_cell(Random *random, int wild)
{
    static const uint8_t exact[] = {1, 1, 1, 2, 4};
    static const uint8_t loose[] = {7, 7, 7, 7, 3, 5, 3, 5, 15, 15, 10, 12};
    bool is_wild = random_below(random, 100) < wild;
    return (Cell){is_wild ? loose[random_below(random, COUNT_OF(loose))]
                          : exact[random_below(random, COUNT_OF(exact))],
                  random_below(random, 30) ? 0 : 'a'};
}

static Picture random_picture(Random *random, Recipe recipe, Arena *arena)
{
    Picture picture = {1 + random_below(random, recipe.largest),
                       1 + random_below(random, recipe.largest), 0, NULL};
    if (random_below(random, 3) == 0)
        picture.edges = (unsigned)random_below(random, random_below(random, 2) ? 16 : 5);
    int area = picture.width * picture.height;
    Cell *cells = ARENA_NEW(arena, Cell, (size_t)area);
    REQUIRE(cells);
    for (int i = 0; i < area; i++)
        cells[i] = random_cell(random, recipe.wild);
    Cell *fixed = &cells[random_below(random, area)];
    if (random_below(random, 2))
        *fixed = (Cell){ACCEPT_EMPTY, LABEL_MOVE};
    fixed->accepts &= ACCEPT_ON_BOARD;
    picture.cells = cells;
    return picture;
}

static Built build(Random *random, Recipe recipe)
{
    Built built = {0};
    built.pictures = ARENA_NEW(&built.arena, PatternPicture, (size_t)recipe.pictures);
    REQUIRE(built.pictures);
    for (int i = 0; i < recipe.pictures; i++)
        built.pictures[i] =
            (PatternPicture){random_picture(random, recipe, &built.arena), (uint32_t)i / 3};
    REQUIRE(automaton_build(built.pictures, (size_t)recipe.pictures, recipe.anchoring,
                            &built.content, &built.summary, NULL));
    REQUIRE(automaton_open(&built.automaton, buffer_bytes(&built.content)));
    return built;
}

static void built_free(Built *built)
{
    buffer_free(&built->content);
    arena_free(&built->arena);
}

/* A set of matches, as their number and the sum of their hashes. */
typedef struct {
    uint64_t count, sum;
} MatchDigest;

static void tally(MatchDigest *total, uint32_t picture, Placement place)
{
    int where = ((place.origin.x + 50) * 100 + place.origin.y + 50) * 32 + place.orientation * 4;
    total->sum += scramble((uint64_t)picture << 32 | (uint64_t)(where + (int)place.color));
    total->count++;
}

static MatchDigest tally_hits(const Automaton *automaton, const Hits *hits)
{
    MatchDigest total = {0};
    for (size_t i = 0; i < hits->count; i++)
        tally(&total, hit_picture(hits->items[i]), hit_placement(automaton, hits->items[i]));
    return total;
}

static void assert_hits_are(const Built *built, Hits *hits, MatchDigest wanted)
{
    MatchDigest got = tally_hits(&built->automaton, hits);
    assert_int_equal(got.count, wanted.count);
    assert_int_equal(got.sum, wanted.sum);
    hits->count = 0;
}

static bool fits(const Built *built, Hit hit, const Board *board)
{
    return picture_fits(&built->pictures[hit_picture(hit)].picture,
                        hit_placement(&built->automaton, hit), board);
}

static void follow(const Built *built, Matcher *matcher, const Board *before, const Board *board,
                   MatchDigest *running)
{
    const HitChanges *changes = matcher_follow(matcher, board);
    REQUIRE(changes);
    for (size_t i = 0; before && i < changes->appeared.count; i++)
        REQUIRE(!fits(built, changes->appeared.items[i], before));
    for (size_t i = 0; i < changes->vanished.count; i++)
        REQUIRE(!fits(built, changes->vanished.items[i], board));
    MatchDigest gained = tally_hits(&built->automaton, &changes->appeared);
    MatchDigest lost = tally_hits(&built->automaton, &changes->vanished);
    running->count += gained.count - lost.count;
    running->sum += gained.sum - lost.sum;
}

static void change_at_random(Board *board, Random *random)
{
    int choice = random_below(random, 10);
    for (int repeats = choice % 3 ? 1 : 1 + random_below(random, 6); repeats; repeats--) {
        Color color = random_below(random, 2) ? BLACK : WHITE;
        if (choice < 2)
            board_undo(board);
        else
            board_play(board, color, random_move(board, color, random));
    }
}

enum { PATHS = PATH_AVX512 + 1 };

/* Gives the number of matches seen. */
static size_t check_game(const Built *built, const PlainMatcher *plain, Matcher *matchers[PATHS],
                         Board *board, int steps, Random *random)
{
    PlainMatches matches = {0};
    Hits hits = {0};
    MatchDigest running[PATHS] = {0};
    Board *before = NULL;
    size_t total = 0;
    for (int step = 0; step < steps; step++) {
        plain_matcher_scan(plain, board, &matches);
        MatchDigest wanted = {0};
        for (size_t i = 0; i < matches.count; i++)
            tally(&wanted, matches.items[i].picture, matches.items[i].placement);
        total += matches.count;
        for (int path = 0; path < PATHS; path++) {
            REQUIRE(matcher_scan(matchers[path], board, &hits));
            assert_hits_are(built, &hits, wanted);
            follow(built, matchers[path], before, board, &running[path]);
            assert_memory_equal(&running[path], &wanted, sizeof wanted);
            assert_int_equal(matcher_count(matchers[path]), wanted.count);
            REQUIRE(matcher_hits(matchers[path], &hits));
            assert_hits_are(built, &hits, wanted);
        }
        board_free(before);
        before = board_clone(board);
        change_at_random(board, random);
    }
    board_free(before);
    VECTOR_FREE(&matches);
    VECTOR_FREE(&hits);
    return total;
}

static void check_recipe(uint64_t seed, Recipe recipe, const BoardSize *sizes, int steps)
{
    Random random = {seed};
    Built built = build(&random, recipe);
    PlainMatcher *plain = plain_matcher_new(built.pictures, (size_t)recipe.pictures);
    Matcher *matchers[PATHS];
    for (int path = 0; path < PATHS; path++) {
        REQUIRE((matchers[path] = matcher_new(&built.automaton)));
        matcher_limit_path(matchers[path], (MatcherPath)path);
    }
    size_t seen = 0;
    for (; sizes->width; sizes++) {
        Board *board = board_new(*sizes);
        REQUIRE(board);
        for (int i = 0; i < sizes->width * sizes->height / 4; i++)
            change_at_random(board, &random);
        seen += check_game(&built, plain, matchers, board, steps, &random);
        board_free(board);
    }
    assert_true(seen > 100);
    for (int path = 0; path < PATHS; path++)
        matcher_free(matchers[path]);
    plain_matcher_free(plain);
    built_free(&built);
}

TEST(few_patterns_on_small_boards)
{
    const BoardSize sizes[] = {{2, 2}, {3, 2}, {2, 7}, {4, 4}, {5, 5}, {0, 0}};
    for (uint64_t seed = 0; seed < 6; seed++)
        check_recipe(seed, (Recipe){40, 4, 40, seed % 2 ? ANCHOR_ON_MOVE : ANCHOR_ON_STONE}, sizes,
                     30);
}

TEST(enough_patterns_to_need_states)
{
    const BoardSize sizes[] = {{3, 4}, {7, 6}, {0, 0}};
    check_recipe(10, (Recipe){1000, 6, 10, ANCHOR_ON_STONE}, sizes, 15);
    check_recipe(11, (Recipe){1000, 6, 30, ANCHOR_ON_MOVE}, sizes, 15);
}

TEST(enough_wildcards_to_spend_the_budget)
{
    const BoardSize sizes[] = {{6, 5}, {0, 0}};
    check_recipe(12, (Recipe){3000, 7, 55, ANCHOR_ON_STONE}, sizes, 10);
}

TEST(patterns_as_large_as_the_largest_board)
{
    const BoardSize sizes[] = {{25, 25}, {19, 9}, {0, 0}};
    check_recipe(13, (Recipe){30, 25, 97, ANCHOR_ON_STONE}, sizes, 12);
}

TEST(wildcards_cannot_blow_up_the_automaton)
{
    Random random = {14};
    Built built = build(&random, (Recipe){3000, 7, 60, ANCHOR_ON_STONE});
    assert_true(built.content.size < 48 << 20);
    size_t forks = 0;
    for (size_t i = 0; i < built.automaton.header->state_count; i++) {
        forks += built.automaton.states[i].also != 0;
        for (size_t other = 0; other < i; other++)
            assert_memory_not_equal(&built.automaton.states[i], &built.automaton.states[other],
                                    sizeof(State));
    }
    assert_true(forks > 0);
    built_free(&built);
}

TEST(equal_orientations_count_once)
{
    const Cell stone = {ACCEPT_OWN, 0};
    const Cell labelled = {ACCEPT_OWN, 'a'};
    const Cell square[] = {stone, stone, stone, stone};
    const Cell marked[] = {labelled, stone, stone, stone};
    const struct {
        Picture picture;
        size_t orientations;
    } cases[] = {{{2, 2, 0, square}, 1},
                 {{2, 1, 0, square}, 2},
                 {{2, 2, EDGE_TOP, square}, 4},
                 {{2, 2, 0, marked}, 4},
                 {{2, 2, EDGE_TOP, marked}, 8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer content = {0};
        AutomatonSummary summary = {0};
        PatternPicture twice[] = {{cases[i].picture, 0}, {cases[i].picture, 0}};
        REQUIRE(automaton_build(twice, 2, ANCHOR_ON_STONE, &content, &summary, NULL));
        assert_int_equal(summary.orientations, cases[i].orientations);
        buffer_free(&content);
    }
}

/* Checksums catch accidents; this is for tables that were altered and then signed again. */
TEST(altered_tables_are_refused_or_stay_in_bounds)
{
    Random random = {15};
    Built built = build(&random, (Recipe){150, 4, 20, ANCHOR_ON_STONE});
    Drawn drawn = draw_board("X O . .\n. X O .\n. . X O\nO . . X");
    Hits hits = {0};
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
        int size = (int)built.content.size;
        int at = round % 2 ? random_below(&random, 2000) : size - 1 - random_below(&random, 800);
        char old = built.content.data[at];
        built.content.data[at] = (char)(old ^ 1 << random_below(&random, 8));
        Automaton automaton;
        if (automaton_open(&automaton, buffer_bytes(&built.content))) {
            Matcher *matcher = matcher_new(&automaton);
            hits.count = 0;
            REQUIRE(matcher && matcher_scan(matcher, drawn.board, &hits));
            for (size_t i = 0; i < hits.count; i++)
                REQUIRE(hit_picture(hits.items[i]) < 150);
            matcher_free(matcher);
        } else {
            refused++;
        }
        built.content.data[at] = old;
    }
    assert_true(refused > 300);
    VECTOR_FREE(&hits);
    board_free(drawn.board);
    built_free(&built);
}

RUN_TESTS(cmocka_unit_test(few_patterns_on_small_boards),
          cmocka_unit_test(enough_patterns_to_need_states),
          cmocka_unit_test(enough_wildcards_to_spend_the_budget),
          cmocka_unit_test(patterns_as_large_as_the_largest_board),
          cmocka_unit_test(wildcards_cannot_blow_up_the_automaton),
          cmocka_unit_test(equal_orientations_count_once),
          cmocka_unit_test(altered_tables_are_refused_or_stay_in_bounds))
