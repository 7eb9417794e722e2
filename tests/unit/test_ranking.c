/* The learned model at work: features, shapes, networks, pattern priors, and the playout table. */
#include <math.h>
#include <string.h>

#include "compiler/compile.h"
#include "compiler/learn/pattern_text.h"
#include "runtime/db/playout_table.h"
#include "runtime/db/weights.h"
#include "runtime/match/finder.h"
#include "runtime/match/matcher.h"
#include "runtime/rank/ranker_state.h"
#include "runtime/rank/sieve.h"
#include "tests/support/test.h"

typedef struct {
    Library *library;
    RankModel *model;
    Ranker *ranker;
} Rig;

static Rig rig_of(const char *first, const char *second)
{
    SourceText texts[] = {{"first.pat", first}, {"second.pat", second}};
    Compilation compilation;
    REQUIRE(compile(&(CompileOptions){.texts = texts, .text_count = second ? 2 : 1}, &compilation));
    Rig rig = {.library = library_from_images(compilation.images.items, compilation.images.count,
                                              NULL, NULL)};
    compilation_free(&compilation);
    REQUIRE(rig.library && (rig.model = rank_model_open(rig.library, NULL)));
    REQUIRE((rig.ranker = ranker_new(rig.model, RANK_WHOLE)));
    return rig;
}

static Rig standard_rig(void)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/standard.kdb", getenv("BUILD") ? getenv("BUILD") : "build");
    Rig rig = {.library = library_open(NULL, 0, buffer_text(&path), NULL)};
    buffer_free(&path);
    REQUIRE(rig.library && (rig.model = rank_model_open(rig.library, NULL)));
    REQUIRE((rig.ranker = ranker_new(rig.model, RANK_WHOLE)));
    return rig;
}

static void rig_free(Rig rig)
{
    ranker_free(rig.ranker);
    rank_model_free(rig.model);
    library_close(rig.library);
}

/* Mostly a random move, and sometimes a few moves back. */
static void wander(Board *board, Random *random)
{
    if (random_below(random, 8) == 0) {
        for (int back = random_below(random, 4); back >= 0; back--)
            board_undo(board);
        return;
    }
    Color color = board->state.to_move;
    REQUIRE(board_play(board, color, random_move(board, color, random)) == MOVE_LEGAL);
}

static Features features_at(Drawn drawn, char mark)
{
    Features features = {0};
    REQUIRE(features_add_tactics(&features, drawn.board, BLACK, drawn.marks[(int)mark]));
    features_add_ladders(&features, drawn.board, BLACK, drawn.marks[(int)mark]);
    return features;
}

TEST(tactical_features_name_what_a_move_does)
{
    Drawn drawn = draw_board("O O a . . . . . .\n"
                             "X X . . . . O . .\n"
                             ". . . . . . . . .\n"
                             ". . . X . . . . .\n"
                             ". . X O e . . . .\n"
                             ". . . f X . . . .\n"
                             ". . . . . . . . .\n"
                             ". O . . . . . . O\n"
                             "O X b . . . . O d\n");
    assert_int_equal(features_at(drawn, 'a').cells[FAMILY_CAPTURE],
                     feature_cell(1, CAPTURE_KINDS, 0));
    assert_int_equal(features_at(drawn, 'b').cells[FAMILY_ESCAPE],
                     feature_cell(0, ESCAPE_KINDS, 2));
    assert_int_equal(features_at(drawn, 'e').cells[FAMILY_ATARI], feature_cell(0, ATARI_KINDS, 0));
    assert_int_equal(features_at(drawn, 'e').cells[FAMILY_LADDER], LADDER_ATARI);
    /* This way the ladder runs into White's stone at the top right. */
    assert_int_equal(features_at(drawn, 'f').cells[FAMILY_LADDER], 0);
    assert_false(features_add_tactics(&(Features){0}, drawn.board, BLACK, drawn.marks['d']));
    board_free(drawn.board);
}

