/* Derived patterns: that they are true, that none is missing, and that the reader may trust them.
 */
#include <string.h>

#include "compiler/derive/derive.h"
#include "compiler/derive/generalise.h"
#include "runtime/board/blocks.h"
#include "runtime/fight/eye_count.h"
#include "runtime/match/condition.h"
#include "runtime/reader/reader.h"
#include "tests/support/compiled.h"
#include "tests/support/forward_check.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

enum { EVERY_SETTING = (1 << SETTING_COUNT) - 1, AMPLE_MEMORY = 256 << 20, SIEGES = 80 };

static const Claim RECTANGLE_CLAIMS[] = {CLAIM_EYE, CLAIM_LIFE, CLAIM_CONNECT, CLAIM_CAPTURE};

static PatternTable derive_rectangles(BoardSize size, unsigned settings, Claim claim,
                                      Compilation *compilation)
{
    DeriveOptions options = {&size, 1, settings, 1U << claim, 2, .memory = AMPLE_MEMORY};
    Buffer text = {0};
    PatternTable table;
    REQUIRE(derive(&options, &text, &(DeriveReport){0}, NULL));
    REQUIRE(compile_text(buffer_text(&text), DUMP_NOTHING, compilation));
    assert_int_equal(compilation->diagnostics.warnings, 0);
    REQUIRE(pattern_table_open(&table, compiled_tables(compilation)));
    buffer_free(&text);
    return table;
}

static void expect_confirmed(const PatternTable *table, Claim claim, int count)
{
    Random random = {claim};
    const char *tag = claim_name(claim);
    assert_int_equal(forward_check(table, tag, AS_WRITTEN, count, &random).confirmed, count);
    assert_true(forward_check(table, tag, WITHOUT_THE_MOVE, 50, &random).refuted > 0);
    if (claim == CLAIM_LIFE || claim == CLAIM_CONNECT || claim == CLAIM_CAPTURE)
        assert_true(forward_check(table, tag, WITHOUT_LIBERTIES, 100, &random).refuted > 0);
}

static bool fires_at(const PatternTable *table, uint32_t diagram, Placement placement, Board *board,
                     Point stone)
{
    Picture picture = diagram_picture(table, diagram);
    if (!picture_fits(&picture, placement, board))
        return false;
    PointSet named = picture_points(&picture, placement, board->size, 'a');
    PointSet second = picture_points(&picture, placement, board->size, 'b');
    PointSet block = block_stone_set(board, stone);
    return (sets_meet(&named, &block) || sets_meet(&second, &block)) &&
           condition_evaluate(table, diagram, placement, &(ConditionContext){.board = board}) ==
               TRUTH_TRUE;
}

/* How the patterns say that Black wins for a stone in the lower left 3x3, as WON_ bits. */
static unsigned verdict_by_patterns(const PatternTable *table, Board *board, Point stone)
{
    unsigned verdict = 0;
    for (uint32_t diagram = 0; diagram < table->diagram_count; diagram++) {
        bool is_fact = diagram_pattern(table, diagram)->kind == KIND_FACT;
        for (int i = 0; i < 9 * ORIENTATIONS; i++) {
            Placement placement = {{i % 3, board->size.height - 1 - i / 3 % 3}, i / 9, BLACK};
            if (fires_at(table, diagram, placement, board, stone))
                verdict |= is_fact ? WON_WAITING | WON_MOVING : WON_MOVING;
        }
    }
    return verdict;
}

/* Outside, White stands next to the region. */
static Point put_on_board(const Cover *cover, Filling filling, Board *board)
{
    int top = board->size.height - 3;
    Point stone = NO_POINT;
    board_reset(board, board->size);
    for (int i = 0, point = 0; i < 9; i++) {
        Cell cell = cover->region.cells[i];
        Places bit = cell.label ? 0 : place_bit(point++);
        Color color = cell.accepts == ACCEPT_OWN || filling.own & bit       ? BLACK
                      : cell.accepts == ACCEPT_OTHER || filling.other & bit ? WHITE
                                                                            : EMPTY;
        board_set(board, point_at(i % 3, top + i / 3), color);
        board_set(board, point_at(3, top + i / 3), WHITE);
        board_set(board, point_at(i % 3, top - 1), WHITE);
        stone = cell.label == 'a' ? point_at(i % 3, top + i / 3) : stone;
    }
    return stone;
}

