/* Each written line of a joseki as the source of a pattern, so that the commands for patterns can
 * list, draw, explain, count and search for it. */
#ifndef COMPILER_JOSEKI_LINE_PATTERNS_H
#define COMPILER_JOSEKI_LINE_PATTERNS_H

#include "compiler/joseki/line.h"

/* Adds the line, whose own moves are those from `own` on. One that has none on the board is left
 * out, and so is one that a book merely counted. It moves the line's board. */
void line_add_patterns(WrittenLine *line, size_t own);

#endif