/* Shapes that the board shows in a game of random moves, with every third one deleted. */
static void write_random_shapes(BoardSize size, Buffer *text)
{
    Board *board = board_new(size);
    Random random = {7};
    GameStep steps[120];
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Color color = board->state.to_move;
        Point point = random_move(board, color, &random);
        steps[i] = (GameStep){(unsigned)point & 1023U, color & 3U, true};
        board_play(board, color, point);
    }
    board_free(board);
    CorpusGame games[6];
    for (size_t i = 0; i < COUNT_OF(games); i++)
        games[i] = (CorpusGame){size, i, steps, COUNT_OF(steps)};
    Harvest harvest = {0};
    MinedShapes shapes = {0};
    REQUIRE(harvest_games(&harvest, (GameSpan){games, COUNT_OF(games)}, 2, NULL) &&
            harvest_choose(&harvest, 5000, &shapes));
    Fit fit = {.shapes = calloc(shapes.count, sizeof *fit.shapes)};
    REQUIRE(fit.shapes);
    size_t kept = 1;
    for (size_t i = 1; i < shapes.count; i++) {
        fit.shapes[kept].weight = (float)random_below(&random, 200) / 100 - 1;
        shapes.items[kept] = shapes.items[i];
        kept += i % 3 != 0;
    }
    shapes.count = kept;
    buffer_add_text(text, "segment mined\n");
    write_shapes(&shapes, &fit, text);
    free(fit.shapes);
    VECTOR_FREE(&shapes);
    VECTOR_FREE(&harvest);
}

/* Gives the number of matches. */
static size_t compare_with_finder(Tracker *tracker, Finder *finder, Board *board)
{
    Matches matches = {0};
    float sums[3][GRID_POINTS] = {0};
    REQUIRE(finder_find(finder, board, NULL, &matches));
    for (size_t i = 0; i < matches.count; i++)
        sums[matches.items[i].placement.color][matches.items[i].at] +=
            matches.items[i].pattern->weight;
    tracker_follow(tracker, board);
    FOR_EACH_IN_SET (point, &board->points[EMPTY])
        for (Color color = BLACK; color <= WHITE; color++)
            REQUIRE(fabsf(tracked_shapes(tracker, color)->weights[point] - sums[color][point]) <
                    1e-4F);
    size_t count = matches.count;
    VECTOR_FREE(&matches);
    return count;
}

TEST(the_tracker_finds_what_the_matcher_finds)
{
    static const BoardSize sizes[] = {{19, 19}, {9, 13}, {5, 5}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Buffer text = {0};
        write_random_shapes(sizes[i], &text);
        Rig rig = rig_of(buffer_text(&text), NULL);
        assert_int_equal(rig.model->shapes.other_count, 0);
        FinderOptions options = {.segments = (const char *[]){MINED_SEGMENT, NULL}};
        Finder *finder = finder_new(rig.library, NULL, &options, NULL);
        /* First the game that the shapes came from, so that the largest match too. */
        size_t matches = 0;
        for (uint64_t seed = 7; seed <= 8; seed++) {
            Board *board = board_new(sizes[(i + seed - 7) % COUNT_OF(sizes)]);
            Random random = {seed};
            for (int step = 0; step < 100; step++) {
                matches += compare_with_finder(&rig.ranker->tracker, finder, board);
                Color color = board->state.to_move;
                if (step < 50)
                    board_play(board, color, random_move(board, color, &random));
                else
                    wander(board, &random);
            }
            board_free(board);
        }
        assert_true(matches > 500);
        finder_free(finder);
        rig_free(rig);
        buffer_free(&text);
    }
}

static double plain_network_output(const MoveNetwork *network, const uint16_t *facts, int count)
{
    double weight = 0;
    for (int unit2 = 0; unit2 < MOVE_HIDDEN2; unit2++) {
        double mixed = network->dense[MOVE_BIASES][unit2];
        for (int unit = 0; unit < MOVE_HIDDEN1; unit++) {
            int sum = 0;
            for (int i = 0; i < count; i++)
                sum += network->embeddings[facts[i]][unit];
            mixed += (double)MAX(sum, 0) / EMBEDDING_UNIT * network->dense[unit][unit2];
        }
        weight += MAX(mixed, 0) * network->dense[MOVE_OUTPUT][unit2];
    }
    return weight;
}

