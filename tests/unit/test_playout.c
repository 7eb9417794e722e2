#include "runtime/board/blocks.h"
#include "runtime/judge/playout_stats.h"
#include "runtime/playout/tactics.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

static PlayoutPolicy table;

/* Uneven weights, so that a stale one shows. */
static const PlayoutPolicy *shapes(void)
{
    static uint16_t for_black[PLAYOUT_INDEXES];
    if (!for_black[0]) {
        for (uint32_t shape = 0; shape < PLAYOUT_INDEXES; shape++)
            for_black[shape] = (uint16_t)(100 + scramble(shape) % 200);
        playout_policy_fill(&table, for_black, standard_odds());
    }
    return &table;
}

static void assert_same_stone(const QuickBoard *quick, const Board *board, Point stone)
{
    assert_int_equal(quick_liberties(quick, stone), block_liberties(board, stone));
    assert_int_equal(quick_stones(quick, stone), block_size(board, stone));
    if (block_liberties(board, stone) == 1)
        assert_int_equal(quick_liberty_sum(quick, stone), block_last_liberty(board, stone));
    if (block_liberties(board, stone) == 2) {
        Point two[2];
        PointSet liberties = block_liberty_set(board, stone);
        quick_two_liberties(quick, stone, two);
        assert_true(two[0] != two[1] && set_has(&liberties, two[0]) && set_has(&liberties, two[1]));
    }
}

static void assert_same_empty_point(const QuickBoard *quick, const Board *board, Point point)
{
    Color color = quick->to_move;
    assert_int_equal(quick->points[point].shape, playout_index(board, BLACK, point));
    assert_int_equal(quick_weights(quick, point), table.weights[quick->points[point].shape]);
    if (move_is_suicide(board, color, point))
        assert_int_equal(quick_weight(quick, point), 0);
    else if (!quick_weight(quick, point))
        assert_true(point_is_eye(board, color, point));
    Point two[2];
    int liberties = quick_move_liberties(quick, color, point, two);
    if (liberties < 3 && !move_captures(board, color, point))
        assert_int_equal(liberties, move_liberties(board, color, point, 3));
    if (liberties == 3)
        assert_true(move_liberties(board, color, point, 3) >= 2);
}

static void assert_same_position(const QuickBoard *quick, const Board *board)
{
    uint64_t rows[GRID_ROWS] = {0}, total = 0;
    assert_memory_equal(quick->colors, board->colors, sizeof board->colors);
    assert_int_equal(quick->ko, board->state.ko);
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) == EMPTY)
            assert_same_empty_point(quick, board, point);
        else
            assert_same_stone(quick, board, point);
        uint64_t weights = quick_weights(quick, point);
        assert_true(board_at(board, point) == EMPTY || weights == 0);
        rows[point / STRIDE] += (weights & 0xffff) | (weights >> 16) << 32;
        total += (weights & 0xffff) | (weights >> 16) << 32;
    }
    assert_memory_equal(quick->row_weights, rows, sizeof rows);
    assert_int_equal(quick->total_weight, total);
}

TEST(the_quick_board_agrees_with_the_board)
{
    static const BoardSize SIZES[] = {{2, 2}, {3, 5},  {5, 5},  {7, 7},
                                      {9, 9}, {25, 4}, {4, 25}, {13, 13}};
    static QuickBoard quick, copy;
    Random random = {1};
    for (size_t game = 0; game < 3 * COUNT_OF(SIZES); game++) {
        Board *board = board_new(SIZES[game % COUNT_OF(SIZES)]);
        REQUIRE(board);
        quick_board_load(&quick, board, shapes());
        for (int move = 0; move < 2 * board->size.width * board->size.height; move++) {
            Point point = move % 3 ? playout_choose(&quick, &random)
                                   : random_move(board, quick.to_move, &random);
            assert_int_equal(board_play(board, quick.to_move, point), MOVE_LEGAL);
            quick_board_play(&quick, point);
            assert_same_position(&quick, board);
            if (move % 23 == 0) {
                quick_board_load(&copy, board, shapes());
                quick_board_copy(&quick, &copy);
            }
        }
        board_free(board);
    }
}

