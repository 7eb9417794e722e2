/* SGF as it is found in the wild: each test is a row or two of docs/reference/records.md. */
#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/positions.h"

static Record *parse(const char *text, Error *error)
{
    return record_parse((Bytes){(const uint8_t *)text, strlen(text)}, "game", NULL, error);
}

static void expect_saved(const char *text, const char *wanted)
{
    Record *record = parse(text, NULL);
    REQUIRE(record);
    Buffer saved = {0};
    sgf_write(record, &saved);
    assert_string_equal(buffer_text(&saved), wanted);
    buffer_free(&saved);
    record_free(record);
}

TEST(a_bare_record_is_on_19x19_with_black_to_play)
{
    Loaded game = load_text("(;)");
    assert_int_equal(game.position.board->size.width, 19);
    assert_int_equal(game.position.board->state.to_move, BLACK);
    assert_false(game.position.info.has_komi);
    assert_null(game.position.info.players[BLACK]);
    loaded_free(&game);
}

TEST(text_around_the_record_is_skipped)
{
    const char *picture = "X . .\n. O .\n. . .";
    expect_position("From: me (See [1]) (;-) \n\n(;SZ[3];B[aa];W[bb])\n-- \nbye (really)", picture,
                    "");
    expect_position("<pre>(SZ[3];B[aa];W[bb])</pre>", picture, "no ';' before a property");
    expect_position("(;SZ[3];B[aa];W[bb]", picture, "may be cut short");
    expect_position("(;SiZe[3]AddBlack[aa]CoPyright[me];White[bb])", picture, "");
    expect_position("(;SZ[3];B[a\r\na] ; W\n[ bb ])", picture, "");
    expect_position("(;SZ[3];B[aa]W[bb])", picture, "two moves in one node");
    expect_position("((;SZ[3](;B[aa](;W[bb]))))", picture, "");
}

TEST(passes_have_three_spellings)
{
    Loaded game = load_text("(;B[];W[tt];B[ ];W[aa])");
    assert_int_equal(game.position.board->state.move_number, 4);
    assert_int_equal(set_count(&game.position.board->points[EMPTY]), 360);
    assert_int_equal(game.warnings.size, 0);
    loaded_free(&game);
    game = load_text("(;SZ[21];B[tt])");
    assert_int_equal(set_count(&game.position.board->points[BLACK]), 1);
    loaded_free(&game);
}

TEST(set_up_takes_rectangles_merges_and_overwrites)
{
    expect_position("(;SZ[4:3]AB[aa:bc]AW[da]AB[dc];B[cb];AW[aa]AE[bb])",
                    "O X . O\n"
                    "X . X .\n"
                    "X X . X",
                    "");
    expect_position("(;SZ[2]AB[aa][cc])", "X .\n. .", "AB names a point that is not on the board");
}

TEST(komi_is_in_points_whoever_wrote_it)
{
    static const struct {
        const char *text;
        double komi;
    } cases[] = {
        {"(;KM[375]AP[GNU Go:3.8]AP[foxwq])", 7.5},
        {"(;KM[650]AP[GNU Go:3.8]AP[foxwq])", 6.5},
        {"(;KM[50]AP[foxwq])", 0.5},
        {"(;KM[325]AP[foxwq])", 6.5},
        {"(;KM[7.5]AP[foxwq])", 7.5},
        {"(;KM[0]AP[foxwq])", 0},
        {"(;KM[50]AP[CGoban:3])", 50},
        {"(;KM[6,5])", 6.5},
        {"(;KM[-5.50])", -5.5},
        {"(;KM[.5])", 0.5},
        {"(;KO[黒6目半])", 6.5},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Loaded game = load_text(cases[i].text);
        assert_true(game.position.info.has_komi);
        assert_near(game.position.info.komi, cases[i].komi, 0);
        loaded_free(&game);
    }
    Loaded game = load_text("(;KM[])");
    assert_false(game.position.info.has_komi);
    loaded_free(&game);
}