TEST(the_vector_sums_are_the_plain_ones)
{
    Rig rig = standard_rig();
    Random random = {1};
    for (int trial = 0; trial < 40; trial++) {
        const MoveNetwork *network = &rig.model->networks[trial % MOVE_CLASS_COUNT];
        uint16_t facts[MOST_FACTS];
        float weights[MOST_FACTS + FLOAT_LANES];
        float probabilities[MOST_FACTS + FLOAT_LANES];
        int count = 1 + random_below(&random, MOST_FACTS);
        double total = 0;
        for (int i = 0; i < count; i++) {
            facts[i] = (uint16_t)random_below(&random, FACT_COUNT);
            weights[i] = (float)(30 * random_fraction(&random) - 15);
            total += expf(weights[i]);
        }
        assert_near(move_network_output(network, facts, count, &(NetworkTrace){0}),
                    (float)plain_network_output(network, facts, count), 1e-3F);
        assert_near(softmax(weights, count, probabilities), (float)log(total), 1e-3F);
        for (int i = 0; i < count; i++)
            assert_near(logf(probabilities[i]), weights[i] - (float)log(total), 1e-3F);
    }
    rig_free(rig);
}

static void check_ranking(Rig rig, Board *board)
{
    Color color = board->state.to_move;
    Ranker *fresh = ranker_new(rig.model, RANK_WHOLE);
    const Ranking *expected = ranker_rank(fresh, board, color);
    const Ranking *ranking = ranker_rank(rig.ranker, board, color);
    assert_int_equal(ranking->count, expected->count);
    assert_memory_equal(ranking->weights, expected->weights,
                        (size_t)ranking->count * sizeof(float));
    ranker_free(fresh);
    FOR_EACH_POINT (point, board->size)
        assert_int_equal(ranking_find(ranking, point) >= 0,
                         board_check(board, color, point) == MOVE_LEGAL);
    int best[20];
    RankReasons reasons = {0};
    for (int place = ranking_best(ranking, COUNT_OF(best), best) - 1; place >= 0; place--) {
        assert_int_equal(ranking_place(ranking, best[place]), place);
        REQUIRE(ranker_explain(rig.ranker, best[place], &reasons));
        float sum = 0;
        for (size_t i = 0; i < reasons.count; i++)
            sum += reasons.items[i].weight;
        assert_near(sum, ranking->weights[best[place]], 1e-3F);
    }
    VECTOR_FREE(&reasons);
}

TEST(a_ranking_lists_the_legal_moves_adds_up_and_forgets_the_way_there)
{
    static const BoardSize sizes[] = {{19, 19}, {2, 2}, {25, 25}, {7, 11}, {5, 5}};
    Rig rig = standard_rig();
    Random random = {3};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Board *board = board_new(sizes[i]);
        for (int step = 0; step < 160; step++) {
            REQUIRE(ranker_rank(rig.ranker, board, board->state.to_move));
            if (step % 16 == 0)
                check_ranking(rig, board);
            wander(board, &random);
        }
        board_free(board);
    }
    rig_free(rig);
}

static int place_of(Rig rig, Drawn drawn, char mark)
{
    const Ranking *ranking = ranker_rank(rig.ranker, drawn.board, BLACK);
    return ranking_place(ranking, ranking_find(ranking, drawn.marks[(int)mark]));
}

