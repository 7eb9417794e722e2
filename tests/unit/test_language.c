/* Pattern text as people type it, the formatter, and the language's limits. */
#include <string.h>

#include "compiler/emit/picture_text.h"
#include "dsl/format.h"
#include "runtime/base/random.h"
#include "tests/support/compiled.h"
#include "tests/support/test.h"

static Buffer tables_of(const char *text)
{
    Compilation compilation;
    if (!compile_text(text, DUMP_TABLES, &compilation))
        fail_msg("%s\n%s", text, compilation.diagnostics.list.items[0].message);
    Buffer dump = compilation.dump;
    compilation.dump = (Buffer){0};
    compilation_free(&compilation);
    return dump;
}

static Buffer formatted(const char *text)
{
    Buffer out = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(source_format(&(Source){"test.pat", text, strlen(text)}, &out, &diagnostics));
    diagnostics_free(&diagnostics);
    return out;
}

/* They compile alike, and still do once `typed` is formatted, which a second time changes nothing.
 */
static void assert_same(const char *clean, const char *typed)
{
    Buffer wanted = tables_of(clean);
    Buffer got = tables_of(typed);
    assert_string_equal(got.data, wanted.data);
    if (!strchr(typed, '\r')) {
        Buffer once = formatted(typed);
        Buffer twice = formatted(once.data);
        assert_string_equal(twice.data, once.data);
        buffer_free(&got);
        got = tables_of(once.data);
        assert_string_equal(got.data, wanted.data);
        buffer_free(&once);
        buffer_free(&twice);
    }
    buffer_free(&wanted);
    buffer_free(&got);
}

static void assert_refused(const char *text, const char *cause)
{
    Compilation compilation;
    assert_false(compile_text(text, DUMP_NOTHING, &compilation));
    Buffer messages = {0};
    diagnostics_format(&compilation.diagnostics, false, &messages);
    if (!strstr(buffer_text(&messages), cause))
        fail_msg("no '%s' in %.2000s", cause, buffer_text(&messages));
    buffer_free(&messages);
    compilation_free(&compilation);
}

#define PATTERN(rows, rest) "pattern p { diagram {\n" rows "}" rest "}"

TEST(diagrams_as_people_type_them)
{
    static const char CLEAN[] = PATTERN("+------\n| . X O\n| . * o\n", "");
    static const char *const TYPED[] = {
        PATTERN("+-\r\n| . X O\r\n| . * o\r\n", "\r\n"),
        PATTERN("+-\r| . X O\r| . * o\r", ""),
        "\ufeff" PATTERN("\t+---\n\t|\t.\tX\tO\t\n\n|  ,  *  o", ""),
        PATTERN("\u00a0+\n\u00a0|\u00a0.\u00a0X\u00a0O\n\u3000|\u3000.\u3000*\u3000o\n", "\u3000"),
        PATTERN("+---\n|.XO\n|.*o\n", ""),
        PATTERN("┌───\n│ · Ｘ Ｏ\n│ ． ＊ o\n", ""),
        PATTERN("+ — – -\n# a comment { with } braces\n| . X O\n| . * o\n", "# and one here\n"),
        PATTERN("     A B C\n   +------\n19 | . X O\n18 | . * o\n", ""),
        PATTERN("   +------\n19 | . X O 19\n18 | . * o 18\n     A B C\n", ""),
        PATTERN("+---\n19 |.XO\n18 |.*o\n", ""),
    };
    for (size_t i = 0; i < COUNT_OF(TYPED); i++)
        assert_same(CLEAN, TYPED[i]);
}

TEST(coordinates_are_told_from_moves)
{
    static const char CLEAN[] = PATTERN(". X\n. O\nX .\n* .\n", "");
    assert_same(CLEAN, PATTERN("4 . X\n3 . O\n2 X .\n1 * .\n", ""));
    assert_same(CLEAN, PATTERN("  H J\n9 . X\n8 . O\n7 X .\n6 * .\n", ""));
    assert_same(PATTERN("X 1 |\nO 2 |\n", "play 1"), PATTERN("X * |\nO 2 |\n", "play * then 2"));
    assert_same(PATTERN("5 X .\n4 O .\n3 1 .\n2 X .\n", "play 1"),
                PATTERN("5 X .\n4 O .\n3 * .\n2 X .\nfirst X\n", "play * then 2, 3, 4, 5"));
    assert_same(PATTERN("4 X\n3 O\n2 O\n1 X\nfirst X\n", "play 1"),
                PATTERN("4 X\n3 O\n2 O\n* X\n", "play * then 2, 3, 4"));
    assert_same(PATTERN("1 |\n2 |\n", "play 1"), PATTERN("* |\n2 |\n", "play * then 2"));
}

