/* `$$` diagrams and bare ones as positions. */
#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/positions.h"

static void expect_same(const char *text, const char *clean)
{
    Loaded got = load_text(text);
    Loaded wanted = load_text(clean);
    if (memcmp(got.position.board->colors, wanted.position.board->colors, GRID_POINTS) != 0 ||
        got.position.board->state.to_move != wanted.position.board->state.to_move)
        fail_msg("this:\n%s\nreads unlike:\n%s", text, clean);
    loaded_free(&got);
    loaded_free(&wanted);
}

TEST(a_side_without_an_edge_opens_onto_19x19)
{
    expect_same("+----\n| . X\n| O .", "(;AB[ba]AW[ab])");
    expect_same(". X |\nO . |\n----+", "(;AB[sr]AW[rs])");
    expect_same("-----\n. X .\n. O .", "(;AB[ja]AW[jb])");
    expect_same(". . .\n. X .\n. . .", "(;AB[jj])");
    expect_same("$$9\n$$ . X |\n$$ ----+", "(;SZ[9]AB[ii])");
    expect_same("+-------+\n| . X . |\n| . . . |", "(;SZ[3]AB[ba])");
    expect_position("+-------+\n| . X . |\n| O . . |\n+-------+", ". X .\nO . .", "");
}

TEST(diagrams_read_alike_however_they_were_typed)
{
    static const char *const typings[] = {
        "\xef\xbb\xbf+------\r\n| . X .\r\n| O , .\r\n",
        "+------\r| . X .\r| O . .\r",
        "\t+---\n\t|\t.\tX\t.\n\t|\tO\t.\t.",
        "+---\n|\u00a0.\u00a0X\u00a0.\n|\u3000O\u3000.\u3000.  \n\n",
        "＋－－－\n｜．Ｘ．\n｜Ｏ．．",
        "+—–\n| · ● ·\n| ○ · ·",
        "+---\n|.X.\n|O..",
        "     A B C\n   +------\n19 | . X .\n18 | O . .",
        "   A B C\n19 . X . 19\n18 O . . 18\n   A B C",
        "詰碁 “第一問”\n+---\n| . X .\n| O . .\n사활 문제",
        "# a comment\n+---\n| . X .\n| O . .",
        "$$ +------\n$$ | . X .\n$$ | O , .",
        "$$ A title\n$$ -----\n$$ |.X.\n$$ |O..\n$$ [a|http://example.org]\n$$ {AR A1 B2}",
        "$$B\n$$ _ +---\n$$ _ | . X . _\n$$ _ | O . . _",
        "Look:\n[go]$$Bc 黒先\n\n$$ +---\n\n$$ | . X .\n\n$$ | O . .[/go]\nNice.\n$$ | X X X",
        "$$ +---\n$$ | . X .\n$$ | O . .\n$$W Another\n$$ | X X X",
    };
    for (size_t i = 0; i < COUNT_OF(typings); i++)
        expect_same(typings[i], "(;AB[ba]AW[ab])");
}

TEST(a_board_that_a_program_printed_is_whole)
{
    expect_position("   A B C D\n"
                    " 4 . . X . 4\n"
                    " 3 . +(O). 3     WHITE (O) has captured 0 stones\n"
                    " 2 . . . . 2     BLACK (X) has captured 0 stones\n"
                    " 1 X . . . 1\n"
                    "   A B C D\n",
                    ". . X .\n. . O .\n. . . .\nX . . .", "");
}

TEST(black_plays_unless_told)
{
    expect_same("$$W\n$$ | X .\n$$ +---", "(;AB[as]PL[W])");
    expect_same("White to play\n| X .\n+---", "(;AB[as]PL[W])");
    expect_same("| X .\n+---\nWhite to play.", "(;AB[as]PL[W])");
    expect_same("|(X). .\n+---", "(;B[as])");
    expect_same("| X7 . .\n+---\nBlack to play", "(;B[as]PL[B])");
}

TEST(numbered_moves_alternate_and_capture)
{
    expect_position("$$W\n$$ +-----+\n$$ | X 1 . |\n$$ | 3 2 . |\n$$ +-----+", ". O .\nO X .", "");
    expect_same("$$ +---\n$$ | 1 3 4", "(;B[aa];W[];B[ba];W[ca])");
    expect_same("$$ +---\n$$ | 9 0 .", "(;B[aa];W[ba])");
    expect_same("+---\n| 11 12 13", "(;B[aa];W[ba];B[ca])");
    expect_same("$$Bm51 54 at 51\n$$ +---\n$$ | 1 2 .\n$$ | O . 3",
                "(;AW[ab];B[aa];W[ba];B[cb];W[aa])");
    expect_same("+---\n| 1 a .\n2 tenuki, 3 at a", "(;B[aa];W[];B[ba])");
}