TEST(the_standard_model_saves_cutting_stones_and_opens_high_on_a_small_board)
{
    Rig rig = standard_rig();
    Drawn drawn = draw_board(". . . . . . . . .\n"
                             ". . . . . . . . .\n"
                             ". . . . O . X . .\n"
                             ". . . O X a . . .\n"
                             ". . X X b . . . .\n"
                             ". . . . . . . . .\n"
                             ". . . . . . O . .\n"
                             ". . . . . . . . .\n"
                             ". . . . . . . . .\n");
    board_play(drawn.board, WHITE, drawn.marks['b']);
    assert_int_equal(place_of(rig, drawn, 'a'), 0);
    board_reset(drawn.board, drawn.board->size);
    const Ranking *ranking = ranker_rank(rig.ranker, drawn.board, BLACK);
    int best[5];
    for (int place = ranking_best(ranking, COUNT_OF(best), best) - 1; place >= 0; place--)
        assert_true(point_line(drawn.board->size, ranking->points[best[place]]) >= 3);
    board_free(drawn.board);
    rig_free(rig);
}

#define BESIDE(name, stone, rest) "pattern " name " {\ndiagram {\n" stone " *\n}\n" rest "\n}\n"

static float weight_with(const char *patterns, const char *weights, char mark)
{
    Drawn drawn = draw_board("X a . . .\n"
                             "b O c . .\n"
                             ". . . . .\n");
    Rig rig = rig_of(patterns, weights);
    const Ranking *ranking = ranker_rank(rig.ranker, drawn.board, BLACK);
    float weight = ranking->weights[ranking_find(ranking, drawn.marks[(int)mark])];
    board_free(drawn.board);
    rig_free(rig);
    return weight;
}

TEST(a_pattern_weighs_what_was_learned_or_else_what_its_author_says)
{
    const char *learned = "segment weights\nweights \"touch\" -0.5\nweights \"gone\" 9";
    const char *touch = BESIDE("touch", "O", "play * value 50");
    assert_near(weight_with(touch, NULL, 'c'), 3.75F, 1e-5F);
    assert_near(weight_with(touch, learned, 'c'), -0.5F, 1e-5F);
    /* It was weighed at value 10, and has been raised since. */
    assert_near(weight_with(touch, "segment weights\nweights \"touch\" 1 10", 'c'),
                1 + 3.75F - 0.626F, 1e-5F);
    assert_near(weight_with(BESIDE("touch", "O", "avoid * value 50"), NULL, 'c'), -3.75F, 1e-5F);
    assert_near(weight_with(BESIDE("touch", "O", "play * weight 2"), learned, 'c'), 2, 1e-5F);
    assert_near(weight_with(BESIDE("deep", "Oa", "where not dead(a) play *"), NULL, 'c'), 0, 0);
    const char *rivals = BESIDE("touch", "O", "play * value 50")
        BESIDE("join", "X", "overrides touch play * value 10");
    assert_near(weight_with(rivals, NULL, 'a'), 0.626F, 1e-5F);
    assert_near(weight_with(rivals, NULL, 'c'), 3.75F, 1e-5F);
}

TEST(the_sieve_passes_every_point_at_which_a_diagram_fits)
{
    Rig rig = standard_rig();
    const PriorSource *source = rig.model->pattern_priors.sources;
    enum { EVERY = 7 };
    Sieve sieve = {0};
    for (size_t i = 0; i < source->table->diagram_count; i += EVERY)
        if (source->table->diagrams[i].move_x != NO_CELL)
            REQUIRE(sieve_add(&sieve, source->table, &source->table->diagrams[i]));
    Matcher *matcher = matcher_new(&source->automaton);
    Board *board = board_new((BoardSize){9, 9});
    REQUIRE(matcher && board);
    Random random = {11};
    Hits hits = {0};
    int passed = 0;
    for (int step = 0; step < 120; step++) {
        wander(board, &random);
        Color color = board->state.to_move;
        FOR_EACH_IN_SET (point, &board->points[EMPTY]) {
            hits.count = 0;
            REQUIRE(matcher_scan_point(matcher, board, point, color, &hits));
            for (size_t i = 0; i < hits.count; i++) {
                if (hit_picture(hits.items[i]) % EVERY)
                    continue;
                assert_true(sieve_passes(&sieve, board, color, point));
                passed++;
            }
        }
    }
    assert_true(passed > 1000);
    VECTOR_FREE(&hits);
    board_free(board);
    matcher_free(matcher);
    sieve_free(&sieve);
    rig_free(rig);
}

