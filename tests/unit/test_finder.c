/* The finder, with conditions and overrides, agrees with trying every placement in turn. */
#include "compiler/compile.h"
#include "runtime/study/diagnosis.h"
#include "runtime/study/naming.h"
#include "tests/support/test.h"

static const char SOURCE[] =
    "pattern contact { diagram {\n O *\n } }\n"
    "pattern atari { diagram {\n Oa *\n } where libs(a) == 2 overrides contact\n"
    "  play * urgency 10 }\n"
    "pattern hane { diagram {\n ? *\n X O\n } overrides contact }\n"
    "pattern throw-in { tags tesuji diagram {\n O~ * O\n ~ O ?\n } where legal(*) }\n"
    "pattern crawl { diagram {\n X *\n ---\n } diagram {\n X *\n . .\n ---\n } }\n"
    "pattern switched-off { disabled diagram {\n X *\n } overrides crawl }\n";

static Library *compile_source(void)
{
    Compilation compilation;
    REQUIRE(
        compile(&(CompileOptions){.texts = &(SourceText){"sample.pat", SOURCE}, .text_count = 1},
                &compilation));
    Library *library =
        library_from_images(compilation.images.items, compilation.images.count, NULL, NULL);
    compilation_free(&compilation);
    REQUIRE(library);
    return library;
}

typedef struct {
    Board *board;
    const Matches *matches;
    size_t verdicts[VERDICT_FIRES + 1];
} DiagnosisComparison;

static bool was_found(const Matches *matches, const Pattern *pattern, Move move)
{
    for (const Match *match = matches->items; match < matches->items + matches->count; match++)
        if (match->pattern == pattern && match->at == move.point &&
            match->placement.color == move.color)
            return true;
    return false;
}

static bool compare_pattern(void *context, const PatternTable *table, const Pattern *pattern)
{
    DiagnosisComparison *comparison = context;
    FOR_EACH_POINT (point, comparison->board->size) {
        for (Color color = BLACK; color <= WHITE; color++) {
            Diagnosis diagnosis;
            diagnose((DiagnosisQuery){table, pattern, point, color}, comparison->board, NULL,
                     &diagnosis);
            assert_int_equal(diagnosis.verdict == VERDICT_FIRES,
                             was_found(comparison->matches, pattern, (Move){color, point}));
            comparison->verdicts[diagnosis.verdict]++;
            diagnosis_free(&diagnosis);
        }
    }
    return true;
}

TEST(the_finder_agrees_with_a_diagnosis_of_every_point)
{
    Library *library = compile_source();
    Finder *finder = finder_new(library, NULL, NULL, NULL);
    Matches matches = {0};
    DiagnosisComparison comparison = {board_new((BoardSize){6, 5}), &matches, {0}};
    Board *board = comparison.board;
    REQUIRE(finder && board);
    Random random = {1};
    for (int move = 0; move < 50; move++) {
        board_play(board, board->state.to_move, random_move(board, board->state.to_move, &random));
        size_t count = 0;
        REQUIRE(finder_find(finder, board, NULL, &matches) &&
                finder_count(finder, board, NULL, &count));
        assert_int_equal(count, matches.count);
        finder_each_pattern(finder, compare_pattern, &comparison);
    }
    for (MatchVerdict verdict = VERDICT_WRONG_SHAPE; verdict <= VERDICT_FIRES; verdict++)
        assert_true(verdict == VERDICT_CONDITION_UNKNOWN || comparison.verdicts[verdict] > 0);
    VECTOR_FREE(&matches);
    board_free(board);
    finder_free(finder);
    library_close(library);
}

TEST(a_move_is_named_tesuji_first_then_by_urgency)
{
    Library *library = compile_source();
    Finder *finder = finder_new(library, NULL, NULL, NULL);
    Drawn drawn = draw_board(". . . . . .\n"
                             ". . X X . .\n"
                             ". . O O X .\n"
                             ". O * O X .\n"
                             ". . . X . .\n"
                             ". . . . . .");
    Matches names = {0};
    REQUIRE(finder && name_move(finder, drawn.board, (Move){BLACK, drawn.marks['*']}, &names));
    REQUIRE(names.count == 3);
    assert_string_equal(match_name(&names.items[0]), "throw-in");
    assert_string_equal(match_name(&names.items[1]), "atari");
    assert_string_equal(match_name(&names.items[2]), "hane");
    VECTOR_FREE(&names);
    board_free(drawn.board);
    finder_free(finder);
    library_close(library);
}

RUN_TESTS(cmocka_unit_test(the_finder_agrees_with_a_diagnosis_of_every_point),
          cmocka_unit_test(a_move_is_named_tesuji_first_then_by_urgency))
