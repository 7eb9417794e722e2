#include "compiler/compile.h"

#include <string.h>

#include "cli/options/destination.h"
#include "cli/output.h"
#include "cli/views/diagnostics.h"
#include "compiler/check/warnings.h"
#include "compiler/emit/database_writer.h"
#include "runtime/base/file.h"

static const char *const STAGES[] = {"", "syntax", "tables", "orientations", "automaton"};

static void print_size(size_t bytes)
{
    if (bytes < 1000000)
        printf("%.1f kB", (double)bytes / 1e3);
    else
        printf("%.1f MB", (double)bytes / 1e6);
}

static void print_counts(const SegmentSummary *summary)
{
    if (summary->patterns || summary->states)
        printf("%zu pattern%s, %zu orientation%s, %zu state%s, ", summary->patterns,
               plural(summary->patterns), summary->orientations, plural(summary->orientations),
               summary->states, plural(summary->states));
    if (summary->positions)
        printf("%zu joseki position%s, ", summary->positions, plural(summary->positions));
    print_size(summary->size);
    puts(summary->reused ? " (unchanged)" : "");
}

static void print_summary(const Compilation *compilation, const char *path, size_t size, bool json)
{
    SegmentSummary total = {.size = size};
    for (size_t i = 0; i < compilation->summaries.count; i++) {
        const SegmentSummary *summary = &compilation->summaries.items[i];
        total.patterns += summary->patterns;
        total.orientations += summary->orientations;
        total.positions += summary->positions;
        total.states += summary->states;
        if (!json && compilation->summaries.count > 1) {
            printf("  %-9s ", summary->name);
            print_counts(summary);
        }
    }
    if (json) {
        json_print_line(json_pack("{s:o, s:I, s:I, s:I, s:I}", "database", json_text(path),
                                  "patterns", (json_int_t)total.patterns, "orientations",
                                  (json_int_t)total.orientations, "states",
                                  (json_int_t)total.states, "size", (json_int_t)size));
        return;
    }
    print_text(stdout, path);
    fputs(": ", stdout);
    print_counts(&total);
}

static ExitStatus compile_and_write(const CompileOptions *options, bool json)
{
    Compilation compilation;
    ExitStatus status = compile(options, &compilation) ? EXIT_DONE : EXIT_BAD_INPUT;
    print_diagnostics(&compilation.diagnostics);
    for (size_t i = 0; json && i < compilation.diagnostics.list.count; i++)
        json_print_line(json_diagnostic(&compilation.diagnostics.list.items[i]));
    fputs(buffer_text(&compilation.dump), stdout);
    if (status == EXIT_DONE && options->previous) {
        Error error;
        size_t size = 0;
        if (database_write(options->previous, compilation.images.items, compilation.images.count,
                           &size, &error))
            print_summary(&compilation, options->previous, size, json);
        else
            status = report_error(&error);
    }
    compilation_free(&compilation);
    return status;
}

static ExitStatus refuse_warning(const Arguments *arguments, const char *name)
{
    ExitStatus status = usage_error(arguments->command, "there is no warning named '%s'", name);
    for (int kind = 0; kind < WARNING_COUNT; kind++)
        fprintf(stderr, "  %-16s %s\n", WARNINGS[kind].name, WARNINGS[kind].meaning);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    CompileOptions options = {
        .paths = arguments->operands,
        .path_count = (size_t)arguments->operand_count,
        .previous = option_text(arguments, "output", NULL),
        .encoding = option_text(arguments, "encoding", NULL),
        .strict = option_given(arguments, "strict"),
        .is_standard = option_given(arguments, "standard"),
    };
    for (size_t stage = 0; stage < COUNT_OF(STAGES); stage++)
        if (strcmp(option_text(arguments, "dump", ""), STAGES[stage]) == 0)
            options.dump = (DumpStage)stage;
    const char *name = NULL;
    for (int i = 0; (name = option_nth(arguments, "allow", i)); i++) {
        bool all = strcmp(name, "all") == 0;
        if (!all && warning_by_name(name) == WARNING_COUNT)
            return refuse_warning(arguments, name);
        options.silenced |= all ? ~0U : 1U << warning_by_name(name);
    }
    if (!options.previous && !options.dump && !option_given(arguments, "check"))
        return usage_error(arguments->command, "name the database to write with -o FILE");
    if (options.previous &&
        (path_ends_with(options.previous, ".pat") || path_ends_with(options.previous, ".sgf")))
        return usage_error(arguments->command, "-o names the database to write, not a source");
    if (option_given(arguments, "check"))
        options.previous = NULL;
    else if (destination_is_stdout(arguments))
        return usage_error(arguments->command, "a database is a file, so -o cannot be '-'");
    Error error;
    if (options.previous &&
        !database_may_replace(options.previous, options.paths, options.path_count, &error))
        return report_error(&error);
    return compile_and_write(&options, option_given(arguments, "json"));
}

const Command compile_command = {
    .name = "compile",
    .operands = "SOURCE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Compile pattern files and folders into a database",
    .description =
        "Reports every error in one run. The old database stays whole unless all is well,\n"
        "and its unchanged segments are reused. The warnings are duplicate, shadowed,\n"
        "contradiction, never-matches, unused-label, large-automaton and bad-record.\n"
        "An SGF file is compiled as a tree of joseki.",
    .examples = "katachi compile tesuji.pat -o tesuji.kdb\n"
                "katachi compile patterns --check --strict",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "DB", "the database to write", .letter = 'o'},
            {"check", .help = "report errors and warnings, and write nothing"},
            {"strict", .help = "fail if there is a warning"},
            {"standard", .help = "make the standard database, which other files can borrow from"},
            {"allow", OPTION_TEXT, "WARNING",
             .help = "silence this warning, or 'all' (may be repeated)"},
            {"dump", OPTION_CHOICE, "syntax|tables|orientations|automaton",
             .help = "print this stage"},
            OPTION_ENCODING,
            OPTION_JSON,
            {0},
        },
    .run = run,
};
