/* Life and death without reading: eyes, groups, unconditional status, and the board of a site. */
#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"
#include "runtime/life/unconditional.h"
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

static void expect_group(int count, const char *picture)
{
    Drawn drawn = draw_board(picture);
    PointSet stones = group_stones(drawn.board, drawn.marks['a'], &(PointSet){{0}});
    assert_int_equal(set_count(&stones), count);
    board_free(drawn.board);
}

TEST(friends_that_are_shut_in_together_are_one_group)
{
    expect_group(7, ". . . . . X O .\n"
                    ". X . . . Xa O .\n"
                    "X X . . X X O .\n"
                    "O O O O O O O .\n"
                    ". . . . . . . .\n");
    expect_group(4, ". . . . . . . . .\n"
                    ". . . . . . . . .\n"
                    ". . . . . X . . .\n"
                    ". X . . . Xa . . .\n"
                    "X X . . X X . . .\n"
                    ". . . . . . . . .\n"
                    ". . . . . . . . .\n");
}

RUN_TESTS(cmocka_unit_test(eye_spaces_are_worth_what_the_books_say),
          cmocka_unit_test(a_false_eye_is_none_and_a_half_eye_takes_a_move),
          cmocka_unit_test(a_bamboo_joint_links_and_a_crosscut_does_not),
          cmocka_unit_test(territory_is_unconditional_where_an_invader_cannot_live),
          cmocka_unit_test(two_stones_may_be_held_in_seki),
          cmocka_unit_test(friends_that_are_shut_in_together_are_one_group))
