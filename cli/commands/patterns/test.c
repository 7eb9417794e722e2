#include "cli/options/selection.h"
#include "cli/options/sources.h"
#include "cli/output.h"
#include "cli/views/diagnosis.h"
#include "runtime/engine/analyst.h"
#include "runtime/study/examples.h"

typedef struct {
    const Compilation *compilation;
    const char *segment;
    const Predicates *predicates;
    bool json;
    size_t patterns, untested, passed, failed, claims;
    Error error;
} Testing;

static void print_claim(const ExampleResult *result)
{
    printf("it fires, but the reader %s '%s",
           result->outcome == EXAMPLE_REFUTED ? "refutes" : "cannot confirm",
           purpose_name((PurposeKind)result->claim.kind));
    for (int i = 0; i < MOST_PURPOSE_LABELS && result->claim.labels[i]; i++)
        printf(" %s", label_name(result->claim.labels[i]).text);
    puts("'");
    print_line_of_play(result->position.board, &result->line, &result->position.shown);
}

static void print_failure(const ExampleResult *result, const Example *example, const char *path)
{
    const Match *match = &result->diagnosis.nearest;
    const Board *board = result->position.board;
    print_text(stdout, path);
    printf(":%u: %sfailed:%s ", example->line, style(stdout, STYLE_RED),
           style(stdout, STYLE_PLAIN));
    print_text(stdout, match_name(match));
    printf(", %sexample%s", example->is_counterexample ? "counter" : "",
           example->title ? " \"" : "");
    print_text(stdout, table_text(match->table, example->title));
    fputs(example->title ? "\": " : ": ", stdout);
    if (result->outcome == EXAMPLE_REFUTED || result->outcome == EXAMPLE_UNCONFIRMED) {
        print_claim(result);
    } else {
        if (result->outcome == EXAMPLE_ILLEGAL)
            printf("it fires, but %s\n",
                   legality_text(board_check(board, match->placement.color, match->at)));
        else
            puts(result->outcome == EXAMPLE_FIRES ? "it fires, and should not"
                                                  : "it does not fire");
        print_diagnosis(&result->diagnosis, board, &result->position.shown);
    }
    putchar('\n');
}

static bool test_pattern(void *context, const PatternTable *table, const Pattern *pattern)
{
    Testing *testing = context;
    size_t count = pattern->flags & PATTERN_ENABLED ? list_count(table, pattern->examples) : 0;
    testing->patterns += count > 0;
    testing->untested += count == 0 && !pattern->count;
    for (size_t i = 0; i < count; i++) {
        const Example *example = pattern_example(table, pattern, i);
        const char *path = table_text(table, pattern->file);
        if (testing->compilation->build)
            path = compilation_path(testing->compilation, testing->segment, path);
        ExampleResult result;
        if (!example_run(table, pattern, example, testing->predicates, &result, &testing->error))
            return false;
        *(result.outcome == EXAMPLE_PASSED ? &testing->passed : &testing->failed) += 1;
        testing->claims += (size_t)result.claims_confirmed;
        if (testing->json)
            json_print_line(json_example(&result, example, path));
        else if (result.outcome != EXAMPLE_PASSED)
            print_failure(&result, example, path);
        example_result_free(&result);
    }
    return true;
}

static bool test_segment(Testing *testing, Library *library, FinderOptions options)
{
    options.segments = (const char *const[]){testing->segment, NULL};
    Finder *finder = finder_new(library, NULL, &options, &testing->error);
    bool ok = finder && finder_each_pattern(finder, test_pattern, testing);
    finder_free(finder);
    return ok;
}

static void print_totals(const Testing *testing)
{
    size_t total = testing->passed + testing->failed;
    printf("%zu example%s of %zu pattern%s: %zu passed, %zu failed.", total, plural(total),
           testing->patterns, plural(testing->patterns), testing->passed, testing->failed);
    if (testing->claims)
        printf(" The reader confirmed %zu claim%s.", testing->claims, plural(testing->claims));
    if (testing->untested)
        printf(" Not tested: %zu pattern%s.", testing->untested, plural(testing->untested));
    putchar('\n');
}

static ExitStatus run(const Arguments *arguments)
{
    OpenSources sources;
    Testing testing = {.compilation = &sources.compilation,
                       .json = option_given(arguments, "json")};
    FinderOptions options = selection_options(arguments);
    Analyst *analyst = NULL;
    bool ok = sources_open(&sources, arguments->operands, (size_t)arguments->operand_count,
                           &testing.error) &&
              selection_check(arguments, EVERY_SEGMENT, sources.library, &testing.error) &&
              (analyst = analyst_new(sources.library, NULL, 0, &testing.error));
    for (const char *const *segment = EVERY_SEGMENT; ok && *segment; segment++) {
        testing.segment = *segment;
        testing.predicates = &analyst->predicates;
        ok = test_segment(&testing, sources.library, options);
    }
    if (ok && !testing.json)
        print_totals(&testing);
    analyst_free(analyst);
    sources_close(&sources);
    return !ok ? report_error(&testing.error) : testing.failed ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command test_command = {
    .name = "test",
    .operands = "SOURCE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Run the examples and counterexamples of pattern files",
    .description = "An example must fire, and the reader must confirm what its pattern claims.\n"
                   "A counterexample must not fire. The exit status is 1 if one fails.",
    .examples = "katachi test tesuji.pat\nkatachi test patterns --name 'ladder*'",
    .options = (const Option[]){OPTION_NAME, OPTION_TAG, OPTION_JSON, {0}},
    .run = run,
};