TEST(texts_and_names)
{
    static const char CLEAN[] = PATTERN("X *", "title \"ゲタ 枷 장문\"");
    assert_same(CLEAN, PATTERN("X *", "title “ゲタ 枷 장문”"));
    assert_same(CLEAN, PATTERN("X *", "title „ゲタ 枷 장문“"));
    assert_same(CLEAN, PATTERN("X *", "title \"ゲタ 枷 장문”\n"));
    assert_same(CLEAN, PATTERN("X *", "title \"ゲタ\"\n \"枷 \" \"장문\""));
    Buffer dump = tables_of("pattern pattern { title \"a “b” \\\"c\\\" # d\" diagram { X }\n"
                            "tags play, joseki, X, a overrides x }\n"
                            "pattern x { diagram { O } } pattern diagram-2- { diagram { . } }");
    assert_non_null(strstr(dump.data, "title a “b” \"c\" # d\n  tag play\n  tag joseki\n  tag X"));
    buffer_free(&dump);
}

TEST(pasted_diagrams)
{
    static const char CLEAN[] = PATTERN("---+\nX * a |\n. O 2 |\n", "play * then 2 cuts a");
    assert_same(CLEAN, PATTERN("$$B A title\n$$ ----\n$$ X 1 a |\n$$ , O 2 |\n", "play 1 cuts a"));
    assert_same(CLEAN, PATTERN("$$Wc9\n$$ --+\n$$O1a|\n$$.X2|\n$$ {AR a 1}\n$$ [a|link]\n",
                               "play 1 cuts a"));
    assert_same(CLEAN,
                PATTERN("$$ White to play\n$$ ---\n$$ _ X 1 a |\n$$ _ . O 2 |\n", "play 1 cuts a"));
    assert_same(PATTERN("X 19 20\n", "play 19"), PATTERN("$$Bm11\n$$ X 9 0\n", "play 19"));
    assert_same(PATTERN("X *\n", "play *"), PATTERN("O 1\nfirst O\n", "play 1"));
}

TEST(captions_name_points)
{
    assert_same(PATTERN("X * 2 Oa\n",
                        "where after(*, 2, tenuki, *) libs(a) > 0 play * then 2, tenuki, *, a"),
                PATTERN("X 1 2 Oa\n3 tenuki, 4 at 1\n5 at a\n",
                        "where after(1, 2, 3, 4) libs(5) > 0 play 1"));
    assert_refused(PATTERN("X 1\n2 at b\n", ""), "names no point");
    assert_refused(PATTERN("X 1\n2 tenuki\n", "where libs(2) > 0"), "is tenuki");
    assert_refused(PATTERN("X 1 2\n", "play 2"), "must be the first");
}

TEST(what_cannot_be_guessed_is_named)
{
    assert_refused(PATTERN(".Oa.\nXXXX\n", ""), "without blanks, 'Oa' may be one cell or two");
    assert_refused(PATTERN("● ○\n", ""), "'●' is not a cell");
    assert_refused(PATTERN("W X\nX *\n", ""), "neither cells nor");
    assert_refused(PATTERN("X . . .\nA B C D\nX * . .\n", ""), "neither cells nor");
    assert_refused(PATTERN("X 0\n", ""), "that is a zero");
    assert_refused(PATTERN("X *", "title 「ゲタ」"), "U+300C");
    assert_refused("pattern ゲタ { diagram { X } }", "a title may hold any text");
    assert_refused("include \"other.pat\"", "only a file can include");
    assert_refused("segment guides " PATTERN("Oa *", "tags capture where ladder(a)"),
                   "needs reading");
    assert_refused("segment guides " PATTERN("O *", ""), "has no tag");
}

