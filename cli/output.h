/* What every command prints the same way: errors, warnings, users' text, colour and progress. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/command.h"
#include "runtime/base/buffer.h"
#include "runtime/base/parallel.h"

/* Prints the error on standard error and gives EXIT_BAD_INPUT. */
ExitStatus report_error(const Error *error);
/* Prints each warning on standard error. */
extern const Warnings STDERR_WARNINGS;

/* Prints text that came from a file, on one line and with nothing that steers the terminal. */
void print_text(FILE *stream, const char *text);
/* The same for each line of a text, which may be NULL and is cut up. Empty lines are left out. */
void print_lines(FILE *stream, char *text);

/* Prints a whole file's text on standard output, with U+FFFD for whatever would steer a terminal.
 * False when memory runs out. */
bool print_document(Bytes text);
/* Replaces the file, or with NULL or "-" prints the document. */
bool write_result(const char *path, const Buffer *result, Error *error);

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_GREEN, STYLE_YELLOW } Style;

/* A terminal, and NO_COLOR is not set. */
bool wants_color(FILE *stream);
/* The escape sequence that begins a style, or "" where there is to be no colour. */
const char *style(FILE *stream, Style which);

/* A bar on standard error if that is a terminal, and otherwise a line every few seconds.
 * Work that ends quickly prints nothing. */
typedef struct {
    Progress progress; /* hand this to the library */
    double shown_at;
    bool drawn;
} ProgressBar;

void progress_bar_start(ProgressBar *bar);
/* Clears the bar, so that other output can follow. A later report draws it again. */
void progress_bar_clear(ProgressBar *bar);

#endif
