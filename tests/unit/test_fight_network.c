/* The reader's graph and network against their plain twins, on random positions. */
#include <math.h>
#include <string.h>

#include "compiler/learn/fights/graph_gradient.h"
#include "compiler/learn/fights/optimiser.h"
#include "runtime/fight/model.h"
#include "runtime/fight/zone.h"
#include "runtime/life/groups.h"
#include "runtime/life/unconditional.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

static GraphWeights *standard_weights(void)
{
    Library *library = open_standard_library();
    GraphWeights *weights = NULL;
    REQUIRE(library && fight_weights_load(library, &weights, NULL) && weights);
    library_close(library);
    return weights;
}

/* The graph of a fight for the stone's group, or for its block. */
static void describe_fight(Board *board, Point stone, int round, const ShapeNumbers *shapes,
                           FateGraph *fate)
{
    PointSet seen = {0};
    PointSet stones = linked_stones(board, stone);
    Target target = round % 2 ? target_of_group(board, stone, &stones, NO_POINT)
                              : target_of_block(board, stone, 8);
    PointSet zone = zone_around(&target, board, 3, &seen);
    PointSet playable = zone_playable(&zone, &target, board);
    FightView view = {board, &target, &zone, &playable, round % 3 - 1, &seen};
    fate_graph_build(fate, &view);
    fate_graph_describe(fate, &view, shapes);
}

static void draw_fight_graph(int round, const ShapeNumbers *shapes, Random *random, FateGraph *fate)
{
    Board *board = random_board((BoardSize){9, 9}, 20 + round % 40, random);
    describe_fight(board, set_next(&board->points[BLACK], point_at(0, 0) - 1), round, shapes, fate);
    board_free(board);
}

typedef struct {
    PackedWeights packed;
    GraphTrace trace;
    GraphWeights gradient;
} FloatRun;

TEST(every_kernel_gives_the_same_bytes_and_nearly_what_floats_give)
{
    static FloatRun run;
    GraphWeights *weights = standard_weights();
    FightModel *model = fight_model_new(weights);
    GraphNetwork *plain = graph_network_new(weights, KERNEL_PLAIN);
    GraphNetwork *narrow = graph_network_new(weights, MIN(graph_best_kernel(), KERNEL_AVX2));
    REQUIRE(model && plain && narrow);
    packed_weights_fill(&run.packed, weights);
    Random random = {1};
    double error = 0, size = 0;
    for (int round = 0; round < 40; round++) {
        FateGraph fate;
        GraphLogits quick = {0}, between = {0}, slow = {0}, exact = {0};
        draw_fight_graph(round, &model->shapes, &random, &fate);
        graph_network_run(model->network, &fate.graph, &quick);
        graph_network_run(plain, &fate.graph, &slow);
        graph_network_run(narrow, &fate.graph, &between);
        assert_memory_equal(&between, &slow, sizeof slow);
        assert_memory_equal(&quick, &slow, sizeof quick);
        graph_forward(&run.packed, &fate.graph, &run.trace, &exact);
        for (int node = 0; node < fate.graph.first_count; node++) {
            error += fabsf(quick.nodes[HEAD_POLICY][node] - exact.nodes[HEAD_POLICY][node]);
            size += fabsf(exact.nodes[HEAD_POLICY][node]);
        }
        assert_near(quick.whole[HEAD_VALUE], exact.whole[HEAD_VALUE], 0.5);
    }
    assert_true(error < 0.1 * size);
    free(narrow);
    free(plain);
    fight_model_free(model);
    free(weights);
}

static double summed_logits(FloatRun *run, const GraphWeights *weights, const Graph *graph,
                            const GraphLogits *slopes)
{
    GraphLogits logits = {0};
    packed_weights_fill(&run->packed, weights);
    graph_forward(&run->packed, graph, &run->trace, &logits);
    double sum = logits.whole[HEAD_VALUE] * slopes->whole[HEAD_VALUE];
    for (int node = 0; node < graph->first_count; node++)
        sum += logits.nodes[HEAD_POLICY][node] * slopes->nodes[HEAD_POLICY][node];
    return sum;
}

static void move_along(float *weights, const float *gradient, size_t count, double step)
{
    for (size_t i = 0; i < count; i++)
        weights[i] += (float)(step * gradient[i]);
}

/* For each named part, a step along its gradient changes the sum by as much as the gradient says.
 */