/* Every so many won fillings of the 3x3 corner are looked for among the patterns. */
static void expect_complete(const PatternTable *table, Claim claim, int every)
{
    Drawings regions = {0};
    Board *board = board_new((BoardSize){7, 7});
    REQUIRE(board && list_rectangles((BoardSize){3, 3}, IN_CORNER, claim, &regions));
    int won = 0;
    for (size_t i = 0; i < regions.count; i++) {
        Cover cover;
        Retrograde analysis;
        REQUIRE(cover_begin(&cover, &regions.items[i], false));
        REQUIRE(retrograde_begin(&analysis, &cover.layout, NULL, NULL));
        retrograde_solve(&analysis, claim);
        for (uint32_t number = 0; number < cover.fillings; number++) {
            unsigned verdict = analysis.verdicts[number];
            if (!cover.wanted[number] || !verdict || ++won % every)
                continue;
            Point stone = put_on_board(&cover, layout_filling(&cover.layout, number), board);
            assert_int_equal(verdict_by_patterns(table, board, stone) & verdict, verdict);
        }
        retrograde_free(&analysis);
        cover_free(&cover);
    }
    assert_true(won > 20 * every);
    VECTOR_FREE(&regions);
    board_free(board);
}

TEST(forward_search_confirms_the_rectangles_and_no_won_filling_is_lost)
{
    static const int EVERY[CLAIM_COUNT] = {
        [CLAIM_EYE] = 50, [CLAIM_LIFE] = 2, [CLAIM_CONNECT] = 200, [CLAIM_CAPTURE] = 100};
    for (size_t i = 0; i < COUNT_OF(RECTANGLE_CLAIMS); i++) {
        Claim claim = RECTANGLE_CLAIMS[i];
        Compilation compilation;
        PatternTable table =
            derive_rectangles((BoardSize){3, 3}, EVERY_SETTING, claim, &compilation);
        expect_confirmed(&table, claim, 2000);
        expect_complete(&table, claim, EVERY[claim]);
        compilation_free(&compilation);
    }
}

TEST(forward_search_confirms_the_standard_eye_spaces)
{
    Library *library = open_standard_library();
    PatternSets sets;
    REQUIRE(library && library_patterns(library, DERIVED_SEGMENT, SCOPE_NAMED, &sets, NULL));
    REQUIRE(sets.count == 1);
    for (Claim claim = CLAIM_EYE; claim <= CLAIM_ONE_EYE; claim++)
        expect_confirmed(&sets.items[0]->table, claim, 500);
    library_close(library);
}

/* What the table says, with what a stronger claim implies. */
static unsigned verdict_by_table(const SpaceTable *table, const Layout *layout, Filling filling,
                                 Claim claim, int liberties)
{
    Space space = layout_space(layout);
    uint8_t holds[LARGEST_SPACE];
    Places defenders = claim_is_attack(claim) ? filling.other : filling.own;
    for (int point = 0; point < layout->count; point++)
        holds[point] = layout_empty(layout, filling) >> point & 1 ? HOLDS_NOTHING
                       : defenders >> point & 1                   ? HOLDS_DEFENDER
                                                                  : HOLDS_ATTACKER;
    Claims claims = space_claims(table, &space, holds, liberties);
    unsigned asked = 1U << claim | (claim == CLAIM_EYE       ? 1U << CLAIM_LIFE
                                    : claim == CLAIM_ONE_EYE ? 1U << CLAIM_NO_EYE
                                                             : 0);
    return (claims.settled & asked ? WON_WAITING : 0U) |
           (claims.by_moving & asked ? WON_MOVING : 0U);
}

static void expect_table_agrees(const SpaceTable *table, const RegionPicture *region, Claim claim,
                                int liberties)
{
    Cover cover;
    Retrograde analysis;
    REQUIRE(cover_begin(&cover, region, true));
    REQUIRE(retrograde_begin(&analysis, &cover.layout, NULL, NULL));
    retrograde_solve(&analysis, claim);
    for (int i = 0; i < liberties; i++)
        retrograde_add_liberty(&analysis);
    for (uint32_t number = 0; number < cover.fillings; number++)
        if (cover.wanted[number])
            assert_int_equal(verdict_by_table(table, &cover.layout,
                                              layout_filling(&cover.layout, number), claim,
                                              liberties),
                             analysis.verdicts[number]);
    retrograde_free(&analysis);
    cover_free(&cover);
}

