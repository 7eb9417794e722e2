#include <string.h>

#include "cli/output.h"
#include "cli/views/diagnostics.h"
#include "compiler/sources.h"
#include "dsl/format.h"
#include "runtime/base/file.h"
#include "runtime/base/utf8.h"

static bool is_pattern_file(const char *path)
{
    return path_ends_with(path, ".pat");
}

/* A warning means that decoding lost some bytes, and then the file must not be written back. */
static bool format_text(const char *path, const Buffer *saved, Buffer *formatted)
{
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    path = file_display_name(path);
    buffer_add(&text, saved->data, saved->size);
    bool ok = source_decode(&text, path, NULL, &diagnostics);
    /* A guess can be shown, but not a text in which bytes were lost. */
    ok = ok && !(diagnostics.warnings && strstr(buffer_text(&text), "\ufffd")) &&
         source_format(&(Source){path, buffer_text(&text), text.size}, formatted, &diagnostics);
    diagnostics_sort(&diagnostics);
    print_diagnostics(&diagnostics);
    diagnostics_free(&diagnostics);
    buffer_free(&text);
    return ok;
}

static bool encoding_is_guessed(const Buffer *saved)
{
    const char *text = buffer_text(saved);
    bool is_utf16 = strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0;
    return !is_utf16 &&
           (utf8_valid_length(text, saved->size) < saved->size || strstr(text, "\033$"));
}

static ExitStatus deliver(const char *path, const Buffer *saved, const Buffer *formatted,
                          bool check)
{
    Error error;
    if (!check && strcmp(path, "-") == 0) {
        fputs(buffer_text(formatted), stdout);
        return EXIT_DONE;
    }
    if (saved->size == formatted->size && strcmp(buffer_text(saved), buffer_text(formatted)) == 0)
        return EXIT_DONE;
    if (!check && encoding_is_guessed(saved)) {
        error_format(&error,
                     "%s: it is not UTF-8, and a wrong guess at its encoding would spoil its text; "
                     "save it as UTF-8, or use 'katachi fmt - <FILE'",
                     path);
        return report_error(&error);
    }
    if (!check && !file_write(path, buffer_bytes(formatted), &error))
        return report_error(&error);
    print_text(stdout, file_display_name(path));
    puts(check ? ": not formatted" : ": formatted");
    return check ? EXIT_BAD_INPUT : EXIT_DONE;
}

static ExitStatus format_file(const char *path, bool check)
{
    Buffer saved = {0};
    Buffer formatted = {0};
    Error error;
    ExitStatus status = !file_read(path, LARGEST_SOURCE, &saved, &error) ? report_error(&error)
                        : !format_text(path, &saved, &formatted)
                            ? EXIT_BAD_INPUT
                            : deliver(path, &saved, &formatted, check);
    buffer_free(&saved);
    buffer_free(&formatted);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    ExitStatus status = EXIT_DONE;
    Paths paths = {0};
    Error error;
    for (int i = 0; i < arguments->operand_count; i++)
        if (!paths_collect(&paths, arguments->operands[i], is_pattern_file, &error))
            status = report_error(&error);
    for (size_t i = 0; i < paths.count; i++)
        if (format_file(paths.items[i], option_given(arguments, "check")) != EXIT_DONE)
            status = EXIT_BAD_INPUT;
    paths_free(&paths);
    return status;
}

const Command fmt_command = {
    .name = "fmt",
    .operands = "SOURCE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Align the diagrams of pattern files, and indent them",
    .description =
        "Rewrites each file in place, as UTF-8, and keeps its comments and line breaks.\n"
        "A file with a syntax error is left alone. '-' formats standard input to\n"
        "standard output.",
    .examples = "katachi fmt tesuji.pat\n"
                "katachi fmt --check patterns",
    .options =
        (const Option[]){
            {"check", .help = "change nothing, and fail if a file is not formatted"},
            {0},
        },
    .run = run,
};
