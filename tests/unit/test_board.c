#include <string.h>

#include "runtime/board/blocks.h"
#include "tests/support/test.h"

/* The plain twin of the incremental board: everything recounted from the colours. */
static void assert_recount_agrees(const Board *board)
{
    uint64_t hash = 0;
    FOR_EACH_POINT (point, board->size) {
        Color color = board_at(board, point);
        for (Color each = EMPTY; each <= WHITE; each++)
            assert_int_equal(set_has(&board->points[each], point), color == each);
        if (color == EMPTY) {
            assert_int_equal(block_at(board, point), NO_POINT);
            continue;
        }
        hash ^= zobrist(color, point);
        PointSet seed = {0};
        set_add(&seed, point);
        PointSet stones = set_flood(&seed, &board->points[color]);
        PointSet liberties = set_dilate(&stones, &board->points[EMPTY]);
        PointSet ring = block_stone_set(board, point);
        assert_memory_equal(&ring, &stones, sizeof ring);
        assert_true(set_has(&stones, block_at(board, point)));
        assert_int_equal(block_size(board, point), set_count(&stones));
        Point listed[MAX_BOARD_AREA];
        int count = block_list_liberties(board, point, listed, MAX_BOARD_AREA);
        assert_int_equal(count, set_count(&liberties));
        while (count--)
            set_remove(&liberties, listed[count]);
        assert_true(set_is_empty(&liberties));
    }
    assert_int_equal(board->state.hash, hash);
}

static void play_as_foretold(Board *board, Color color, Point point)
{
    int liberties = move_liberties(board, color, point, 6);
    int captures = board->state.captures[color] + move_captures(board, color, point);
    assert_int_equal(move_is_suicide(board, color, point), liberties == 0);
    REQUIRE(board_force(board, color, point));
    assert_int_equal(MIN(block_liberties(board, point), 6), liberties);
    assert_int_equal(board->state.captures[color], captures);
}

TEST(random_games_agree_with_a_recount)
{
    Random random = {1};
    for (int game = 0; game < 40; game++) {
        int most = game % 20 ? 7 : 24;
        BoardSize size = {2 + random_below(&random, most), 2 + random_below(&random, most)};
        Board *board = board_new(size);
        REQUIRE(board);
        for (int step = 0; step < 300; step++) {
            Point point =
                point_at(random_below(&random, size.width), random_below(&random, size.height));
            int choice = random_below(&random, 40);
            if (choice == 0 && (board_at(board, point) || game % 2))
                board_set(board, point, EMPTY);
            else if (choice < 8)
                board_undo(board);
            else if (board_at(board, point) == EMPTY)
                play_as_foretold(board, choice % 2 ? BLACK : WHITE, point);
            assert_recount_agrees(board);
        }
        board_free(board);
    }
}

TEST(setting_many_points_agrees_with_setting_each)
{
    Random random = {5};
    BoardSize size = {7, 6};
    Board *board = board_new(size);
    Board *plain = board_new(size);
    REQUIRE(board && plain);
    for (int step = 0; step < 500; step++) {
        Color color = (Color)random_below(&random, 3);
        PointSet points = {0};
        for (int left = random_below(&random, 20); left; left--)
            set_add(&points, point_at(random_below(&random, 7), random_below(&random, 6)));
        board_set_points(board, &points, color);
        FOR_EACH_IN_SET (point, &points)
            board_set(plain, point, color);
        assert_true(board->state.hash == plain->state.hash);
        assert_recount_agrees(board);
    }
    board_free(board);
    board_free(plain);
}

TEST(undo_restores_every_byte)
{
    Random random = {2};
    Board *board = board_new((BoardSize){9, 7});
    REQUIRE(board);
    for (int move = 0; move < 200; move++) {
        Board *before = board_clone(board);
        REQUIRE(before);
        Color color = board->state.to_move;
        Point point = random_move(board, color, &random);
        assert_int_equal(board_play(board, color, point), MOVE_LEGAL);
        assert_true(board_undo(board));
        assert_memory_equal(board, before, offsetof(Board, turns));
        board_play(board, color, point);
        board_free(before);
    }
    board_free(board);
}

