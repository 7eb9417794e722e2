/* The condition of a joseki move. The compiler of conditions takes its labels from a diagram, so
 * the line is drawn as one: the whole board, with a caption wherever two labels share a point. */
#ifndef COMPILER_JOSEKI_CONDITIONS_H
#define COMPILER_JOSEKI_CONDITIONS_H

#include "compiler/joseki/line.h"

enum { MOST_CONDITION_MARKS = MAX_BOARD_AREA + LONGEST_JOSEKI };

/* Fills in the notes' condition, if that move has one. */
void line_condition(WrittenLine *line, size_t index, MoveNotes *notes, BoardMark *marks);

#endif