/* White plays at `w`, and the odds of Black's answering at `*` are given. */
static float odds_of_answer(const char *picture)
{
    static QuickBoard quick;
    Drawn drawn = draw_board(picture);
    assert_int_equal(board_play(drawn.board, WHITE, drawn.marks['w']), MOVE_LEGAL);
    quick_board_load(&quick, drawn.board, shapes());
    UrgentMoves urgent;
    find_urgent_moves(&quick, &urgent);
    float odds = 0;
    for (int i = 0; i < urgent.count; i++)
        odds += urgent.points[i] == drawn.marks['*'] ? urgent.odds[i] : 0;
    board_free(drawn.board);
    return odds;
}

TEST(a_stone_runs_from_a_ladder_only_if_it_is_broken)
{
    assert_true(odds_of_answer(". . . . . . . .\n"
                               ". . O O . . . .\n"
                               ". O X * . . . .\n"
                               ". . w . . . . .\n"
                               ". . . . . . . .\n"
                               ". . . . . . . .\n"
                               ". . . . . . . .\n"
                               ". . . . . . . .\n") == 0);
    assert_true(odds_of_answer(". . . . . . . .\n"
                               ". . O O . . . .\n"
                               ". O X * . . . .\n"
                               ". . w . . . . .\n"
                               ". . . . . . . .\n"
                               ". . . . . . X .\n"
                               ". . . . . . . .\n"
                               ". . . . . . . .\n") > 1);
}

TEST(the_vital_point_of_a_bulky_five_is_urgent)
{
    assert_true(odds_of_answer(". * . w . .\n"
                               ". . O O . .\n"
                               "O O O . . .\n"
                               ". . . . . .\n") > 1);
}

static PlayoutStats stats_of(const Board *board)
{
    PlayoutStats stats = {0};
    playout_stats_run(&stats, board, &(Terms){0}, shapes(), 100, INFINITY, &(Random){1});
    return stats;
}

TEST(playouts_leave_a_seki_standing)
{
    Drawn drawn = draw_board(". Oa O O . Xb O . O\n"
                             "X X  X X X X  O O .\n"
                             "O O  O O O O  O . O\n");
    PlayoutStats stats = stats_of(drawn.board);
    /* Three stones in a row grow only into a straight four, which lives. */
    assert_true(playout_stats_owner(&stats, drawn.marks['a']) == -1);
    assert_true(playout_stats_owner(&stats, drawn.marks['b']) == 1);
    board_free(drawn.board);
}

TEST(playouts_kill_a_dead_shape_by_sacrifice)
{
    Drawn drawn = draw_board(". O O . Xb O . O\n"
                             "X X X X X  O O .\n"
                             "O O O O O  O . O\n");
    PlayoutStats stats = stats_of(drawn.board);
    assert_true(playout_stats_owner(&stats, drawn.marks['b']) < -0.75F);
    board_free(drawn.board);
}

TEST(playouts_leave_a_false_eye_open_until_they_must_fill_it)
{
    static QuickBoard quick;
    /* After `a`, White makes a bent three. With it open, Black takes two stones and lives. */
    Drawn drawn = draw_board("O O O O O\n"
                             "X X O O O\n"
                             "a X X X O\n"
                             "X O X X O\n"
                             ". O . X O\n");
    board_set_to_move(drawn.board, BLACK);
    quick_board_load(&quick, drawn.board, shapes());
    assert_true(is_wasteful(&quick, drawn.marks['a']));
    board_free(drawn.board);
}