TEST(superko_is_exactly_a_repeated_position)
{
    Random random = {3};
    int repeats = 0;
    for (int game = 0; game < 200; game++) {
        Board *board = board_new((BoardSize){2 + game % 2, 2});
        REQUIRE(board);
        board->rules = (Rules){.ko = game & 2 ? KO_POSITIONAL : KO_SITUATIONAL, .suicide = true};
        for (int step = 0; step < 60; step++) {
            Color color = board->state.to_move;
            Point point = point_at(random_below(&random, board->size.width), step / 2 % 2);
            Legality legality = board_check(board, color, point);
            if (legality != MOVE_LEGAL && legality != MOVE_SUPERKO) {
                board_force(board, color, PASS);
                continue;
            }
            board_force(board, color, point);
            bool seen = false;
            for (size_t i = 0; i < board->turns.count; i++) {
                BoardState old = board->turns.items[i].before;
                seen |= old.hash == board->state.hash && (game & 2 || old.to_move != color);
            }
            assert_int_equal(legality == MOVE_SUPERKO, seen);
            repeats += seen;
        }
        board_free(board);
    }
    assert_true(repeats > 50);
}

TEST(a_ko_waits_one_move)
{
    Drawn ko = draw_board(". X O  . t\n"
                          "X Ob a O .\n"
                          ". X O  . u");
    assert_int_equal(board_play(ko.board, BLACK, ko.marks['a']), MOVE_LEGAL);
    assert_int_equal(board_play(ko.board, WHITE, ko.marks['b']), MOVE_KO);
    assert_int_equal(board_check(ko.board, BLACK, ko.marks['b']), MOVE_LEGAL);
    board_play(ko.board, WHITE, ko.marks['t']);
    board_play(ko.board, BLACK, ko.marks['u']);
    assert_int_equal(board_play(ko.board, WHITE, ko.marks['b']), MOVE_LEGAL);
    board_free(ko.board);
}

TEST(suicide_of_several_stones_is_an_option)
{
    Drawn drawn = draw_board("Xa b O c\n"
                             "O  O O O");
    assert_int_equal(board_play(drawn.board, BLACK, drawn.marks['b']), MOVE_SUICIDE);
    drawn.board->rules.suicide = true;
    assert_int_equal(board_play(drawn.board, BLACK, drawn.marks['b']), MOVE_LEGAL);
    assert_int_equal(board_at(drawn.board, drawn.marks['a']), EMPTY);
    assert_int_equal(drawn.board->state.captures[WHITE], 2);
    assert_int_equal(board_play(drawn.board, BLACK, drawn.marks['c']), MOVE_SUICIDE);
    board_free(drawn.board);
}

TEST(a_false_eye_is_no_eye)
{
    Drawn drawn = draw_board("a X b X\n"
                             "X X X O\n"
                             "X c X O\n"
                             "X X O O");
    assert_true(point_is_eye(drawn.board, BLACK, drawn.marks['a']));
    assert_false(point_is_eye(drawn.board, BLACK, drawn.marks['b']));
    assert_true(point_is_eye(drawn.board, BLACK, drawn.marks['c']));
    board_free(drawn.board);
}

TEST(handicap_stones_stand_where_gtp_puts_them)
{
    BoardSize size = {19, 19};
    const char *wanted[] = {"D4", "Q16", "D16", "Q4", "D10", "Q10", "K10"};
    Point points[MAX_FIXED_HANDICAP];
    assert_true(handicap_points(size, 7, points));
    for (int i = 0; i < 7; i++)
        assert_string_equal(vertex(size, points[i]).text, wanted[i]);
    assert_false(handicap_points((BoardSize){8, 8}, 5, points));
    assert_false(handicap_points((BoardSize){6, 6}, 2, points));
}

TEST(vertices_and_orientations_go_there_and_back)
{
    BoardSize size = {25, 9};
    FOR_EACH_POINT (point, size) {
        assert_int_equal(vertex_parse(size, vertex(size, point).text), point);
        for (int way = 0; way < ORIENTATIONS; way++) {
            BoardSize turned = way & 4 ? (BoardSize){9, 25} : size;
            Point there = point_orient(size, point, way);
            assert_int_equal(point_orient(turned, there, orientation_inverse(way)), point);
        }
    }
    const char *wrong[] = {"", "I3", "A0", "A10", "A", "A1x", "3"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(vertex_parse(size, wrong[i]), NO_POINT);
    assert_null(board_new((BoardSize){1, 9}));
    assert_null(board_new((BoardSize){9, 26}));
}

RUN_TESTS(cmocka_unit_test(random_games_agree_with_a_recount),
          cmocka_unit_test(setting_many_points_agrees_with_setting_each),
          cmocka_unit_test(undo_restores_every_byte),
          cmocka_unit_test(superko_is_exactly_a_repeated_position),
          cmocka_unit_test(a_ko_waits_one_move),
          cmocka_unit_test(suicide_of_several_stones_is_an_option),
          cmocka_unit_test(a_false_eye_is_no_eye),
          cmocka_unit_test(handicap_stones_stand_where_gtp_puts_them),
          cmocka_unit_test(vertices_and_orientations_go_there_and_back))
