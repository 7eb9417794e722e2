#include "cli/output.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runtime/base/clock.h"
#include "runtime/base/file.h"
#include "runtime/base/utf8.h"

void print_text(FILE *stream, const char *text)
{
    Buffer safe = {0};
    utf8_add_printable(&safe, text);
    fputs(buffer_text(&safe), stream);
    buffer_free(&safe);
}

bool print_document(Bytes text)
{
    Buffer safe = {0};
    utf8_add_printable_lines(&safe, text);
    fwrite(buffer_text(&safe), 1, safe.size, stdout);
    bool ok = !safe.failed;
    buffer_free(&safe);
    return ok;
}

bool write_result(const char *path, const Buffer *result, Error *error)
{
    if (result->failed)
        return FAIL_MEMORY(error);
    if (path && strcmp(path, "-") != 0)
        return file_write(path, buffer_bytes(result), error);
    return print_document(buffer_bytes(result)) || FAIL_MEMORY(error);
}

bool wants_color(FILE *stream)
{
    const char *refused = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(refused && *refused) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(fileno(stream));
}

const char *style(FILE *stream, Style which)
{
    static const char *const sequences[] = {
        [STYLE_PLAIN] = "\033[0m",  [STYLE_BOLD] = "\033[1m",     [STYLE_DIM] = "\033[2m",
        [STYLE_RED] = "\033[1;31m", [STYLE_GREEN] = "\033[1;32m", [STYLE_YELLOW] = "\033[1;33m",
    };
    return wants_color(stream) ? sequences[which] : "";
}

static void report(const char *kind, Style color, const char *message)
{
    flockfile(stderr);
    fprintf(stderr, "katachi: %s%s:%s ", style(stderr, color), kind, style(stderr, STYLE_PLAIN));
    print_text(stderr, message);
    fputc('\n', stderr);
    funlockfile(stderr);
}

ExitStatus report_error(const Error *error)
{
    report("error", STYLE_RED, error->message);
    return EXIT_BAD_INPUT;
}

static void report_warning(void *context, const char *message)
{
    (void)context;
    report("warning", STYLE_YELLOW, message);
}

const Warnings STDERR_WARNINGS = {.report = report_warning};

static bool draw_progress(void *context, const char *stage, size_t done, size_t total)
{
    static const char filled[] = "##############################";
    enum { WIDTH = sizeof filled - 1 };
    ProgressBar *bar = context;
    double waited = wall_seconds() - bar->shown_at;
    if (waited < 0.2 || (waited < 5 && !isatty(STDERR_FILENO)))
        return true;
    progress_bar_clear(bar);
    bar->shown_at += waited;
    bar->drawn = isatty(STDERR_FILENO);
    if (total)
        fprintf(stderr, "%s [%-*.*s] %zu of %zu", stage, WIDTH,
                (int)(WIDTH * MIN(done, total) / total), filled, done, total);
    else
        fprintf(stderr, "%s: %zu", stage, done);
    if (!bar->drawn)
        fputc('\n', stderr);
    return true;
}

void progress_bar_start(ProgressBar *bar)
{
    *bar = (ProgressBar){.progress = {draw_progress, bar}, .shown_at = wall_seconds()};
}

void progress_bar_clear(ProgressBar *bar)
{
    if (bar->drawn)
        fputs("\r\033[K", stderr);
    bar->drawn = false;
}

void print_lines(FILE *stream, char *text)
{
    char *rest = NULL;
    for (char *line = text ? strtok_r(text, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest)) {
        print_text(stream, line);
        fputc('\n', stream);
    }
}