TEST(backpropagation_agrees_with_finite_differences)
{
    static FloatRun run;
    static Optimiser start;
    static ShapeNumbers shapes;
    Random random = {2};
    optimiser_start(&start, NULL, &random);
    shape_numbers_init(&shapes);
    GraphWeights *weights = &start.weights;
    FateGraph fate;
    draw_fight_graph(39, &shapes, &random, &fate);
    GraphLogits slopes = {.whole[HEAD_VALUE] = 3};
    for (int node = 0; node < fate.graph.first_count; node++)
        slopes.nodes[HEAD_POLICY][node] = (float)random_fraction(&random);
    summed_logits(&run, weights, &fate.graph, &slopes);
    graph_backward(&run.packed, &fate.graph, &run.trace, &slopes, &run.gradient);
    WeightsPart part;
    int checked = 0;
    for (int i = 0; fight_weights_part(i, &part); i++) {
        float *numbers = part_numbers(weights, &part);
        const float *gradient = part_numbers(&run.gradient, &part);
        size_t count = part.rows * CHANNELS;
        double square = 0;
        for (size_t k = 0; k < count; k++)
            square += gradient[k] * gradient[k];
        if (square < 1)
            continue;
        double step = 0.03 / sqrt(square);
        move_along(numbers, gradient, count, step);
        double rise = summed_logits(&run, weights, &fate.graph, &slopes);
        move_along(numbers, gradient, count, -2 * step);
        rise -= summed_logits(&run, weights, &fate.graph, &slopes);
        move_along(numbers, gradient, count, step);
        assert_near(rise / (2 * step * square), 1, 0.2);
        checked++;
    }
    assert_true(checked > 35);
}

TEST(the_network_does_not_depend_on_orientation)
{
    GraphWeights *weights = standard_weights();
    FightModel *model = fight_model_new(weights);
    REQUIRE(model);
    Random random = {3};
    for (int round = 0; round < 24; round++) {
        Board *board = random_board((BoardSize){9, 9}, 25, &random);
        Board *turned = board_new(board->size);
        board_force(board, WHITE, PASS);
        FOR_EACH_POINT (point, board->size)
            board_set(turned, point_orient(board->size, point, round % ORIENTATIONS),
                      board_at(board, point));
        Point stone = set_next(&board->points[BLACK], NO_POINT);
        FateGraph fates[2];
        GraphLogits logits[2];
        describe_fight(board, stone, round, &model->shapes, &fates[0]);
        describe_fight(turned, point_orient(board->size, stone, round % ORIENTATIONS), round,
                       &model->shapes, &fates[1]);
        for (int i = 0; i < 2; i++)
            graph_network_run(model->network, &fates[i].graph, &logits[i]);
        assert_int_equal(fates[0].graph.node_count, fates[1].graph.node_count);
        /* A long list of neighbours is rounded four at a time, in the order of the board. */
        assert_near(logits[0].whole[HEAD_VALUE], logits[1].whole[HEAD_VALUE], 0.5);
        board_free(board);
        board_free(turned);
    }
    fight_model_free(model);
    free(weights);
}

TEST(the_graph_sees_the_same_invincible_blocks_as_the_board)
{
    Random random = {4};
    int alive = 0;
    for (int game = 0; game < 20; game++) {
        Board *board = board_new((BoardSize){5 + game % 7, 5 + game % 5});
        PointSet whole = set_of_board(board->size);
        for (int moves = 0; moves < 150; moves++) {
            Color color = board->state.to_move;
            Point move = random_move(board, color, &random);
            assert_int_equal(board_play(board, color, move), MOVE_LEGAL);
            if (move == PASS)
                continue;
            Target target = target_of_block(board, move, 5);
            PointSet zone = moves % 2 ? whole : zone_around(&target, board, 2, &(PointSet){{0}});
            PointSet playable = zone_playable(&zone, &target, board);
            FateGraph fate;
            fate_graph_build(&fate, &(FightView){board, &target, &zone, &playable, 0, NULL});
            PointSet invincible = invincible_stones(board, color);
            for (int node = fate.graph.first_count; node < fate.graph.node_count; node++) {
                /* A smaller zone may miss an eye, but never sees one that is not there. */
                if (moves % 2 || fate.invincible[node])
                    assert_int_equal(fate.invincible[node],
                                     set_has(&invincible, fate.places[node]));
                alive += fate.invincible[node];
            }
        }
        board_free(board);
    }
    assert_true(alive > 100);
}

RUN_TESTS(cmocka_unit_test(every_kernel_gives_the_same_bytes_and_nearly_what_floats_give),
          cmocka_unit_test(backpropagation_agrees_with_finite_differences),
          cmocka_unit_test(the_network_does_not_depend_on_orientation),
          cmocka_unit_test(the_graph_sees_the_same_invincible_blocks_as_the_board))
