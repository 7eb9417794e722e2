/* The reader's short cuts against plain definitions, on random positions. */
#include "runtime/base/map.h"
#include "runtime/board/blocks.h"
#include "runtime/reader/quick.h"
#include "runtime/tactics/ladder.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

static void play_at_random(Board *board, Random *random)
{
    Color color = board->state.to_move;
    REQUIRE(board_play(board, color, random_move(board, color, random)) == MOVE_LEGAL);
}

TEST(ladders_agree_with_the_plain_ladder)
{
    Random random = {1};
    int caught = 0;
    int escaped = 0;
    for (int game = 0; game < 25; game++) {
        Board *board = board_new((BoardSize){9 + game % 5, 9});
        for (int move = 0; move < 70; move++) {
            play_at_random(board, &random);
            FOR_EACH_POINT (stone, board->size) {
                if (block_at(board, stone) != stone || block_size(board, stone) < 2 ||
                    block_liberties(board, stone) != 2)
                    continue;
                LadderTrace trace = {0};
                uint64_t hash = board->state.hash;
                bool works = ladder_captures(board, stone, &trace);
                assert_true(board->state.hash == hash);
                if (trace.gave_up)
                    continue;
                assert_int_equal(works, plain_ladder_captures(board, stone));
                assert_true(!works || ladder_atari_captures(board, stone, trace.move, NULL));
                caught += works;
                escaped += !works;
            }
        }
        board_free(board);
    }
    assert_true(caught > 500 && escaped > 500);
}

/* Every position of a capture on a tiny board, with simple ko and no threats. */
enum { TINY_AREA = 9 };

typedef struct {
    bool hunter_to_move, captured;
    int count;
    uint32_t next[TINY_AREA + 1];
} Situation;

typedef struct {
    Board *board;
    Point prey;
    Color owner;
    Map numbers;
    VECTOR(Situation) states;
} Graph;

/* Once the prey is off the board, its owner may only take back a lone stone, at once. */
static bool is_allowed(const Graph *graph, Color mover, Point point)
{
    const Board *board = graph->board;
    if (board_at(board, graph->prey) != graph->owner) {
        FOR_EACH_NEIGHBOUR (next, graph->prey)
            if (board_at(board, next) == EMPTY)
                return false;
        if (mover != graph->owner || point != graph->prey)
            return false;
    }
    return board_check(board, mover, point) == MOVE_LEGAL;
}

static uint32_t explore(Graph *graph, Color mover)
{
    Board *board = graph->board;
    uint32_t number = (uint32_t)graph->states.count;
    uint64_t key = board->state.hash + scramble((uint64_t)(4 * board->state.ko) + mover);
    uint32_t *known = map_put(&graph->numbers, key, number);
    REQUIRE(known);
    if (*known != number)
        return *known;
    Situation state = {.hunter_to_move = mover != graph->owner};
    REQUIRE(VECTOR_PUSH(&graph->states, state));
    PointSet moves = board->points[EMPTY];
    set_add(&moves, PASS);
    FOR_EACH_IN_SET (point, &moves) {
        if (!is_allowed(graph, mover, point) || !board_force(board, mover, point))
            continue;
        state.next[state.count++] = explore(graph, opponent(mover));
        board_undo(board);
    }
    state.captured = state.count == 0;
    graph->states.items[number] = state;
    return number;
}

static bool minimax_captures(Board *board, Point prey, Color starter)
{
    Graph graph = {board, prey, board_at(board, prey), {0}, {0}};
    explore(&graph, starter);
    Situation *states = graph.states.items;
    REQUIRE(states);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = graph.states.count; i--;) {
            int good = 0;
            for (int move = 0; move < states[i].count; move++)
                good += states[states[i].next[move]].captured;
            if (!states[i].captured && good >= (states[i].hunter_to_move ? 1 : states[i].count))
                changed = states[i].captured = true;
        }
    }
    bool captured = states[0].captured;
    map_free(&graph.numbers);
    VECTOR_FREE(&graph.states);
    return captured;
}

TEST(proofs_agree_with_minimax_on_tiny_boards)
{
    Random random = {2};
    Reader *reader = reader_new(8);
    int captures = 0, escapes = 0, pruned_proofs = 0;
    for (int round = 0; round < 150; round++) {
        Board *board = board_new(round % 2 ? (BoardSize){3, 3} : (BoardSize){4, 2});
        for (int move = 3 + round % 6; move; move--)
            play_at_random(board, &random);
        Color starter = board->state.to_move;
        Goal goal = {.kind = GOAL_CAPTURE,
                     .a = set_next(&board->points[BLACK + round / 2 % 2], NO_POINT)};
        for (int thorough = 0; goal.a && thorough < 2; thorough++) {
            *reader_steering(reader) = (Steering){.every_move = thorough, .budget.nodes = 5000};
            Answer answer = reader_read(reader, board, &goal, starter);
            if (!answer.proved)
                continue;
            bool captured = minimax_captures(board, goal.a, starter);
            assert_int_equal(answer.result >= RESULT_KO_FIRST, captured);
            captures += thorough && captured;
            escapes += thorough && !captured;
            pruned_proofs += !thorough;
        }
        board_free(board);
    }
    assert_true(captures > 30 && escapes > 20 && pruned_proofs > 20);
    reader_free(reader);
}

static Point random_stone(const Board *board, Color color, Random *random)
{
    Point stone = NO_POINT;
    for (int left = random_below(random, set_count(&board->points[color])); left >= 0; left--)
        stone = set_next(&board->points[color], stone);
    return stone;
}

/* What lets conditions be cached: moves elsewhere change neither the answer nor the work. */
TEST(an_answer_depends_only_on_the_points_that_it_names)
{
    Random random = {3};
    Library *library = open_standard_library();
    Reader *reader = reader_new(8);
    REQUIRE(library && reader && reader_load_guides(reader, library, NULL));
    int disturbed = 0;
    for (int round = 0; round < 400; round++) {
        Board *board = board_new((BoardSize){19, 19});
        for (int move = 80 + round % 200; move; move--)
            play_at_random(board, &random);
        board_force(board, BLACK, PASS);
        Goal goal = {GOAL_CAPTURE, random_stone(board, BLACK, &random), NO_POINT, NULL, NULL};
        if (round % 3 == 0 && goal.a + 2 < GRID_POINTS && board_at(board, goal.a + 2) == BLACK)
            goal = (Goal){.kind = GOAL_CUT, .a = goal.a, .b = goal.a + 2};
        Color starter = round % 2 ? BLACK : WHITE;
        Answer before = quick_explain(reader, board, &goal, starter);
        FOR_EACH_POINT (point, board->size) {
            Color color = random_below(&random, 2) ? BLACK : WHITE;
            if (!set_has(&before.depends, point) && random_below(&random, 2) &&
                board_check(board, color, point) == MOVE_LEGAL &&
                !move_captures(board, color, point))
                disturbed += board_force(board, color, point);
        }
        Answer after = quick_explain(reader, board, &goal, starter);
        assert_int_equal(after.guess, before.guess);
        assert_int_equal(after.move, before.move);
        assert_int_equal(after.nodes, before.nodes);
        board_free(board);
    }
    assert_true(disturbed > 10000);
    reader_free(reader);
    library_close(library);
}

RUN_TESTS(cmocka_unit_test(ladders_agree_with_the_plain_ladder),
          cmocka_unit_test(proofs_agree_with_minimax_on_tiny_boards),
          cmocka_unit_test(an_answer_depends_only_on_the_points_that_it_names))