TEST(always_and_never_win_and_an_edited_shape_still_counts)
{
    const char *bound = BESIDE("touch", "O", "always play *") BESIDE("join", "X", "never play *");
    const char *learned = "segment weights\nweights \"touch\" -9\nweights \"join\" 9";
    assert_true(weight_with(bound, learned, 'c') > 90);
    assert_true(weight_with(bound, learned, 'a') < -90);
    assert_near(weight_with("segment mined\n" BESIDE("edited", "O", "weight 1.25"), NULL, 'c'),
                1.25F, 1e-5F);
}

TEST(the_playout_table_holds_what_its_patterns_match)
{
    Rig rig = rig_of(
        "segment playout\n" BESIDE("take", "Oa", "where atari(a) weight 2") BESIDE(
            "join", "Xa",
            "where not atari(a) weight -1") "pattern hane {\ndiagram {\nX Oa\n? *\n? Xb\n}\nwhere "
                                            "atari(a) or atari(b) play * value 30\n}\n"
                                            "pattern low {\ndiagram {\no * x\n-----\n}\nweight "
                                            "0.5\n}\n"
                                            "pattern eye {\ndiagram {\n~ X~ ~\nX~ * X~\n~ X "
                                            "~\n}\nnever play *\n}\n",
        NULL);
    uint16_t *table = calloc(PLAYOUT_INDEXES, sizeof *table);
    REQUIRE(table && playout_table_load(rig.library, table, NULL));
    FinderOptions options = {.segments = (const char *[]){PLAYOUT_SEGMENT, NULL}};
    Finder *finder = finder_new(rig.library, NULL, &options, NULL);
    Board *board = board_new((BoardSize){7, 7});
    Random random = {5};
    Matches matches = {0};
    unsigned patterns_seen = 0;
    for (int step = 0; step < 150; step++) {
        wander(board, &random);
        Color color = board->state.to_move;
        float weights[GRID_POINTS] = {0};
        REQUIRE(finder_find(finder, board, &(MatchFilter){.color = color}, &matches));
        matches_collapse(&matches, board->size);
        for (size_t i = 0; i < matches.count; i++) {
            const Pattern *pattern = matches.items[i].pattern;
            weights[matches.items[i].at] +=
                pattern->flags & PATTERN_BINDING ? -INFINITY : pattern_own_weight(pattern);
            patterns_seen |= 1U << (pattern - matches.items[i].table->patterns);
        }
        FOR_EACH_IN_SET (point, &board->points[EMPTY])
            assert_near(table[playout_index(board, color, point)],
                        PLAYOUT_AVERAGE * expf(weights[point]), 0.51F);
    }
    assert_int_equal(patterns_seen, 31);
    VECTOR_FREE(&matches);
    board_free(board);
    finder_free(finder);
    free(table);
    rig_free(rig);
}

RUN_TESTS(cmocka_unit_test(tactical_features_name_what_a_move_does),
          cmocka_unit_test(the_tracker_finds_what_the_matcher_finds),
          cmocka_unit_test(the_vector_sums_are_the_plain_ones),
          cmocka_unit_test(a_ranking_lists_the_legal_moves_adds_up_and_forgets_the_way_there),
          cmocka_unit_test(the_standard_model_saves_cutting_stones_and_opens_high_on_a_small_board),
          cmocka_unit_test(a_pattern_weighs_what_was_learned_or_else_what_its_author_says),
          cmocka_unit_test(always_and_never_win_and_an_edited_shape_still_counts),
          cmocka_unit_test(the_sieve_passes_every_point_at_which_a_diagram_fits),
          cmocka_unit_test(the_playout_table_holds_what_its_patterns_match))
