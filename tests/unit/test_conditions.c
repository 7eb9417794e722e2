/* Conditions, from source text to their value on a board. */
#include <string.h>

#include "runtime/match/condition.h"
#include "tests/support/compiled.h"
#include "tests/support/test.h"

/* One picture is both the whole board and the pattern's diagram. */
typedef struct {
    const char *picture;
    Drawn drawn;
    Predicates predicates;
    Compilation compilation;
    ConditionTrace trace;
    int readings;
    int hypothetical; /* as the last reading saw it */
} ConditionFixture;

static ConditionFixture *scene_new(const char *picture)
{
    ConditionFixture *scene = calloc(1, sizeof *scene);
    REQUIRE(scene);
    scene->picture = picture;
    scene->drawn = draw_board(picture);
    return scene;
}

static void scene_free(ConditionFixture *scene)
{
    board_free(scene->drawn.board);
    compilation_free(&scene->compilation);
    VECTOR_FREE(&scene->trace);
    free(scene);
}

static Truth ask(ConditionFixture *scene, const char *condition)
{
    Buffer text = {0};
    buffer_printf(&text,
                  "condition short(p, most) = libs(p) <= most\n"
                  "condition either-way(test) = test and after(*) test\n"
                  "pattern p { diagram {\n%s\n} where %s }",
                  scene->picture, condition);
    compilation_free(&scene->compilation);
    PatternTable table;
    if (!compile_text(buffer_text(&text), DUMP_NOTHING, &scene->compilation))
        fail_msg("%s: %s", condition, scene->compilation.diagnostics.list.items[0].message);
    buffer_free(&text);
    REQUIRE(pattern_table_open(&table, compiled_tables(&scene->compilation)));

    Board *board = scene->drawn.board;
    BoardState before = board->state;
    Placement whole = {.color = BLACK};
    ConditionContext context = {board, &scene->predicates, NULL};
    Truth truth = condition_evaluate(&table, 0, whole, &context);
    scene->readings = 0;
    scene->trace.count = 0;
    context.trace = &scene->trace;
    assert_int_equal(condition_evaluate(&table, 0, whole, &context), truth);
    assert_true(board->state.hash == before.hash && board->state.move_number == before.move_number);
    return truth;
}

/* Each must be true, and its denial false. */
static void all_hold(const char *picture, const char *const *conditions)
{
    ConditionFixture *scene = scene_new(picture);
    for (; *conditions; conditions++) {
        Buffer denial = {0};
        buffer_printf(&denial, "not (%s)", *conditions);
        if (ask(scene, *conditions) != TRUTH_TRUE || ask(scene, denial.data) != TRUTH_FALSE)
            fail_msg("%s", *conditions);
        buffer_free(&denial);
    }
    scene_free(scene);
}

#define ALL_HOLD(picture, ...) all_hold((picture), (const char *[]){__VA_ARGS__, NULL})

static const char CROSSCUT[] = ". .  .  .  . . .\n"
                               ". .  Xa .  . . .\n"
                               ". .  X  Ob * . .\n"
                               ". Oe Xc Xd . . .\n"
                               ". .  Of .  g . .\n"
                               ". .  .  .  . . .\n"
                               "h .  .  .  . . .\n";

TEST(blocks_and_liberties)
{
    ALL_HOLD(CROSSCUT, "libs(a) == 6", "libs(b) == 2", "libs(*) == 0", "libs([e, f]) == 5",
             "libs([a, c]) == libs(a)", "size(a) == 4", "size([a, c, b]) == 5", "size(g) == 0",
             "same-block(a, d)", "not same-block(a, b)", "not same-block(g, g)", "not atari(b)",
             "adjacent(a, b) and adjacent(b, *)", "not adjacent(e, f)", "shared-libs(e, f) == 1",
             "shared-libs(a, b) == 1", "weakest-neighbour(a) == 2", "weakest-neighbour(g) == 625",
             "height(a) == 3", "height(d) == 2", "height(g) == 0", "points(block(a)) == 4",
             "points(liberties(b)) == 2");
}

