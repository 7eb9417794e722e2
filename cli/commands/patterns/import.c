#include "compiler/import/import.h"

#include <string.h>

#include "cli/options/destination.h"
#include "cli/output.h"
#include "dsl/syntax.h"
#include "runtime/base/encoding.h"
#include "runtime/base/file.h"

static void print_summary(const ImportSummary *summary)
{
    if (summary->ignored_classes)
        warnings_add(
            &STDERR_WARNINGS,
            "GNU Go also checks the move's safety or the stones' life in %zu pattern%s, by "
            "class letter; --classes makes conditions of that",
            summary->ignored_classes, plural(summary->ignored_classes));
    fprintf(stderr, "%zu enabled, %zu disabled, %zu left out\n", summary->enabled,
            summary->disabled, summary->malformed);
}

static ExitStatus run(const Arguments *arguments)
{
    const char *path = arguments->operands[0];
    Buffer text = {0};
    Buffer out = {0};
    ImportSummary summary;
    Error error;
    bool ok = file_read(path, LARGEST_IMPORT, &text, &error) &&
              (encoding_to_utf8(&text, option_text(arguments, "encoding", NULL),
                                file_display_name(path), &STDERR_WARNINGS) ||
               FAIL_MEMORY(&error)) &&
              (strlen(buffer_text(&text)) == text.size ||
               FAIL(&error, "%s: it is not a text file", file_display_name(path)));
    unify_line_ends(&text);
    ImportOptions options = {file_display_name(path), buffer_text(&text),
                             option_given(arguments, "classes")};
    ok = ok && import_gnugo(&options, &out, &summary, &STDERR_WARNINGS, &error) &&
         destination_write(arguments, &out, &error);
    if (ok)
        print_summary(&summary);
    buffer_free(&text);
    buffer_free(&out);
    return !ok ? report_error(&error) : summary.malformed ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command import_command = {
    .name = "import",
    .operands = "FILE.db",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print a GNU Go pattern file in Katachi's language",
    .description =
        "Labels, values and constraints come over. A pattern whose constraint cannot be\n"
        "translated is reported, and is printed disabled.",
    .examples = "katachi import patterns.db -o gnugo.pat",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "FILE", "write it there, not to standard output",
             .letter = 'o'},
            {"classes", .help = "make conditions of the class letters s, n, O, o, X and x"},
            OPTION_ENCODING,
            {0},
        },
    .run = run,
};
