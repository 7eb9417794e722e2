#include "runtime/exact/endgame/endgame.h"
#include "runtime/exact/endgame/sum.h"
#include "tests/support/endgames.h"
#include "tests/support/test.h"

static Value either(Values *values, Value black, Value white)
{
    return value_written(values, &(Options){{0, 1, 1}, {{0}, {black}, {white}}});
}

static Value gote(Values *values, int black, int white)
{
    return either(values, value_number(values, black), value_number(values, white));
}

static void expect_mast(const Values *values, Value value, double mean, double temperature)
{
    assert_true(value_facts(values, value)->mean == mean);
    assert_true(value_facts(values, value)->temperature == temperature);
}

TEST(means_and_temperatures_of_gote_and_sente)
{
    Values values = {0};
    REQUIRE(values_init(&values, 0));
    Value zero = value_number(&values, 0);
    expect_mast(&values, gote(&values, 4, -1), 1.5, 2.5);
    expect_mast(&values, either(&values, gote(&values, 4, 3), zero), 1.75, 1.75);
    Value sente = either(&values, gote(&values, 20, 3), zero);
    expect_mast(&values, sente, 3, 3);
    assert_string_equal(value_text(&values, value_negative(&values, sente)).text,
                        "{0 | {-3 | -20}}");
    values_free(&values);
}

/* Options as they come, and beside them the same game in its simplest form. */
static void random_value(Values *values, Random *random, int depth, int middle, Value forms[2])
{
    Options options[2] = {0};
    for (Color color = BLACK; depth && color <= WHITE; color++) {
        for (int count = 1 + random_below(random, 2); count; count--) {
            random_value(values, random, random_below(random, depth),
                         middle + lead_sign(color) * (1 + random_below(random, 6)), forms);
            for (int i = 0; i < 2; i++)
                options[i].of[color][options[i].counts[color]++] = forms[i];
        }
    }
    bool hot = options_stop(values, options, BLACK) > options_stop(values, options, WHITE);
    forms[0] = hot ? value_written(values, &options[0]) : value_number(values, middle);
    forms[1] = hot ? value_simplest(values, &options[1]) : forms[0];
}

enum { PARTS = 4 };

static int plain_stop(const Values *values, Value parts[PARTS], Color mover)
{
    int best = INT16_MIN;
    int total = 0;
    for (int part = 0; part < PARTS; part++) {
        Value from = parts[part];
        total += value_facts(values, from)->stops[BLACK];
        for (int i = 0; i < value_facts(values, from)->counts[mover]; i++) {
            parts[part] = value_option(values, from, mover, i);
            int lead = lead_sign(mover) * plain_stop(values, parts, opponent(mover));
            best = MAX(best, lead);
        }
        parts[part] = from;
    }
    return best == INT16_MIN ? total : lead_sign(mover) * best;
}

TEST(simplified_and_pruned_sums_agree_with_minimax)
{
    Values values = {0};
    REQUIRE(values_init(&values, 0));
    Random random = {2};
    for (int round = 0; round < 400; round++) {
        Value raw[PARTS];
        Value simple[PARTS];
        for (int part = 0; part < PARTS; part++) {
            Value forms[2];
            random_value(&values, &random, 3, 0, forms);
            raw[part] = forms[0];
            simple[part] = forms[1];
        }
        for (Color mover = BLACK; mover <= WHITE; mover++)
            assert_int_equal(sum_stop(&values, simple, PARTS, mover),
                             plain_stop(&values, raw, mover));
    }
    assert_false(values.failed);
    values_free(&values);
}

static Endgame solve(const Board *board, Color mover)
{
    Settled settled = settled_for_certain(board);
    Endgame endgame;
    REQUIRE(endgame_solve(&endgame, board, mover, &settled, 0, NULL));
    return endgame;
}

TEST(a_push_that_threatens_a_rescue_is_sente)
{
    Drawn drawn = draw_board(". X . X X X X X X\n"
                             "X X X X X X X X X\n"
                             "X O O O O . * O O\n"
                             "X X X X X X X O O\n"
                             "O O O O O O O O O\n"
                             ". O . O O O O O O\n");
    Endgame endgame = solve(drawn.board, WHITE);
    assert_true(endgame_is_proved(&endgame));
    assert_int_equal(endgame.move, drawn.marks['*']);
    const EndgameRegion *region = endgame.regions.items;
    assert_string_equal(region->values[BLACK].text, "{6 | {4 | -6}}");
    assert_int_equal(region->sente, WHITE);
    assert_true(region->mean == 4 && region->temperature == 2);
    endgame_free(&endgame);
    board_free(drawn.board);
}

TEST(a_ko_that_may_not_be_retaken_is_not_played)
{
    Drawn drawn = draw_board(". X . X O . O .\n"
                             "X X X X O O O O\n"
                             "X X X X O O O O\n"
                             "X X X Ob a O O O\n");
    Board *board = drawn.board;
    Endgame endgame = solve(board, BLACK);
    assert_int_equal(endgame.regions.items->kind, REGION_KO);
    assert_int_equal(endgame.move, drawn.marks['a']);
    assert_true(endgame.least < endgame.most);
    endgame_free(&endgame);
    board_play(board, BLACK, drawn.marks['a']);
    endgame = solve(board, WHITE);
    assert_int_equal(endgame.move, PASS);
    assert_int_equal(endgame.most, 17 - 15);
    endgame_free(&endgame);
    board_free(board);
}

TEST(scores_and_moves_agree_with_whole_board_search)
{
    Random random = {7};
    EndgameTally tally = {0};
    for (int i = 0; i < 40; i++)
        check_random_endgame(&random, 100000, &tally);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.exact >= 25);
}

RUN_TESTS(cmocka_unit_test(means_and_temperatures_of_gote_and_sente),
          cmocka_unit_test(simplified_and_pruned_sums_agree_with_minimax),
          cmocka_unit_test(a_push_that_threatens_a_rescue_is_sente),
          cmocka_unit_test(a_ko_that_may_not_be_retaken_is_not_played),
          cmocka_unit_test(scores_and_moves_agree_with_whole_board_search))