TEST(places_and_sets)
{
    ALL_HOLD(CROSSCUT, "line(h) == 1", "line(a) == 2", "line([d, g]) == 3", "side-line(a) == 3",
             "distance(a, g) == 5", "distance([a, d], g) == 2", "board-size == 7",
             "stones([a, b, c, g]) == 2", "stones([a, b, c, g], O) == 1", "empty([*, g])",
             "not empty([*, a])", "points(near(h, 1)) == 3", "stones(near(*, 2), X) == 2");
}

TEST(arithmetic)
{
    ALL_HOLD(CROSSCUT, "1 + 2 * 3 == 7", "(1 + 2) * 3 == 9", "7 - 2 - 1 == 4", "-7 / 2 == -3",
             "libs(a)-libs(b) == 4", "libs(*) * 2 != 1", "2 ≤ 2 and 3 ≥ 2 and 1 ≠ 2",
             "true or false and false", "not 1 > 2", "not 2 < 2");
}

TEST(hypothetical_sequences)
{
    ALL_HOLD(CROSSCUT, "after(*) atari(b)", "after(O *) libs(b) == 4",
             "after(tenuki, *) size(b) == 2", "after(*, g) stones(g, O) == 1",
             "after(O g, *) stones(*) == 1", "after(*) after(g) stones([*, g]) == 2",
             "(after(*) libs(b)) < libs(b)", "after(*) libs(b) == 1 and libs(b) == 2",
             "not after(a) true", "not after(*, *) true", "after(*) last-move(*)",
             "not last-move(*)", "after(*, tenuki) move-number == 2",
             "after(*, tenuki, g) last-move(near(*, 2))");
}

TEST(named_conditions)
{
    ALL_HOLD(CROSSCUT, "short(b, 2)", "not short(a, 1 + 1)", "after(*) short(b, 1)",
             "either-way(short(b, 2))", "not either-way(libs(b) == 2)");
}

TEST(moves_and_ko)
{
    ALL_HOLD(". X  O . .\n"
             "X Oa * O .\n"
             ". X  O . .\n"
             "O .  . . .\n"
             "b O  . c .\n",
             "ko(*) and ko(a)", "not ko(b)", "not ko(c)", "legal(*)", "not legal(b)", "legal(b, O)",
             "takes(*) == 1", "takes(*, O) == 0", "libs-after(*) == 1", "libs-after(b) == 0",
             "libs-after([*, c]) == 3", "after(*) not legal(a, O)", "not after(*, a) true",
             "after(*, c, tenuki, a) size(a) == 1");
}

TEST(enclosure)
{
    ALL_HOLD(". Xa . O . . . . . . . . .\n"
             "X X  . O . . . . . . . . .\n"
             ". .  . O . . . . . . . . .\n"
             "O O  O . . . . . . . . . .\n"
             ". .  . . . . . . Xb . . . .\n"
             ". .  . . . . . . . . . . .\n"
             ". .  . . . . . . . . . . .\n"
             ". .  . . . . . . . . . . .\n"
             ". .  . . . . . . . . . . .\n"
             ". .  . . . . . . . . . . *\n",
             "enclosed(a)", "not enclosed(b)", "not enclosed(*)");
}

TEST(unknown_spreads_only_where_it_matters)
{
    ConditionFixture *scene = scene_new(CROSSCUT);
    static const char *const UNKNOWN[] = {"capture(b)",
                                          "not capture(b)",
                                          "true and capture(b)",
                                          "false or capture(b)",
                                          "eyes(a) + 1 > 0",
                                          "1 / 0 == 0",
                                          "1000000000 * 1000000000 > 0",
                                          "(after(a) libs(b)) == 2"};
    for (size_t i = 0; i < COUNT_OF(UNKNOWN); i++)
        assert_int_equal(ask(scene, UNKNOWN[i]), TRUTH_UNKNOWN);
    assert_int_equal(ask(scene, "1 / 0 == 0 and libs(b) == 9"), TRUTH_FALSE);
    assert_int_equal(ask(scene, "1 / 0 == 0 or libs(b) == 2"), TRUTH_TRUE);
    scene_free(scene);
}