/* These are drawn in the centre, and most of the standard ones elsewhere, in another order. */
TEST(the_standard_table_says_what_a_fresh_analysis_does)
{
    Library *library = open_standard_library();
    SpaceTable table;
    Map seen = {0};
    Drawings spaces = {0};
    REQUIRE(library && space_table_load(&table, library, NULL));
    REQUIRE(list_spaces((BoardSize){4, 3}, IN_CENTRE, (SpaceLimits){8, 2}, &seen, &spaces));
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        Claim claim = (Claim)(i % (CLAIM_ONE_EYE + 1));
        RegionPicture space = spaces.items[random_below(&random, (int)spaces.count)];
        space = claim_is_attack(claim) ? space_from_outside(&space) : space;
        expect_table_agrees(&table, &space, claim,
                            claim == CLAIM_LIFE ? random_below(&random, 3) : 0);
    }
    VECTOR_FREE(&spaces);
    map_free(&seen);
    library_close(library);
}

/* Who wins for the black block `a` by counting alone, if Black starts and if White does. The white
 * block `w` is safe. */
static void expect_count(Color black_first, Color white_first, const char *picture)
{
    Library *library = open_standard_library();
    SpaceTable table;
    REQUIRE(library && space_table_load(&table, library, NULL));
    Drawn drawn = draw_board(picture);
    PointSet wall = block_stone_set(drawn.board, drawn.marks['w']);
    PointSet zone = set_of_board(drawn.board->size);
    set_subtract(&zone, &wall);
    for (Color mover = BLACK; mover <= WHITE; mover++) {
        board_set_to_move(drawn.board, mover);
        Color winner = mover == BLACK ? black_first : white_first;
        assert_int_equal(lives_by_spaces(&table, drawn.board, drawn.marks['a'], &zone),
                         winner == BLACK);
        assert_true(winner != BLACK || !dies_by_spaces(&table, drawn.board, drawn.marks['a']));
    }
    board_free(drawn.board);
    library_close(library);
}

TEST(the_shapes_of_the_books_need_no_reading)
{
    expect_count(BLACK, BLACK,
                 "Ow O O O O O O O\n"
                 "O Xa X X X X X O\n"
                 "O X . . . . X O\n");
    expect_count(WHITE, WHITE,
                 "Ow O O O\n"
                 "Xa X X O\n"
                 ". . X O\n"
                 ". . X O\n");
    expect_count(BLACK, WHITE,
                 "Ow O O O O O O\n"
                 "O O Xa X X O O\n"
                 "O X X . X X O\n"
                 "O X . . . X O\n"
                 "O X . . X X O\n");
}

TEST(the_six_in_the_corner_lives_by_two_outside_liberties)
{
    expect_count(BLACK, BLACK,
                 "Ow O O O O O\n"
                 "Xa X X X . O\n"
                 ". . . X . O\n"
                 ". . . X O O\n");
    expect_count(BLACK, EMPTY, /* a ko */
                 "Ow O O O O O\n"
                 "Xa X X X . O\n"
                 ". . . X O O\n"
                 ". . . X O O\n");
}

static bool dies_at_a_glance(Color mover, const char *picture)
{
    Library *library = open_standard_library();
    SpaceTable table;
    REQUIRE(library && space_table_load(&table, library, NULL));
    Drawn drawn = draw_board(picture);
    board_set_to_move(drawn.board, mover);
    bool dies = dies_by_spaces(&table, drawn.board, drawn.marks['a']);
    board_free(drawn.board);
    library_close(library);
    return dies;
}

TEST(a_large_eye_dies_inside_a_wall_but_not_in_a_race)
{
    const char *in_the_open = ". . . . . . . . .\n"
                              "O O O O O . . . .\n"
                              "Xa X X X O . . . .\n"
                              ". . X X O . . . .\n"
                              ". . . X O . . . .\n";
    assert_true(dies_at_a_glance(WHITE, in_the_open));
    assert_false(dies_at_a_glance(BLACK, in_the_open));
    assert_false(dies_at_a_glance(WHITE, "X X X X X X .\n"
                                         ". . . . X X .\n"
                                         "O O O O O X .\n"
                                         "Xa X X X O X .\n"
                                         ". . X X O X .\n"
                                         ". . . X O X .\n"));
}

TEST(two_half_eyes_are_one_eye)
{
    expect_count(BLACK, BLACK,
                 "Ow O O O O O O O O O O\n"
                 "O O Xa X X X X X X O O\n"
                 "O X X X X X X X X X O\n"
                 "O . . X X . X X . . O\n");
    expect_count(BLACK, WHITE,
                 "Ow O O O O O O O\n"
                 "O Xa X X X X X O\n"
                 "O . . X X . X O\n");
}

