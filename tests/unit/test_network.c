/* The network's arithmetic, its backpropagation, and the inputs and results of its use for
 * ownership. */
#include <math.h>
#include <string.h>

#include "compiler/learn/backpropagation.h"
#include "compiler/learn/ownership/ownership_check.h"
#include "compiler/learn/ownership/temporal_difference.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

static const NetworkShape SMALL = {"small", 6, 4};

static double leaky(double value)
{
    return value > 0 ? value : value / 16;
}

static double plain_output(const Network *network, const uint16_t *on)
{
    double sums[NETWORK_HIDDEN1] = {0}, output = 0;
    for (int sum = 0; sum < NETWORK_HIDDEN1; sum++)
        for (int i = 0; i < network->shape.on; i++)
            sums[sum] += network->embeddings[on[i]][sum];
    for (int unit2 = 0; unit2 < NETWORK_HIDDEN2; unit2++) {
        double value = network->dense[NETWORK_BIASES][unit2];
        for (int sum = 0; sum < NETWORK_HIDDEN1; sum++)
            value += leaky(sums[sum]) * network->dense[sum][unit2];
        output += leaky(value) * network->dense[NETWORK_OUTPUT][unit2];
    }
    return output;
}

/* Some are drawn twice, as inputs that are alike may be. */
static void draw_inputs(uint16_t *on, Random *random)
{
    for (int i = 0; i < SMALL.on; i++)
        on[i] = (uint16_t)random_below(random, SMALL.inputs);
}

TEST(the_output_agrees_with_the_plain_sum)
{
    Random random = {1};
    for (int round = 0; round < 100; round++) {
        Network *network = network_at_random(SMALL, &random);
        REQUIRE(network);
        network->dense[NETWORK_BIASES][round % NETWORK_HIDDEN2] = 0.5F;
        uint16_t on[4];
        NetworkTrace trace;
        draw_inputs(on, &random);
        assert_true(fabs(network_output(network, on, &trace) - plain_output(network, on)) < 1e-5);
        free(network);
    }
}

/* Gives how many of the weights have a slope. */
static int check_slopes(Network *network, const uint16_t *on, float *weights, const float *adjusted,
                        int count)
{
    int sloping = 0;
    for (int i = 0; i < count; i++) {
        float weight = weights[i], above = weight + 1e-6F, below = weight - 1e-6F;
        weights[i] = above;
        double rise = plain_output(network, on);
        weights[i] = below;
        rise -= plain_output(network, on);
        weights[i] = weight;
        double slope = rise / ((double)above - below);
        assert_true(fabs(adjusted[i] - weight - slope) < 1e-5);
        sloping += fabs(slope) > 1e-4;
    }
    return sloping;
}

TEST(backpropagation_agrees_with_finite_differences)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Network *network = network_at_random(SMALL, &(Random){seed});
        Network *adjusted = network_at_random(SMALL, &(Random){seed});
        REQUIRE(network && adjusted);
        uint16_t on[4];
        NetworkTrace trace;
        draw_inputs(on, &(Random){~seed});
        network_output(adjusted, on, &trace);
        network_adjust(adjusted, on, &trace, 1);
        int dense = 0, rows = 0;
        for (int i = 0; i < NETWORK_DENSE_ROWS; i++)
            dense +=
                check_slopes(network, on, network->dense[i], adjusted->dense[i], NETWORK_HIDDEN2);
        for (int i = 0; i < SMALL.inputs; i++)
            rows += check_slopes(network, on, network->embeddings[i], adjusted->embeddings[i],
                                 NETWORK_HIDDEN1);
        assert_true(dense > 300 && rows > 50);
        free(network);
        free(adjusted);
    }
}

static Board *turned_and_swapped(const Board *board, int orientation)
{
    BoardSize size = board->size;
    Board *turned = board_new(orientation & 4 ? (BoardSize){size.height, size.width} : size);
    REQUIRE(turned);
    FOR_EACH_POINT (point, size)
        if (board_at(board, point))
            board_set(turned, point_orient(size, point, orientation),
                      opponent(board_at(board, point)));
    board_set_to_move(turned, opponent(board->state.to_move));
    return turned;
}

