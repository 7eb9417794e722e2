/* The diagrams of mistakes and problems, for a terminal or a page. */
#ifndef CLI_LESSONS_FIGURES_H
#define CLI_LESSONS_FIGURES_H

#include "cli/draw/drawing.h"
#include "runtime/problems/exercise.h"
#include "runtime/review/lessons.h"

/* The whole board, with the opponent's last move circled and the move played in a ring. */
void drawing_of_question(Drawing *drawing, const Lesson *lesson);
/* These two are cropped, with the stones concerned under triangles. The first has the better move's
 * line, and the second the move played with what can follow. */
void drawing_of_better(Drawing *drawing, const Lesson *lesson);
void drawing_of_played(Drawing *drawing, const Lesson *lesson);

/* With a NULL attempt, the problem as it is set. */
void drawing_of_exercise(Drawing *drawing, const Exercise *exercise, const Attempt *attempt);

#endif
