#include "runtime/exact/whole_board.h"
#include "tests/support/test.h"

static WholeBoardResult solve_within(const Board *board, Color mover, uint64_t nodes)
{
    WholeBoardResult result;
    WholeBoardPlan plan = {.budget.nodes = nodes, .megabytes = 4};
    REQUIRE(whole_board_solve(board, mover, &plan, &result, NULL));
    return result;
}

TEST(empty_boards_have_their_known_scores)
{
    static const struct {
        BoardSize size;
        int score;
    } KNOWN[] = {{{2, 2}, 1}, {{3, 2}, 0}, {{2, 3}, 0}, {{4, 2}, 8}, {{3, 3}, 9}, {{3, 4}, 4}};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        Board *board = board_new(KNOWN[i].size);
        REQUIRE(board);
        assert_int_equal(solve_within(board, BLACK, 0).least, KNOWN[i].score);
        assert_int_equal(solve_within(board, WHITE, 0).most, -KNOWN[i].score);
        board_free(board);
    }
}

static int area_lead(const Board *board, Color color)
{
    PointSet areas[3];
    for (Color side = BLACK; side <= WHITE; side++) {
        PointSet within = board->points[side];
        set_unite(&within, &board->points[EMPTY]);
        areas[side] = set_flood(&board->points[side], &within);
    }
    return set_count(&areas[color]) - set_count(&areas[opponent(color)]);
}

/* The plain twin: the rules as the Board knows them, with no table and no knowledge. Gives 1 if the
 * mover reaches the lead within `depth` moves, -1 if the opponent stops that, and otherwise 0. */
static int plain_reaches(Board *board, Color mover, int lead, int depth, long *nodes)
{
    if (depth == 0 || --*nodes < 0)
        return 0;
    bool ends = board_last_move(board, 0).point == PASS;
    int best = ends && area_lead(board, mover) >= lead ? 1 : -1;
    PointSet moves = board->points[EMPTY];
    if (!ends)
        set_add(&moves, PASS);
    for (Point move = set_next(&moves, NO_POINT); move && best < 1; move = set_next(&moves, move)) {
        if (board_play(board, mover, move) != MOVE_LEGAL)
            continue;
        int outcome = -plain_reaches(board, opponent(mover), 1 - lead, depth - 1, nodes);
        best = MAX(best, outcome);
        board_undo(board);
    }
    return best;
}

static int plain_verdict(Board *board, Color mover, int lead)
{
    long nodes = 20000;
    int outcome = 0;
    for (int depth = 4; !outcome && nodes > 0; depth += 4)
        outcome = plain_reaches(board, mover, lead, depth, &nodes);
    return outcome;
}

/* Random play with passes and eye-filling leaves a history that forbids many moves. */
static Board *random_game(BoardSize size, Random *random)
{
    Board *board = board_new(size);
    REQUIRE(board);
    board->rules.ko = KO_POSITIONAL;
    for (int tries = random_below(random, 60); tries > 0; tries--) {
        Point move = point_at(random_below(random, size.width), random_below(random, size.height));
        if (random_below(random, 8) == 0 && board_last_move(board, 0).point != PASS)
            move = PASS;
        board_play(board, board->state.to_move, move);
    }
    return board;
}

TEST(scores_and_moves_agree_with_plain_search_after_any_history)
{
    static const BoardSize SIZES[] = {{2, 2}, {3, 2}, {2, 2}, {2, 4}, {3, 2}, {3, 3}};
    const int games = 180;
    int confirmed = 0;
    Random random = {3};
    for (int i = 0; i < games; i++) {
        Board *board = random_game(SIZES[(size_t)i % COUNT_OF(SIZES)], &random);
        Color mover = board->state.to_move;
        WholeBoardResult result = solve_within(board, mover, 5000000);
        assert_int_equal(result.least, result.most);
        int lead = mover == BLACK ? result.least : -result.least;
        int more_than = plain_verdict(board, mover, lead + 1);
        bool ends = result.move == PASS && board_last_move(board, 0).point == PASS;
        assert_int_equal(board_play(board, mover, result.move), MOVE_LEGAL);
        int less_than = !ends ? plain_verdict(board, opponent(mover), 1 - lead)
                        : area_lead(board, mover) < lead ? 1
                                                         : -1;
        assert_true(more_than <= 0 && less_than <= 0);
        confirmed += more_than && less_than;
        board_free(board);
    }
    print_message("%d of %d confirmed in full\n", confirmed, games);
    assert_true(confirmed > games * 2 / 3);
}

TEST(a_spent_budget_leaves_true_bounds)
{
    Board *board = board_new((BoardSize){4, 3});
    REQUIRE(board);
    WholeBoardResult result = solve_within(board, BLACK, 40000);
    assert_int_equal(result.nodes, 40000);
    assert_true(result.least <= 4 && 4 <= result.most && result.least < result.most);
    board_free(board);
}

TEST(the_vital_point_of_a_board_with_more_than_64_points)
{
    Drawn drawn = draw_board(". X . X O O . O .\n"
                             "X X X X O O O O O\n"
                             "X X X X O O O O O\n"
                             "X X X X O O O O O\n"
                             "X X X X O O O O O\n"
                             "X X X X O O O O O\n"
                             "O O O O O O O O O\n"
                             "X X X X O O O O O\n"
                             ". * . X O O O O O\n");
    WholeBoardResult result = solve_within(drawn.board, BLACK, 0);
    assert_int_equal(result.move, drawn.marks['*']);
    assert_int_equal(result.least, 32 - 49);
    board_free(drawn.board);
}

RUN_TESTS(cmocka_unit_test(empty_boards_have_their_known_scores),
          cmocka_unit_test(scores_and_moves_agree_with_plain_search_after_any_history),
          cmocka_unit_test(a_spent_budget_leaves_true_bounds),
          cmocka_unit_test(the_vital_point_of_a_board_with_more_than_64_points))
