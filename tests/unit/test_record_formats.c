/* Encodings, and the servers' own formats. */
#include "tests/support/test.h"

#include <iconv.h>
#include <string.h>

#include "tests/support/positions.h"

typedef struct {
    const char *encoding, *black, *white;
} Players;

/* In Shift-JIS the second byte of ソ and of 能 is a backslash, and that of ゾ is `]`. */
static const Players PLAYERS[] = {
    {"SHIFT_JIS", "井山ゾ裕太", "山下能"},
    {"EUC-KR", "金志錫", "元晟溱"},
    {"GB2312", "聂卫平 九段", "马晓春"},
    {"UTF-8", "柯洁", "신진서"},
    {"BIG5", "周俊勳", "許功"},
    {"EUC-KR", "조", "최정"},
    {"EUC-JP", "本因坊しゅうさく", "呉清源と木谷"},
    {"ISO-2022-JP", "井山裕太", "依田紀基"},
    {"ISO-8859-1", "Jürgen Müller", "René"},
    {"windows-1251", "Илья", "Шикшин"},
    {"ISO-8859-2", "Šimara", "Łukasz"},
    {"GB2312", "谢", "Lee"}, /* these two bytes are also UTF-8 */
};

static void add_game(Buffer *file, Players players, const char *declared)
{
    Buffer text = {0};
    buffer_printf(&text, "(;%s%s%sPB[%s];B[aa]C[:)];PW[%s])\n", declared ? "CA[" : "",
                  declared ? declared : "", declared ? "]" : "", players.black, players.white);
    char saved[1024];
    char *from = text.data;
    char *to = saved;
    size_t room = sizeof saved;
    iconv_t converter = iconv_open(players.encoding, "UTF-8");
    REQUIRE(iconv(converter, &from, &text.size, &to, &room) == 0);
    iconv_close(converter);
    buffer_add(file, saved, sizeof saved - room);
    buffer_free(&text);
}

static void note_warning(void *warnings, const char *message)
{
    buffer_printf(warnings, "%s\n", message);
}

/* Reads the file, and frees it. `warning` is a part of the warnings, or "" for none. */
static void expect_games(Buffer *file, const char *given, const Players *players, size_t count,
                         const char *warning)
{
    Buffer warnings = {0};
    RecordReader reader;
    Warnings sink = {note_warning, &warnings};
    REQUIRE(record_reader_begin(&reader, buffer_bytes(file), "file", given, &sink, NULL));
    for (size_t i = 0; i < count; i++) {
        Record *record = reader.has_more ? record_reader_next(&reader, NULL) : NULL;
        REQUIRE(record && record->root->child);
        assert_string_equal(record_info(record).players[BLACK], players[i].black);
        assert_string_equal(record_info(record).players[WHITE], players[i].white);
        record_free(record);
    }
    if (*warning ? !strstr(buffer_text(&warnings), warning) : warnings.size > 0)
        fail_msg("the warnings '%s' are not '%s'", buffer_text(&warnings), warning);
    record_reader_close(&reader);
    buffer_free(&warnings);
    buffer_free(file);
}

static void expect_names(Players players, const char *declared, const char *given,
                         const char *warning)
{
    Buffer file = {0};
    add_game(&file, players, declared);
    expect_games(&file, given, &players, 1, warning);
}

static void expect_warning(Players players, const char *declared, const char *warning)
{
    Buffer file = {0};
    add_game(&file, players, declared);
    expect_games(&file, NULL, NULL, 0, warning);
}

TEST(each_game_is_read_as_it_declares)
{
    Buffer file = {0};
    for (size_t i = 0; i < COUNT_OF(PLAYERS); i++)
        add_game(&file, PLAYERS[i], PLAYERS[i].encoding);
    expect_games(&file, NULL, PLAYERS, COUNT_OF(PLAYERS), "");
    expect_names((Players){"GBK", "古力", "朱镕"}, "gb2312", NULL, "");
    expect_names((Players){"CP949", "똠방", "최정"}, "ks_c_5601-1987", NULL, "");
    expect_names((Players){"UTF-8", "\033$Bup", "Lee"}, "UTF-8", NULL, "");

    const Players mixed[] = {PLAYERS[3], PLAYERS[0], {"UTF-8", "Zoë", "Lee"}};
    for (size_t i = 0; i < COUNT_OF(mixed); i++)
        add_game(&file, mixed[i], i == 1 ? "Shift_JIS" : NULL);
    expect_games(&file, NULL, mixed, COUNT_OF(mixed), "");
}

TEST(the_users_word_overrules_a_declaration_and_a_mark_overrules_both)
{
    for (size_t i = 0; i < COUNT_OF(PLAYERS); i++)
        expect_names(PLAYERS[i], i % 2 ? "KOI8-R" : NULL, PLAYERS[i].encoding, "");
    expect_names((Players){"UTF-16", "柯洁", "Lee"}, "GB2312", "EUC-KR", "");
    expect_names((Players){"UTF-32", "柯洁", "Lee"}, NULL, NULL, "");
    expect_names((Players){"UTF-16LE", "Go", "신진서"}, "UTF-16", NULL, "");
    expect_names((Players){"UTF-16BE", "Go", "신진서"}, NULL, NULL, "");
}

