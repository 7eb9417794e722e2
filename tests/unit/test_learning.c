/* The parts of learning whose results can be worked out another way. */
#include <math.h>

#include "compiler/learn/ranking/accuracy.h"
#include "compiler/learn/ranking/harvest.h"
#include "compiler/learn/ranking/network_fit.h"
#include "tests/support/test.h"

enum { MOVES = 60, FORMS = 2 * ORIENTATIONS };

TEST(a_game_in_every_orientation_and_colour_plays_the_same_shapes)
{
    BoardSize size = {11, 11};
    Board *board = board_new(size);
    Random random = {2};
    GameStep steps[FORMS][MOVES];
    CorpusGame games[FORMS];
    for (int move = 0; move < MOVES; move++) {
        Color color = board->state.to_move;
        Point point = random_move(board, color, &random);
        board_play(board, color, point);
        for (int form = 0; form < FORMS; form++) {
            steps[form][move] = (GameStep){(unsigned)point_orient(size, point, form / 2) & 1023U,
                                           (form % 2 ? opponent(color) : color) & 3U, true};
            games[form] = (CorpusGame){size, (uint64_t)form, steps[form], MOVES};
        }
    }
    board_free(board);
    Harvest harvest = {0};
    MinedShapes shapes = {0};
    REQUIRE(harvest_games(&harvest, (GameSpan){games, FORMS}, 3, NULL) &&
            harvest_choose(&harvest, 10000, &shapes));
    size_t played[SHAPE_SIZES + 1] = {0};
    for (size_t i = 0; i < shapes.count; i++) {
        assert_int_equal(shapes.items[i].played % FORMS, 0);
        played[shapes.items[i].size] += shapes.items[i].played;
    }
    for (int shape_size = 0; shape_size <= SHAPE_SIZES; shape_size++)
        assert_int_equal(played[shape_size], FORMS * MOVES);

    REQUIRE(harvest_choose(&harvest, 40, &shapes));
    assert_in_range(shapes.count, 2, 41);
    for (size_t i = 1; i < shapes.count; i++)
        assert_true(shapes.items[i].played > FORMS && shapes.items[i].parent < i);
    VECTOR_FREE(&shapes);
    VECTOR_FREE(&harvest);
}

TEST(the_gradient_is_the_slope_of_the_weight)
{
    NetworkFit *fit = aligned_alloc(CACHE_LINE, sizeof *fit);
    NetworkGradient *gradient = aligned_alloc(CACHE_LINE, sizeof *gradient);
    REQUIRE(fit && gradient);
    memset(fit, 0, sizeof *fit);
    memset(gradient, 0, sizeof *gradient);
    network_fit_start(fit, &(Random){4});
    const uint16_t facts[] = {1, 4, 9, 12, 20, 31, 44, 57};
    NetworkTrace trace;
    NetworkTrace moved;
    float weight = move_network_output(&fit->network, facts, COUNT_OF(facts), &trace);
    network_fit_add_gradient(fit, facts, COUNT_OF(facts), &trace, 1, gradient);
    /* A step may cross a bend, so a few slopes may differ. */
    int agreed = 0;
    int sloping = 0;
    for (int unit = 0; unit < MOVE_HIDDEN1; unit++) {
        fit->network.embeddings[facts[2]][unit]--;
        float slope =
            (weight - move_network_output(&fit->network, facts, COUNT_OF(facts), &moved)) *
            EMBEDDING_UNIT;
        fit->network.embeddings[facts[2]][unit]++;
        agreed += fabsf(slope - gradient->embeddings[facts[2]][unit]) < 1e-4F;
        sloping += fabsf(slope) > 1e-3F;
    }
    assert_true(agreed >= MOVE_HIDDEN1 - 6 && sloping > 16);
    for (int row = 0; row < MOVE_DENSE_ROWS; row++) {
        float *dense = &fit->network.dense[row][row % MOVE_HIDDEN2];
        float before = *dense;
        *dense += 1e-3F;
        float slope =
            (move_network_output(&fit->network, facts, COUNT_OF(facts), &moved) - weight) * 1e3F;
        *dense = before;
        assert_near(slope, gradient->dense[row][row % MOVE_HIDDEN2], 1e-3F);
    }
    free(fit);
    free(gradient);
}

TEST(an_interval_comes_from_the_spread_between_games)
{
    GameScore after[4] = {0};
    GameScore before[4] = {0};
    for (int game = 0; game < 4; game++) {
        after[game].moves[PHASE_ALL] = before[game].moves[PHASE_ALL] = 100;
        before[game].sums[PHASE_ALL][MEASURE_TOP_1] = 20 + 10 * game;
        after[game].sums[PHASE_ALL][MEASURE_TOP_1] = 21 + 11 * game;
    }
    /* Gains of 1, 2, 3 and 4%: a mean of 2.5, a standard error of 0.6455, and t is 3.182. */
    MeanWithMargin gain = accuracy_estimate(&(GameScores){after, 4, 4}, &(GameScores){before, 4, 4},
                                            PHASE_ALL, MEASURE_TOP_1);
    assert_near((float)gain.mean, 0.025F, 1e-6F);
    assert_near((float)gain.margin, 0.02054F, 1e-5F);
    assert_true(isinf(
        accuracy_estimate(&(GameScores){after, 1, 1}, NULL, PHASE_ALL, MEASURE_TOP_1).margin));
}

RUN_TESTS(cmocka_unit_test(a_game_in_every_orientation_and_colour_plays_the_same_shapes),
          cmocka_unit_test(the_gradient_is_the_slope_of_the_weight),
          cmocka_unit_test(an_interval_comes_from_the_spread_between_games))