TEST(dates_are_read_as_far_as_they_go)
{
    assert_int_equal(date_parse("1941-03-15,16"), 19410315);
    assert_int_equal(date_parse("Published on 1941-"), 19410000);
    assert_int_equal(date_parse("2016- 3-26-17-29"), 20160326);
    assert_int_equal(date_parse("20170316 [09:37]"), 20170316);
    assert_int_equal(date_parse("1941-42"), 19410000);
    assert_int_equal(date_parse("long ago"), 0);
}

static Color side_to_move(const char *text, int moves)
{
    Position position;
    REQUIRE(position_parse(&position, text, "game", moves, NULL, NULL));
    Color color = position.board->state.to_move;
    position_free(&position);
    return color;
}

TEST(colours_need_not_alternate)
{
    assert_int_equal(side_to_move("(;HA[2]B[pd];B[dp];W[dd])", 1), BLACK);
    assert_int_equal(side_to_move("(;HA[2]B[pd];B[dp];W[dd])", 2), WHITE);
    assert_int_equal(side_to_move("(;HA[2]AB[pd][dp])", 0), WHITE);
    assert_int_equal(side_to_move("(;HA[2]AB[pd][dp]PL[B])", 0), BLACK);
    assert_int_equal(side_to_move("(;AB[pd]PL[W])", 0), WHITE);
    assert_int_equal(side_to_move("(;B[pd];PL[B])", 1), BLACK);
}