TEST(a_guess_or_a_doubt_is_never_silent)
{
    for (size_t i = 0; i + 1 < COUNT_OF(PLAYERS); i++)
        if (strcmp(PLAYERS[i].encoding, "UTF-8") != 0)
            expect_warning(PLAYERS[i], NULL, "which is a guess; if that is wrong, give --encoding");
    expect_names(PLAYERS[6], NULL, NULL, "read as EUC-JP, which is a guess");
    expect_names((Players){"EUC-KR", "이세돌", "박정환"}, "UTF-8", NULL, "read as CP949");
    expect_names(PLAYERS[3], "GB2312", NULL, "read as the UTF-8 that it is");
    expect_names((Players){"UTF-8", "Zoë", "Lee"}, "ISO-8859-1", NULL, "read as the UTF-8");
    expect_names(PLAYERS[3], "UTF-16", NULL, "");
    expect_warning(PLAYERS[6], "ISO-8859-1", "but it looks like EUC-JP");
    expect_warning(PLAYERS[0], "EUC-JP", "meant nothing");
    expect_warning((Players){"UTF-8", "~{0W7=~}", "Lee"}, "HZ-GB-2312", "its encoding, HZ-GB-2312");
}

TEST(a_stray_byte_costs_only_itself)
{
    Loaded game = load_text("(;PB[井山裕太\xff]PW[山下敬吾])");
    assert_string_equal(game.position.info.players[BLACK], "井山裕太\ufffd");
    assert_non_null(strstr(buffer_text(&game.warnings), "1 byte meant nothing"));
    loaded_free(&game);
}

static void expect_record(const char *text, const char *wanted)
{
    Loaded game = load_text(text);
    Buffer saved = {0};
    sgf_write(game.position.record, &saved);
    size_t kept = 0;
    for (size_t i = 0; i < saved.size; i++)
        if (saved.data[i] != '\n')
            saved.data[kept++] = saved.data[i];
    buffer_truncate(&saved, kept);
    assert_string_equal(buffer_text(&saved) + strlen("(;FF[4]GM[1]CA[UTF-8]"), wanted);
    buffer_free(&saved);
    loaded_free(&game);
}

TEST(tygem_gib)
{
    expect_record("\\HS\r\n\\[GAMEGONGJE=5\\]\r\n\\[GAMEDATE=2020- 6-14- 1-26-14\\]\r\n"
                  "\\[GAMEWHITENAME=heron (2D)\\]\r\n\\[GAMEBLACKNAME=crane(1급)\\]\r\n"
                  "\\[GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:115,GONGJE:5\\]\r\n\\HE\r\n"
                  "\\GS\r\n2 1 0\r\n4 0 &4\r\nINI 0 1 3 &4 \r\nSTO 0 2 2 15 16 \r\nSKI 0 3\r\nSTO "
                  "0 4 2 0 1\r\n\\GE",
                  "SZ[19]KM[0.5]DT[2020-06-14]PW[heron]WR[2D]PB[crane]BR[1급]RE[W+11.5]HA[3]"
                  "AB[dp][pd][dd];W[pq];B[];W[ab])");
    expect_refusal("\\HS\n\\HE\n\\GS\nSTO 0 2 2 15",
                   "game:4: this STO line does not give a colour and a point");
    expect_refusal("\\HS\n\\[GAMEGONGJE=5\\]\n", "cut short");
}

TEST(wbaduk_ngf)
{
    expect_record(
        "Rated game\n13\nheron     7D*\ncrane   5D*\nserver\n0\n0\n6\n20170316 [09:51]\n5\n"
        "White wins by resign!\n3\nPMABBCDDC\nPMACWAAAA\nPMADBNBBN\n",
        "SZ[13]GN[Rated game]PW[heron]WR[7D*]PB[crane]BR[5D*]PC[server]KM[6.5]DT[2017-03-16]"
        "RE[W+R];B[bc];W[];B[ma])");
    expect_record(
        "GICup\nGIheron 初段\nGIcrane "
        "五段\nGI\nGI\nGI2006-9-5\nGI19\nGI2\nGI0\nGI0\nGI1\nPMABWBBBB\n",
        "SZ[19]GN[Cup]PW[heron]WR[初段]PB[crane]BR[五段]DT[2006-09-05]HA[2]AB[dp][pd]KM[0];W[aa])");
}

TEST(no_break_spaces_are_blanks)
{
    expect_record("Cup\n9\nheron\u00a07D\ncrane\u00a05D\nserver\n0\n0\n6\n20170316\n5\n"
                  "White\u00a0wins\u00a0by\u00a02.5\n1\nPMABBCDDC\n",
                  "SZ[9]GN[Cup]PW[heron]WR[7D]PB[crane]BR[5D]PC[server]KM[6.5]DT[2017-03-16]"
                  "RE[W+2.5];B[bc])");
}

TEST(pandanet_ugf)
{
    expect_record(
        "[Header]\nLang=UTF-8\nDate=2019/03/08,22:09:00\nSize=9\nHdcp=2,-5.50\nWinner=B,C\n"
        "CoordinateType=IGS\nPlayerB=crane,7d,,\nPlayerW=heron,8d,,\n"
        "[Data]\nCC,B1,0,0\nGG,B1,0,0\nAB,W1,1,0\nYA,B1,2,0\n[ReviewNode]\nNODE,1,0,0,0\n",
        "SZ[9]DT[2019-03-08]HA[2]KM[-5.5]RE[B+R]PB[crane]BR[7d]PW[heron]WR[8d]AB[cg][gc];W[ah];B[]"
        ")");
    expect_refusal("[Header]\nSize=52\n[Data]\n", "game:2: the board size is not from 2 to 25");
}

RUN_TESTS(cmocka_unit_test(each_game_is_read_as_it_declares),
          cmocka_unit_test(the_users_word_overrules_a_declaration_and_a_mark_overrules_both),
          cmocka_unit_test(a_guess_or_a_doubt_is_never_silent),
          cmocka_unit_test(a_stray_byte_costs_only_itself), cmocka_unit_test(tygem_gib),
          cmocka_unit_test(wbaduk_ngf), cmocka_unit_test(no_break_spaces_are_blanks),
          cmocka_unit_test(pandanet_ugf))