static double territory_lead(const char *picture, Color mover)
{
    Drawn drawn = draw_board(picture);
    board_set_to_move(drawn.board, mover);
    PlayoutStats stats = {0};
    playout_stats_run(&stats, drawn.board, &(Terms){.counting = COUNT_TERRITORY}, shapes(), 20,
                      INFINITY, &(Random){1});
    board_free(drawn.board);
    return playout_stats_lead(&stats);
}

TEST(by_territory_neutral_points_and_the_eyes_of_a_seki_are_worth_nothing)
{
    for (Color mover = BLACK; mover <= WHITE; mover++) {
        assert_true(territory_lead(". X . X . O . O\n"
                                   "X X X X X O O .\n"
                                   ". X X X X O O O\n",
                                   mover) == 1);
        /* Each black block has one eye, and shares a liberty with the white stones between them. */
        assert_true(territory_lead(". X . O O . X .\n"
                                   "X X X O O X X X\n"
                                   "X X X O O X X X\n",
                                   mover) == 0);
    }
}

TEST(replies_follow_what_paid_in_the_neighbourhood)
{
    static Replies replies;
    replies_forget(&replies);
    Point answered = point_at(1, 1), far_away = point_at(8, 8);
    for (int i = 0; i < 40; i++) {
        int8_t owners[GRID_POINTS] = {0};
        uint8_t kind = (uint8_t)(i % 2);
        owners[answered] = kind ? -1 : 1;
        owners[far_away] = owners[far_away - 1] = kind ? 1 : -1;
        replies.choices[replies.choice_count++] =
            (ReplyChoice){{1, 1}, 2, (uint16_t)answered, WHITE, kind};
        replies_learn(&replies, (BoardSize){9, 9}, owners);
    }
    const float *factors = replies.factors[WHITE - BLACK][answered];
    assert_true(factors[1] > 2 && factors[0] < 0.5F && factors[2] == 1);
}

/* With nothing learned, the first moves must come as often as they do without the table. */
TEST(fresh_replies_play_as_plain_playouts_do)
{
    enum { PLAYOUTS = 1500 };
    static Replies replies;
    static QuickBoard start, quick;
    Drawn drawn = draw_board(". . . . .\n"
                             ". O X . .\n"
                             "O X w . .\n"
                             ". . X . .\n");
    assert_int_equal(board_play(drawn.board, WHITE, drawn.marks['w']), MOVE_LEGAL);
    quick_board_load(&start, drawn.board, shapes());
    replies_forget(&replies);
    Random random = {1};
    int surplus[GRID_POINTS] = {0};
    for (int i = 0; i < PLAYOUTS; i++) {
        Playout playout;
        quick_board_copy(&quick, &start);
        surplus[playout_choose(&quick, &random)]--;
        for (int kind = 0; kind < REPLY_KINDS; kind++)
            replies.factors[0][drawn.marks['w']][kind] = 1;
        playout_run(&quick, &replies, &random, &playout);
        surplus[playout.moves[0]]++;
    }
    FOR_EACH_POINT (point, drawn.board->size)
        assert_true(abs(surplus[point]) < PLAYOUTS / 20);
    board_free(drawn.board);
}

RUN_TESTS(cmocka_unit_test(the_quick_board_agrees_with_the_board),
          cmocka_unit_test(a_stone_runs_from_a_ladder_only_if_it_is_broken),
          cmocka_unit_test(the_vital_point_of_a_bulky_five_is_urgent),
          cmocka_unit_test(playouts_leave_a_seki_standing),
          cmocka_unit_test(playouts_kill_a_dead_shape_by_sacrifice),
          cmocka_unit_test(playouts_leave_a_false_eye_open_until_they_must_fill_it),
          cmocka_unit_test(by_territory_neutral_points_and_the_eyes_of_a_seki_are_worth_nothing),
          cmocka_unit_test(replies_follow_what_paid_in_the_neighbourhood),
          cmocka_unit_test(fresh_replies_play_as_plain_playouts_do))