/* Says that the stone escapes by a pass. */
static WordValue never_captured(void *context, const WordCall *call)
{
    ConditionFixture *scene = context;
    scene->readings++;
    scene->hypothetical = call->hypothetical;
    assert_int_equal(call->arguments[0].point, scene->drawn.marks['b']);
    if (call->line)
        traced_line_add(call->line, (Move){WHITE, PASS});
    return word_value(false);
}

TEST(reading_waits_for_the_cheap_tests)
{
    ConditionFixture *scene = scene_new(CROSSCUT);
    predicates_set(&scene->predicates, WORD_DOOMED, never_captured, scene);
    assert_int_equal(ask(scene, "doomed(b) and libs(b) == 3"), TRUTH_FALSE);
    assert_int_equal(scene->readings, 0);
    assert_int_equal(ask(scene, "doomed(b) where libs(b) == 3"), TRUTH_FALSE);
    assert_int_equal(scene->readings, 0);
    assert_int_equal(ask(scene, "doomed(b) or libs(b) == 2"), TRUTH_TRUE);
    assert_int_equal(scene->readings, 0);
    assert_int_equal(ask(scene, "after(*, g) doomed(b) and libs(b) == 2"), TRUTH_FALSE);
    assert_int_equal(scene->readings, 1);
    assert_int_equal(scene->hypothetical, 2);
    scene_free(scene);
}

TEST(the_trace_names_what_failed)
{
    ConditionFixture *scene = scene_new(CROSSCUT);
    predicates_set(&scene->predicates, WORD_DOOMED, never_captured, scene);
    ask(scene, "size(b) == 1 and libs(b)   # a comment\n >= 3");
    const TraceStep *step = trace_deciding_step(&scene->trace);
    assert_string_equal(step->text, "libs(b) >= 3");
    assert_string_equal(step[1].text, "libs(b)");
    assert_int_equal(step[1].value.number, 2);

    ask(scene, "libs(b) == 2 and after(*) doomed(b)");
    step = trace_deciding_step(&scene->trace);
    assert_string_equal(step->text, "doomed(b)");
    assert_int_equal(step->line.count, 2);
    assert_int_equal(step->line.moves[0].point, scene->drawn.marks['*']);
    assert_int_equal(step->line.moves[1].point, PASS);

    ask(scene, "after(*, a) true");
    assert_int_equal(trace_deciding_step(&scene->trace)->legality, MOVE_OCCUPIED);
    scene_free(scene);
}

/* Whatever opens must be safe to evaluate, which the sanitizers watch. */
TEST(damaged_tables_are_refused_or_harmless)
{
    ConditionFixture *scene = scene_new(CROSSCUT);
    ask(scene, "after(*, tenuki, g) (libs([a, b]) + 1 > stones(near(*, 2), O) or not ko(h))");
    Bytes whole = compiled_tables(&scene->compilation);
    uint8_t *copy = malloc(whole.size);
    REQUIRE(copy);
    PatternTable table;
    size_t refused = 0;
    for (size_t bit = 0; bit < 8 * whole.size; bit++) {
        memcpy(copy, whole.data, whole.size);
        copy[bit / 8] ^= (uint8_t)(1 << bit % 8);
        if (!pattern_table_open(&table, (Bytes){copy, whole.size}))
            refused++;
        else if (table.diagram_count)
            condition_evaluate(&table, 0, (Placement){.color = BLACK},
                               &(ConditionContext){scene->drawn.board, NULL, NULL});
    }
    assert_true(refused > whole.size);
    for (size_t size = 0; size + PART_ALIGNMENT <= whole.size; size++)
        assert_false(pattern_table_open(&table, (Bytes){whole.data, size}));
    free(copy);
    scene_free(scene);
}

RUN_TESTS(cmocka_unit_test(blocks_and_liberties), cmocka_unit_test(places_and_sets),
          cmocka_unit_test(arithmetic), cmocka_unit_test(hypothetical_sequences),
          cmocka_unit_test(named_conditions), cmocka_unit_test(moves_and_ko),
          cmocka_unit_test(enclosure), cmocka_unit_test(unknown_spreads_only_where_it_matters),
          cmocka_unit_test(reading_waits_for_the_cheap_tests),
          cmocka_unit_test(the_trace_names_what_failed),
          cmocka_unit_test(damaged_tables_are_refused_or_harmless))
