/* Life and death without reading: eyes, groups, unconditional status, and the board of a site. */
#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"
#include "runtime/life/unconditional.h"
#include "runtime/reader/site/glance.h"
#include "tests/support/test.h"

static void expect_eyes(int least, int most, const char *picture)
{
    Drawn drawn = draw_board(picture);
    Groups groups = {0};
    REQUIRE(groups_find(&groups, drawn.board, NULL));
    const Group *group = group_at(&groups, drawn.marks['a']);
    REQUIRE(group);
    assert_int_equal(group->eyes.least, least);
    assert_int_equal(group->eyes.most, most);
    assert_int_equal(group->eyes.vital, drawn.marks['*']);
    groups_free(&groups);
    board_free(drawn.board);
}

TEST(eye_spaces_are_worth_what_the_books_say)
{
    expect_eyes(1, 2,
                ". . . . . . .\n"
                "O O O O O O O\n"
                "O Xa X X X X O\n"
                "O X . * . X O\n");
    expect_eyes(2, 2,
                ". . . . . . .\n"
                "O O O O O O O\n"
                "Xa X X X X X O\n"
                "X . . . . X O\n");
    expect_eyes(1, 1,
                ". . . . . .\n"
                "O O O O O .\n"
                "Xa X X O O .\n"
                ". . X O . .\n"
                ". . X O . .\n");
    expect_eyes(1, 2,
                ". . . . . .\n"
                "O O O O O .\n"
                "Xa X X X O .\n"
                ". . X X O .\n"
                ". * . X O .\n");
}

TEST(a_false_eye_is_none_and_a_half_eye_takes_a_move)
{
    expect_eyes(1, 1,
                ". . . . . . .\n"
                "O O O O O O .\n"
                "Xa X X O O O .\n"
                ". X . X O . .\n");
    expect_eyes(1, 2,
                ". . . . . . .\n"
                "O O O O O O .\n"
                "Xa X X * O O .\n"
                ". X . X . O .\n");
}

TEST(a_bamboo_joint_links_and_a_crosscut_does_not)
{
    Drawn drawn = draw_board(". . . . . . . .\n"
                             ". Xa . Xb O . . .\n"
                             ". X . X O . . .\n"
                             ". . . O Xc . . .\n"
                             ". . . . . . . .\n");
    PointSet stones = linked_stones(drawn.board, drawn.marks['a']);
    assert_true(set_has(&stones, drawn.marks['b']));
    assert_false(set_has(&stones, drawn.marks['c']));
    board_free(drawn.board);
}

static void expect_settled(bool settled, const char *picture)
{
    Drawn drawn = draw_board(picture);
    PointSet area = unconditional_area(drawn.board, BLACK);
    assert_int_equal(set_has(&area, drawn.marks['a']), settled);
    board_free(drawn.board);
}

TEST(territory_is_unconditional_where_an_invader_cannot_live)
{
    expect_settled(true, ". X . X . a .\n"
                         "X X X X . . .\n"
                         "X X X X X X X\n");
    expect_settled(false, ". X . X . . a . .\n"
                          "X X X X . . . . .\n"
                          "X X X X . . . . .\n"
                          "X X X X X X X X X\n");
}

TEST(two_stones_may_be_held_in_seki)
{
    expect_settled(false, "X X X X X X X . X\n"
                          "X X O O O X X X X\n"
                          "X O O . O X X . X\n"
                          "X O . Xa O O X X X\n"
                          "X O O X . O X X X\n"
                          "X X O . O O X X X\n"
                          "X X O O O X X X X\n"
                          "X X X X X X X X X\n");
    expect_settled(true, "X X X X X X X . X\n"
                         "X X O O O X X X X\n"
                         "X O O . O X X . X\n"
                         "X O . Xa O O X X X\n"
                         "X O O X . O X X X\n"
                         "X X O O O O X X X\n"
                         "X X X X X X X X X\n");
}

static void expect_same(const LocalBoard *local, const Board *board)
{
    const Site *site = local->site;
    for (int spot = 0; spot < site->count; spot++) {
        Point point = site->points[spot];
        assert_int_equal(local->colors[spot], board_at(board, point));
        assert_int_equal(local_liberties(local, (Spot)spot),
                         MIN(block_liberties(board, point), MANY_LIBERTIES));
        assert_int_equal(local_is_legal(local, (Spot)spot),
                         board_check(board, local->to_move, point) == MOVE_LEGAL);
    }
}

TEST(a_site_plays_and_sees_two_eyes_as_the_board_does)
{
    static Site site;
    static LocalBoard local;
    Random random = {1};
    int alive = 0;
    for (int game = 0; game < 20; game++) {
        Board *board = board_new((BoardSize){5 + game % 7, 5 + game % 5});
        REQUIRE(board);
        Outline outline = {.points = set_of_board(board->size), .core = set_of_board(board->size)};
        site_cut(&site, board, &outline);
        local_start(&local, &site, board, BLACK);
        for (int moves = 0; moves < 250 && local.passes < 2; moves++) {
            Color color = local.to_move;
            Point move = random_move(board, color, &random);
            assert_int_equal(board_play(board, color, move), MOVE_LEGAL);
            local_play(&local, site.spots[move]);
            expect_same(&local, board);
            PointSet invincible = invincible_stones(board, color);
            assert_true(secure_stones(&local, color) == site_spots(&site, &invincible));
            alive += !set_is_empty(&invincible);
        }
        board_free(board);
    }
    assert_true(alive > 100);
}

RUN_TESTS(cmocka_unit_test(eye_spaces_are_worth_what_the_books_say),
          cmocka_unit_test(a_false_eye_is_none_and_a_half_eye_takes_a_move),
          cmocka_unit_test(a_bamboo_joint_links_and_a_crosscut_does_not),
          cmocka_unit_test(territory_is_unconditional_where_an_invader_cannot_live),
          cmocka_unit_test(two_stones_may_be_held_in_seki),
          cmocka_unit_test(a_site_plays_and_sees_two_eyes_as_the_board_does))