static void assert_repeated_refused(const char *start, const char *piece, int count,
                                    const char *end, const char *cause)
{
    Buffer text = {0};
    buffer_add_text(&text, start);
    for (int i = 0; i < count; i++)
        buffer_add_text(&text, piece);
    buffer_add_text(&text, end);
    assert_refused(text.data, cause);
    buffer_free(&text);
}

TEST(limits)
{
    static const char WHERE[] = "pattern p { diagram { Oa * } where ";
    assert_repeated_refused(WHERE, "(", 100000, "", "nested too deeply");
    assert_repeated_refused(WHERE, "not ", 200, "true }", "too large");
    assert_repeated_refused(WHERE, "1 + ", 100000, "1 > 0 }", "too large");
    assert_repeated_refused(WHERE, "true and ", 5000, "true }", "too large");
    assert_repeated_refused("pattern p { diagram { Oa * } where after(", "tenuki, ", 9000,
                            "*) true }", "too large");
    assert_repeated_refused(WHERE, "kill(a) or ", 60, "true }", "too much reading");
    assert_repeated_refused("pattern p { diagram { ", "X ", 26, "} }", "largest board");
    assert_repeated_refused("pattern p { diagram { ", "X\n", 100000, "} }", "largest board");
    assert_repeated_refused("pattern p { ", "diagram { X }", 300, "}", "more diagrams");
    assert_repeated_refused("pattern ", "a", 300, " { diagram { X } }", "longer than the limit");
    assert_repeated_refused("pattern p { diagram { X } title ", "\"word\" ", 5000, "}",
                            "longer than the limit");
    assert_repeated_refused("", "{", 100000, "", "nested deeper");
    assert_repeated_refused("", "pattern p {}\n", 3000, "", "more\n");

    Buffer text = {0};
    buffer_add_text(&text, "condition c0 = true\n");
    for (int i = 1; i < 60; i++)
        buffer_printf(&text, "condition c%d = c%d and c%d\n", i, i - 1, i - 1);
    assert_refused(text.data, "too large");
    buffer_free(&text);
}

static Cell random_cell(Random *random)
{
    static const uint8_t ACCEPTS[] = {1, 1, 2, 3, 4, 5, 7, 10, 11, 12, 13, 15};
    uint8_t accepts = ACCEPTS[random_below(random, (int)COUNT_OF(ACCEPTS))];
    return (Cell){accepts, (uint8_t)(random_below(random, 4) ? 0 : 'a' + random_below(random, 10))};
}

/* What picture_write draws compiles to the same picture, and is as the formatter would leave it. */
TEST(random_pictures_survive_the_round_trip)
{
    Random random = {7};
    for (int round = 0; round < 300; round++) {
        Cell cells[MAX_BOARD_AREA];
        Picture picture = {1 + random_below(&random, 5), 1 + random_below(&random, 5),
                           (unsigned)random_below(&random, 16), cells};
        int area = picture.width * picture.height;
        for (int i = 0; i < area; i++)
            cells[i] = random_cell(&random);
        cells[random_below(&random, area)] = (Cell){ACCEPT_EMPTY, LABEL_MOVE};
        Buffer text = {0};
        buffer_add_text(&text, "pattern p {\n  diagram {\n");
        picture_write(&picture, 4, &text);
        buffer_add_text(&text, "  }\n}\n");

        Compilation compilation;
        PatternTable table;
        if (!compile_text(text.data, DUMP_NOTHING, &compilation))
            fail_msg("%s", text.data);
        REQUIRE(pattern_table_open(&table, compiled_tables(&compilation)));
        Picture compiled = diagram_picture(&table, 0);
        assert_true(picture_hash(&compiled, true) == picture_hash(&picture, true));
        Buffer again = formatted(text.data);
        assert_string_equal(again.data, text.data);
        buffer_free(&again);
        buffer_free(&text);
        compilation_free(&compilation);
    }
}

RUN_TESTS(cmocka_unit_test(diagrams_as_people_type_them),
          cmocka_unit_test(coordinates_are_told_from_moves), cmocka_unit_test(texts_and_names),
          cmocka_unit_test(pasted_diagrams), cmocka_unit_test(captions_name_points),
          cmocka_unit_test(what_cannot_be_guessed_is_named), cmocka_unit_test(limits),
          cmocka_unit_test(random_pictures_survive_the_round_trip))