/* An invincible wall round a black group, whose surroundings are filled at random. */
static Drawn draw_siege(Random *random)
{
    Drawn drawn = draw_board(". O . O O O O\n"
                             "O O O O O O O\n"
                             "X X Xa X X O O\n"
                             ". . X X X . O\n"
                             ". . . . . . O\n");
    Board *board = drawn.board;
    for (int i = 0; i < 6; i++) {
        Point point = point_at(random_below(random, 6), 2 + random_below(random, 3));
        if (i < 2 && point != drawn.marks['a'] && board_at(board, point) == BLACK)
            board_set(board, point, EMPTY);
        else
            board_play(board, random_below(random, 2) ? BLACK : WHITE, point);
    }
    board_play(board, WHITE, PASS);
    return drawn;
}

TEST(what_lives_by_its_spaces_is_proved_to_live)
{
    Library *library = open_standard_library();
    Reader *reader = reader_new(16);
    SpaceTable table;
    REQUIRE(library && reader && reader_load_guides(reader, library, NULL) &&
            space_table_load(&table, library, NULL));
    Random random = {1};
    int living = 0;
    for (int i = 0; i < SIEGES; i++) {
        Drawn drawn = draw_siege(&random);
        Color starter = i % 2 ? BLACK : WHITE;
        PointSet zone = set_of_board(drawn.board->size);
        PointSet wall = block_stone_set(drawn.board, point_at(1, 0));
        set_subtract(&zone, &wall);
        board_set_to_move(drawn.board, starter);
        Point stone = drawn.marks['a'];
        if (board_at(drawn.board, stone) == BLACK &&
            lives_by_spaces(&table, drawn.board, stone, &zone)) {
            Answer answer =
                reader_read(reader, drawn.board, &(Goal){GOAL_LIVE, .a = stone}, starter);
            assert_int_equal(answer.result, RESULT_WORKS);
            living += answer.proved;
        }
        board_free(drawn.board);
    }
    assert_true(living > 10);
    reader_free(reader);
    library_close(library);
}

static bool stop_at_once(void *context, const char *stage, size_t done, size_t total)
{
    (void)context, (void)stage, (void)done, (void)total;
    return false;
}

TEST(a_derivation_that_is_stopped_writes_nothing)
{
    DeriveOptions options = {
        &(BoardSize){4, 3},     1,
        EVERY_SETTING,          1 << CLAIM_EYE,
        .memory = AMPLE_MEMORY, .progress = &(Progress){.report = stop_at_once}};
    Buffer text = {0};
    Error error;
    assert_false(derive(&options, &text, &(DeriveReport){0}, &error));
    assert_string_equal(error.message, "stopped");
    assert_int_equal(text.size, 0);
}

TEST(a_malformed_table_is_refused)
{
    struct {
        SpacesHeader header;
        SpaceSlot slots[2];
        SpaceRule rule;
    } sound = {{2, 1, .largest = 3}, {{.key = 2, .count = 1}}, {.claim = CLAIM_EYE}}, bad[5];
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        bad[i] = sound;
    bad[0].header.rule_count = 2;
    bad[1].header.largest = LARGEST_SPACE + 1;
    bad[2].slots[0].first = 1;
    bad[3].slots[1].count = 1; /* a search would never end */
    bad[4].rule.claim = CLAIM_COUNT;
    SpaceTable table;
    assert_true(space_table_open(&table, (Bytes){(const uint8_t *)&sound, sizeof sound}));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(space_table_open(&table, (Bytes){(const uint8_t *)&bad[i], sizeof sound}));
}

RUN_TESTS(cmocka_unit_test(forward_search_confirms_the_rectangles_and_no_won_filling_is_lost),
          cmocka_unit_test(forward_search_confirms_the_standard_eye_spaces),
          cmocka_unit_test(the_standard_table_says_what_a_fresh_analysis_does),
          cmocka_unit_test(the_shapes_of_the_books_need_no_reading),
          cmocka_unit_test(the_six_in_the_corner_lives_by_two_outside_liberties),
          cmocka_unit_test(a_large_eye_dies_inside_a_wall_but_not_in_a_race),
          cmocka_unit_test(two_half_eyes_are_one_eye),
          cmocka_unit_test(what_lives_by_its_spaces_is_proved_to_live),
          cmocka_unit_test(a_derivation_that_is_stopped_writes_nothing),
          cmocka_unit_test(a_malformed_table_is_refused))