/* One sketch follows all the boards, and a fresh one does each turned board. */
TEST(ownership_does_not_depend_on_orientation_colour_or_history)
{
    Random random = {2};
    Network *network = network_at_random(OWNERSHIP_SHAPE, &random);
    Sketch *sketches = calloc(2, sizeof(Sketch));
    REQUIRE(network && sketches);
    for (int round = 0; round < 120; round++) {
        BoardSize size = round ? (BoardSize){2 + round % 11, 2 + round % 9} : (BoardSize){25, 25};
        Board *board =
            random_board(size, random_below(&random, size.width * size.height * 3 / 2), &random);
        Board *turned = turned_and_swapped(board, round % ORIENTATIONS);
        PointInputs points[MAX_BOARD_AREA];
        assert_int_equal(ownership_describe(sketches, board, points), OWNERSHIP_INPUTS);
        float owners[GRID_POINTS], others[GRID_POINTS];
        memset(&sketches[1], 0, sizeof(Sketch));
        ownership_estimate(network, &sketches[0], board, owners);
        ownership_estimate(network, &sketches[1], turned, others);
        FOR_EACH_POINT (point, size)
            assert_true(fabsf(owners[point] -
                              others[point_orient(size, point, round % ORIENTATIONS)]) < 1e-5F);
        board_free(board);
        board_free(turned);
    }
    free(network);
    free(sketches);
}

TEST(a_sketch_finds_eyes_and_stones_that_are_caught)
{
    Drawn drawn = draw_board(". Xa . X O . . . .\n"
                             "X X X X O . . . .\n"
                             "O O O O O . . . .\n"
                             ". . . . . . O . .\n"
                             ". . . . . O Xc O .\n"
                             "O O O O . . . O .\n"
                             "X X X O . . . . .\n"
                             ". . Xb O . . . . .\n"
                             ". X . . . . . . .\n");
    Sketch *sketch = calloc(1, sizeof *sketch);
    REQUIRE(sketch);
    sketch_influence(sketch, drawn.board);
    sketch_groups(sketch, drawn.board);
    const SketchedGroup *alive = &sketch->groups[sketch->group_at[drawn.marks['a']]];
    const SketchedGroup *short_of_eyes = &sketch->groups[sketch->group_at[drawn.marks['b']]];
    assert_true(alive->half_eyes == 4 && alive->stones == 6 && alive->room == 2 && !alive->exits);
    assert_true(short_of_eyes->half_eyes == 3 && short_of_eyes->stones == 5);
    assert_int_equal(sketch->groups[alive->rival].color, WHITE);
    assert_int_equal(sketch->ladder_statuses[drawn.marks['c']], LADDER_STATUS_CAUGHT);
    assert_int_equal(sketch->zones[drawn.marks['c']], WHITE);
    free(sketch);
    board_free(drawn.board);
}

static double error_in_self_play(const Network *network, BoardSize size)
{
    OwnershipCheck *check = calloc(1, sizeof *check);
    REQUIRE(check && ownership_check_by_play(check, network, size, &(Training){.games = 20}, NULL));
    double error = forecasts_error(&check->network);
    free(check);
    return error;
}

/* A network that knows nothing has an error of about 1. */
TEST(self_play_teaches_ownership)
{
    BoardSize size = {5, 5};
    Network *untaught = ownership_train(&(Training){0, 1, 1 << 20, NULL}, size, NULL);
    Network *taught = ownership_train(&(Training){60, 1, 1 << 17, NULL}, size, NULL);
    REQUIRE(untaught && taught);
    assert_true(error_in_self_play(taught, size) < 0.75 * error_in_self_play(untaught, size));
    free(untaught);
    free(taught);
}

RUN_TESTS(cmocka_unit_test(the_output_agrees_with_the_plain_sum),
          cmocka_unit_test(backpropagation_agrees_with_finite_differences),
          cmocka_unit_test(ownership_does_not_depend_on_orientation_colour_or_history),
          cmocka_unit_test(a_sketch_finds_eyes_and_stones_that_are_caught),
          cmocka_unit_test(self_play_teaches_ownership))