TEST(a_problem_may_name_the_side_to_move_in_words)
{
    static const char *const SAYINGS[][2] = {
        {"Black to play and kill White.", "WHITE  to\nmove"},
        {"If White plays first he lives. Black to play.", "Black has just cut. White's turn."},
        {"B to live", "How can White live?"},
        {"黒先白死", "白先黒死"},
        {"黒番です", "白の手番"},
        {"轮到黑棋", "白棋先行"},
        {"흑선 백사", "백 차례입니다"},
        {"Schwarz am Zug", "Weiß zieht und lebt"},
        {"Noir joue et tue", "À Blanc de jouer"},
        {"Juegan negras", "Las blancas juegan y viven"},
        {"Ход чёрных", "Белые начинают и живут"},
        {"Il Nero muove", "Wit aan zet"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(SAYINGS); i++) {
        char text[200];
        /* With a handicap, White would start. */
        snprintf(text, sizeof text, "(;HA[%d]AB[aa]AW[bb]C[%s])", i % 2 ? 0 : 2,
                 SAYINGS[i / 2][i % 2]);
        if (side_to_move(text, 0) != (i % 2 ? WHITE : BLACK))
            fail_msg("%s", text);
    }
    assert_int_equal(side_to_move("(;AB[aa]C[Do not allow White to live.])", 0), BLACK);
    assert_int_equal(side_to_move("(;AB[aa]C[White plays at A next, so hurry.])", 0), BLACK);
    assert_int_equal(side_to_move("(;GN[White to play];AB[aa]AW[bb])", 0), WHITE);
    assert_int_equal(side_to_move("(;AB[aa]C[White to play]PL[B])", 0), BLACK);
    assert_int_equal(side_to_move("(;AB[aa]C[White to play];B[cc])", 0), BLACK);
    assert_int_equal(side_to_move("(;AB[aa]C[How to play against a white wall])", 0), BLACK);
}

TEST(an_absurd_komi_gets_a_warning)
{
    expect_position("(;SZ[2]KM[650])", ". .\n. .", "its komi of 650");
    expect_position("(;SZ[2]KM[3.75])", ". .\n. .", "its komi of 3.75");
    expect_position("(;SZ[2]KM[-3.5])", ". .\n. .", "");
    Loaded game = load_text("(;KM[750]AP[foxwq])");
    assert_int_equal(game.warnings.size, 0);
    loaded_free(&game);
}

TEST(a_handicap_without_stones_is_placed_unless_black_plays_it)
{
    expect_position("(;SZ[7]HA[2];W[aa])",
                    "O......\n.......\n....X..\n.......\n..X....\n.......\n.......", "");
    expect_position("(;SZ[7]HA[2];B[aa];B[ba])",
                    "XX.....\n.......\n.......\n.......\n.......\n.......\n.......", "");
}

TEST(an_illegal_move_is_named_with_what_was_done)
{
    expect_position("(;SZ[2];B[aa];W[aa];B[bb])", "X .\n. X",
                    "game: move 2, White A2: the point is occupied; it was counted as a pass");
    expect_position("(;SZ[2];B[ca])", ". .\n. .", "move 1, Black [ca]: the point is off the board");
    expect_position("(;SZ[2];B[Q16])", ". .\n. .",
                    "move 1, Black [Q16]: the point is off the board");
    expect_position(
        "(;SZ[4:2]AB[aa][bb]AW[ba][cb][da];B[ca];W[ba])",
        "X O . O\n"
        ". X O .",
        "move 2, White B2: the move takes back a ko at once; it was played as recorded");
    expect_position("(;SZ[3]AB[ab][bb][ca]AW[aa];W[ba])", ". . X\nX X .\n. . .", "");
}

TEST(any_line_can_be_replayed)
{
    Record *record = parse("(;SZ[2];B[aa](;W[ba])(;AE[aa];W[bb];B[ab]))", NULL);
    REQUIRE(record);
    Replay replay;
    REQUIRE(
        replay_begin_line(&replay, record, record->root->child->child->sibling->child, NULL, NULL));
    REQUIRE(replay_until(&replay, 10, NULL));
    expect_board(replay.board, ". .\n. O");
    replay_end(&replay);
    record_free(record);
}

TEST(saving_keeps_every_node_and_property)
{
    expect_saved("(;a3X4[])", "(;FF[4]GM[1]CA[UTF-8]SZ[19]X4[])\n");
    expect_saved("(;SZ[9:13]CA[latin1]XX[a\\:b][c]AB[aa]C[x\\]\\\\\r\ny]AB[bb]\n;B[tt](;W[cc]N[one]"
                 ";)(;W[Q16])(;C[]))",
                 "(;FF[4]GM[1]CA[UTF-8]SZ[9:13]XX[a\\:b][c]AB[aa][bb]C[x\\]\\\\\ny];B[]\n"
                 "(;W[cc]N[one];)\n(;W[Q16])\n(;C[]))\n");
}

TEST(a_built_record_keeps_users_text_as_text)
{
    Record *record = record_new((BoardSize){9, 9}, "built");
    REQUIRE(record);
    Move move = {BLACK, PASS};
    RecordNode *node = record_play(record, record->root, move);
    assert_ptr_equal(record_play(record, record->root, move), node);
    node_detach(record_add_node(record, record->root, (Move){WHITE, PASS}));
    record_comment(record, node, "%s", "a];W[aa\\");
    record_comment(record, node, "b");
    Buffer saved = {0};
    sgf_write(record, &saved);
    record_free(record);
    REQUIRE((record = parse(saved.data, NULL)));
    assert_string_equal(node_text(record->root->child, "C"), "a];W[aa\\\nb");
    assert_null(node_following(record->root->child, record->root));
    record_free(record);
    buffer_free(&saved);
}

TEST(deep_and_wide_trees_need_no_recursion)
{
    enum { NODES = 200000 };
    for (int wide = 0; wide <= 1; wide++) {
        Buffer text = {0};
        buffer_add_text(&text, "(;");
        for (int i = 0; i < NODES; i++)
            buffer_add_text(&text, wide ? "(;B[])" : "(;B[]");
        for (int i = 0; i <= (wide ? 0 : NODES); i++)
            buffer_add_char(&text, ')');
        for (int round = 0; round < 2; round++) {
            Record *record = parse(text.data, NULL);
            REQUIRE(record);
            int count = 0;
            for (const RecordNode *node = record->root;
                 (node = node_following(node, record->root));)
                count += wide ? node->parent == record->root : !node->sibling;
            assert_int_equal(count, NODES);
            buffer_truncate(&text, 0);
            sgf_write(record, &text);
            record_free(record);
        }
        buffer_free(&text);
    }
}

TEST(a_bad_game_does_not_spoil_the_next)
{
    const char *text = "(;PB[one]) (;SZ[52]) text (;PB[three])";
    RecordReader reader;
    Error error;
    REQUIRE(record_reader_begin(&reader, (Bytes){(const uint8_t *)text, strlen(text)}, "file", NULL,
                                NULL, NULL));
    record_free(record_reader_next(&reader, NULL));
    assert_null(record_reader_next(&reader, &error));
    assert_string_equal(error.message, "file (game 2): SZ[52] is not a board size from 2 to 25");
    Record *third = record_reader_next(&reader, NULL);
    REQUIRE(third);
    assert_string_equal(record_info(third).players[BLACK], "three");
    assert_false(reader.has_more);
    record_free(third);
    record_reader_close(&reader);
}

TEST(an_unreadable_record_names_its_fault)
{
    expect_refusal("(;SZ[19]\n;B[aa]C[a long",
                   "game:2: the record is cut short: C[ has no closing ]");
    expect_refusal("(;GM[3])", "not a game of Go");
    expect_refusal("(;SZ[0])", "SZ[0] is not a board size");
    expect_refusal("", "it is empty");
    expect_refusal("Dear Sir,\nno game today.\n", "it is not a game record");
}

/* The plain way: a node at a time, with a new line before one that would begin past column 76. */
TEST(a_run_of_moves_is_written_as_its_nodes_would_be)
{
    Random random = {5};
    for (int game = 0; game < 200; game++) {
        Record *record = record_new((BoardSize){9, 9}, "random");
        REQUIRE(record);
        RecordNode *node = record->root;
        Buffer plain = {0}, written = {0};
        buffer_add_text(&plain, "(;FF[4]GM[1]CA[UTF-8]SZ[9]");
        size_t line_start = 1;
        for (int left = random_below(&random, 90); left > 0; left--) {
            Point point = point_at(random_below(&random, 9), random_below(&random, 9));
            Move move = {random_below(&random, 2) ? BLACK : WHITE,
                         random_below(&random, 12) ? point : PASS};
            node = record_add_node(record, node, move);
            if (plain.size - line_start >= 76) {
                buffer_add_char(&plain, '\n');
                line_start = plain.size;
            }
            buffer_printf(&plain, ";%s[%s]", color_letter(move.color), sgf_point(move.point).text);
        }
        buffer_add_text(&plain, ")\n");
        sgf_write(record, &written);
        assert_string_equal(buffer_text(&written), buffer_text(&plain));
        buffer_free(&plain);
        buffer_free(&written);
        record_free(record);
    }
}

RUN_TESTS(cmocka_unit_test(a_run_of_moves_is_written_as_its_nodes_would_be),
          cmocka_unit_test(a_problem_may_name_the_side_to_move_in_words),
          cmocka_unit_test(an_absurd_komi_gets_a_warning),
          cmocka_unit_test(a_bare_record_is_on_19x19_with_black_to_play),
          cmocka_unit_test(text_around_the_record_is_skipped),
          cmocka_unit_test(passes_have_three_spellings),
          cmocka_unit_test(set_up_takes_rectangles_merges_and_overwrites),
          cmocka_unit_test(komi_is_in_points_whoever_wrote_it),
          cmocka_unit_test(dates_are_read_as_far_as_they_go),
          cmocka_unit_test(colours_need_not_alternate),
          cmocka_unit_test(a_handicap_without_stones_is_placed_unless_black_plays_it),
          cmocka_unit_test(an_illegal_move_is_named_with_what_was_done),
          cmocka_unit_test(any_line_can_be_replayed),
          cmocka_unit_test(saving_keeps_every_node_and_property),
          cmocka_unit_test(a_built_record_keeps_users_text_as_text),
          cmocka_unit_test(deep_and_wide_trees_need_no_recursion),
          cmocka_unit_test(a_bad_game_does_not_spoil_the_next),
          cmocka_unit_test(an_unreadable_record_names_its_fault))
