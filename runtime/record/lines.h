/* A line reader for text in memory, whatever its line ends. */
#ifndef RUNTIME_RECORD_LINES_H
#define RUNTIME_RECORD_LINES_H

#include "runtime/base/common.h"

enum { LONGEST_TEXT_LINE = 1023 };

/* Begin with `TextLines lines = {.rest = text};`. */
typedef struct {
    const char *rest;
    int number;                       /* of the line in `text`, from 1 */
    char text[LONGEST_TEXT_LINE + 1]; /* without blanks at either end; a longer line is cut */
} TextLines;

/* False at the end of the text. */
bool text_lines_next(TextLines *lines);

/* What follows `prefix` in the text, or NULL if the text does not begin with it. */
const char *after_prefix(const char *text, const char *prefix);

#endif