TEST(marks_and_labels_are_kept)
{
    Loaded game = load_text("$$ Marks\n$$ +---------+\n$$ | B # Y Z |\n$$ | W @ Q P |\n$$ | C S T "
                            "M |\n$$ | x o a , |\n$$ +---------+");
    expect_board(game.position.board, "X X X X\nO O O O\n. . . .\n. . . .");
    const Markup *markup = &game.position.markup;
    FOR_EACH_POINT (point, ((BoardSize){4, 3}))
        assert_int_equal(markup->marks[point], MARK_CIRCLE + point_x(point));
    assert_int_equal(markup_find(markup, "o"), markup_find(markup, "x") + 1);
    assert_string_equal(game.position.info.title, "Marks");
    loaded_free(&game);

    game = load_text(". * .\nX Oa b\n. O1 .");
    const Board *board = game.position.board;
    assert_int_equal(board_at(board, markup_find(markup, "a")), WHITE);
    assert_int_equal(markup_find(markup, "*"), markup_find(markup, "a") - STRIDE);
    assert_int_equal(board_last_move(board, 0).point, markup_find(markup, "a") + STRIDE);
    assert_int_equal(board->state.to_move, BLACK);
    assert_int_equal(set_count(&game.position.shown), 9);
    loaded_free(&game);
}

TEST(a_mistyped_diagram_names_its_fault)
{
    expect_refusal(". X .\n. O\n", "game:2: this row has 2 points, but the first has 3");
    expect_refusal("| . X .\n. O .\n", "game:2: the edge '|' must be on every row or on none");
    expect_refusal(". X .\n. K .\n", "game:2: 'K' is no point of a diagram");
    expect_refusal(". X .\n. 黒 .\n. . .", "game:2: '黒' is no point of a diagram");
    expect_refusal(". x .\n. O .\n", "stones are the capitals X and O");
    expect_refusal("1 2 1\n. . .", "move 1 is drawn twice");
    expect_refusal(". X | .\n. O | .", "past its edge");
    expect_refusal("..........................\n", "more than 25 points");
    expect_refusal("$$2\n$$ . X .\n", "cannot lie on a 2x2 board");
    expect_refusal(". X .\n-----\n. O .", "game:3: a row after the end of the diagram");
    expect_refusal("+---\n| 1 2 .\n3 at b", "'3 at b' names no move or label of the diagram");
}

TEST(the_first_line_is_a_heading_whatever_it_says)
{
    static const char *const TITLES[] = {"Hmm...",   "Ko?",           "X",    "1-3",
                                         "...",      "O.K.",          "BOX",  "7",
                                         "W 2, B 3", "white plays 2", "白先", "Dia 4 at 3-3"};
    for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
        char text[100];
        snprintf(text, sizeof text, "$$ %s\n$$ +-----\n$$ | . X 1\n$$ | O . 2", TITLES[i]);
        expect_same(text, "(;AB[ba]AW[ab];B[ca];W[cb])");
        snprintf(text, sizeof text, "$$ %s\n$$ | . X 1\n$$ | O . 2\n$$ +-----", TITLES[i]);
        expect_same(text, "(;AB[br]AW[as];B[cr];W[cs])");
    }
    expect_same("$$ White to play\n$$ | X .\n$$ +---", "(;AB[as]PL[W])");
    expect_same("\033[1m$$W\033[0m\n$$ | \033[1;30mX\033[0m .\n$$ +---", "(;AB[as]PL[W])");
    expect_same("1 is bad: White plays 2\n| 1 2\n+---", "(;B[as];W[bs])");
    expect_same("$$White plays\n$$ | X 1\n$$ +---", "(;AB[as];W[bs])");
    expect_refusal("$$ . X\n$$ . X .", "this row has 3 points");
}

RUN_TESTS(cmocka_unit_test(the_first_line_is_a_heading_whatever_it_says),
          cmocka_unit_test(a_side_without_an_edge_opens_onto_19x19),
          cmocka_unit_test(diagrams_read_alike_however_they_were_typed),
          cmocka_unit_test(a_board_that_a_program_printed_is_whole),
          cmocka_unit_test(black_plays_unless_told),
          cmocka_unit_test(numbered_moves_alternate_and_capture),
          cmocka_unit_test(marks_and_labels_are_kept),
          cmocka_unit_test(a_mistyped_diagram_names_its_fault))
