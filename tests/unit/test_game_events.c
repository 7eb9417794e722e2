/* The quick way to a game's events agrees with the replay, or declines the game. */
#include "tests/support/test.h"

#include "compiler/games/events.h"
#include "tests/support/boards.h"

static Point any_point(BoardSize size, Random *random)
{
    return point_at(random_below(random, size.width), random_below(random, size.height));
}

/* One move in `oddness` is anywhere, or takes a ko back, or follows a set-up; 0 for none. */
static Record *random_game(BoardSize size, int oddness, Random *random)
{
    Record *record = record_new(size, "random");
    Board *board = board_new(size);
    REQUIRE(record && board);
    RecordNode *node = record->root;
    for (int i = random_below(random, 12); i > 0; i--)
        record_add_point(record, node, i % 2 ? "AB" : "AW", any_point(size, random));
    node_set_up(record, node, board, NULL);
    for (int left = random_below(random, 120); left > 0; left--) {
        Color color = board->state.to_move;
        Point point = random_move(board, color, random);
        bool is_odd = oddness && random_below(random, board->state.ko ? 3 : oddness) == 0;
        if (is_odd)
            point = board->state.ko ? board->state.ko : any_point(size, random);
        node = record_add_node(record, node, (Move){color, point});
        if (is_odd && random_below(random, 4) == 0) {
            record_add_point(record, node, "AE", any_point(size, random));
            node_set_up(record, node, board, NULL);
        }
        board_force(board, color, board_at(board, point) == EMPTY ? point : PASS);
    }
    board_free(board);
    return record;
}

TEST(the_quick_way_agrees_with_the_replay)
{
    enum { GAMES = 1200 };
    static const BoardSize sizes[] = {{5, 5}, {6, 4}, {7, 7}, {2, 3}, {25, 2}, {2, 25}, {9, 9}};
    Random random = {1};
    int taken = 0, illegal = 0;
    for (size_t i = 0; i < GAMES; i++) {
        Record *record = random_game(sizes[i % COUNT_OF(sizes)], i % 2 ? 80 : 0, &random);
        Buffer quick = {0}, plain = {0};
        Replay replay;
        REQUIRE(replay_begin(&replay, record, NULL, NULL));
        int moves = events_of_plain_game(&replay, &quick);
        REQUIRE(events_by_replay(&replay, &plain, NULL));
        taken += moves >= 0;
        illegal += replay.illegal_moves > 0;
        assert_int_equal(quick.size, moves >= 0 ? plain.size : 0);
        if (moves >= 0) {
            assert_int_equal(replay.illegal_moves, 0);
            assert_int_equal(moves, replay.board->state.move_number);
            assert_memory_equal(buffer_text(&quick), buffer_text(&plain), plain.size);
        }
        replay_end(&replay);
        buffer_free(&quick);
        buffer_free(&plain);
        record_free(record);
    }
    assert_true(taken > GAMES / 3);
    assert_true(illegal > GAMES / 10);
}

RUN_TESTS(cmocka_unit_test(the_quick_way_agrees_with_the_replay))
