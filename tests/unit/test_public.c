/* katachi.h, as an outside program uses it. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "compiler/emit/store_writer.h"
#include "runtime/base/parallel.h"
#include "runtime/katachi.h"
#include "tests/support/test.h"

typedef struct {
    char source[32], database[32];
} Files;

static bool compile_text(Files *files, const char *text, KatachiError *error)
{
    *files = (Files){"/tmp/katachi-XXXXXX.pat", "/tmp/katachi-XXXXXX"};
    FILE *file = fdopen(mkstemps(files->source, 4), "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0);
    close(mkstemp(files->database));
    bool ok = katachi_compile((const char *[]){files->source}, 1, files->database, error);
    unlink(files->source);
    return ok;
}

TEST(matches_appear_and_vanish_with_play_and_undo)
{
    Files files;
    REQUIRE(compile_text(
        &files, "pattern corner-atari { diagram {\n+----\n| O X\n| * ?\n} play * value 7 }", NULL));
    KatachiDatabase *database = katachi_database_open(files.database, NULL);
    unlink(files.database);
    KatachiBoard *board = katachi_board_new(9, 9, NULL);
    KatachiMatcher *matcher = database ? katachi_matcher_new(database, NULL) : NULL;
    REQUIRE(board && matcher);
    REQUIRE(katachi_board_play(board, KATACHI_WHITE, "A9", NULL));
    REQUIRE(katachi_board_play(board, KATACHI_BLACK, "B9", NULL));
    REQUIRE(katachi_matcher_update(matcher, board, NULL));
    const KatachiMatch *match = katachi_matcher_get(matcher, KATACHI_APPEARED, 0);
    REQUIRE(match && match->color == KATACHI_BLACK && match->value == 7);
    assert_string_equal(match->at, "A8");
    assert_string_equal(match->points, "A9 B9 A8");
    assert_null(katachi_matcher_get(matcher, KATACHI_APPEARED, 1));
    REQUIRE(katachi_board_undo(board) && katachi_matcher_update(matcher, board, NULL));
    assert_int_equal(katachi_matcher_count(matcher, KATACHI_VANISHED), 1);
    assert_int_equal(katachi_matcher_count(matcher, KATACHI_CURRENT), 0);
    katachi_matcher_free(matcher);
    katachi_board_free(board);
    katachi_database_close(database);
}

enum { THREADS = 4 };

typedef struct {
    KatachiDatabase *database;
    size_t counts[THREADS];
} Sharing;

/* Each job puts one more stone on its board than the one before. */
static bool count_matches(void *context, size_t index, int thread)
{
    static const char *const points[THREADS] = {"C3", "G7", "C7", "G3"};
    (void)thread;
    Sharing *sharing = context;
    KatachiBoard *board = katachi_board_new(9, 9, NULL);
    KatachiMatcher *matcher = katachi_matcher_new(sharing->database, NULL);
    bool ok = board && matcher;
    for (size_t i = 0; ok && i <= index; i++)
        ok = katachi_board_play(board, KATACHI_WHITE, points[i], NULL) &&
             katachi_matcher_update(matcher, board, NULL);
    sharing->counts[index] = ok ? katachi_matcher_count(matcher, KATACHI_CURRENT) : 0;
    katachi_matcher_free(matcher);
    katachi_board_free(board);
    return ok;
}

TEST(threads_share_a_database)
{
    Files files;
    REQUIRE(compile_text(&files, "pattern attach { diagram { Oa * } where not capture(a) }", NULL));
    Sharing sharing = {.database = katachi_database_open(files.database, NULL)};
    unlink(files.database);
    REQUIRE(sharing.database && parallel_run(THREADS, THREADS, count_matches, &sharing));
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(sharing.counts[i], 4 * (i + 1));
    katachi_database_close(sharing.database);
}

TEST(failures_name_their_cause)
{
    Files files;
    KatachiError error;
    assert_false(
        compile_text(&files, "pattern a { diagram {\n X *\n} where libs(b) == 2 }", &error));
    assert_non_null(strstr(error.message, ".pat:3:14: no point is labelled 'b'"));
    assert_null(katachi_database_open(files.database, &error));
    assert_non_null(strstr(error.message, "empty"));
    unlink(files.database);
    assert_null(katachi_board_new(26, 9, &error));
    assert_non_null(strstr(error.message, "26x9"));
    assert_null(katachi_board_load(files.source, -1, &error));
    assert_non_null(strstr(error.message, files.source));
    KatachiBoard *board = katachi_board_new(9, 9, NULL);
    assert_false(katachi_board_play(board, KATACHI_BLACK, "T19", &error));
    assert_string_equal(error.message, "Black cannot play T19: the point is off the board");
    katachi_board_free(board);
}

TEST(compiling_never_replaces_what_would_be_missed)
{
    Files files = {"/tmp/katachi-XXXXXX.pat", "/tmp/katachi-XXXXXX"};
    static const char TEXT[] = "pattern jump { diagram { X . * } }";
    const char *source = files.source;
    close(mkstemps(files.source, 4));
    close(mkstemp(files.database));
    REQUIRE(file_write(source, (Bytes){(const uint8_t *)TEXT, strlen(TEXT)}, NULL));
    KatachiError error;
    assert_false(katachi_compile(&source, 1, source, &error));
    assert_non_null(strstr(error.message, "the name of a source"));

    REQUIRE(file_write(files.database, (Bytes){(const uint8_t *)TEXT, strlen(TEXT)}, NULL));
    assert_false(katachi_compile(&source, 1, files.database, &error));
    assert_non_null(strstr(error.message, "not a pattern database"));

    StoreWriter writer;
    REQUIRE(store_writer_begin(&writer, &GAME_STORE, files.database, NULL) &&
            store_writer_commit(&writer, (Bytes){0}, &(uint64_t){0}, NULL));
    store_writer_end(&writer);
    assert_false(katachi_compile(&source, 1, files.database, &error));
    assert_non_null(strstr(error.message, "a game database"));
    assert_ptr_equal(store_kind_at(files.database), &GAME_STORE);
    unlink(files.source);
    unlink(files.database);
}

RUN_TESTS(cmocka_unit_test(compiling_never_replaces_what_would_be_missed),
          cmocka_unit_test(matches_appear_and_vanish_with_play_and_undo),
          cmocka_unit_test(threads_share_a_database), cmocka_unit_test(failures_name_their_cause))
