/* Laying a joseki's diagrams on the board, and reading their numbered moves. */
#ifndef COMPILER_JOSEKI_DIAGRAMS_H
#define COMPILER_JOSEKI_DIAGRAMS_H

#include "compiler/joseki/line.h"

/* The board that a joseki's first diagram asks for, if it draws all four edges. */
BoardSize diagram_board(const DiagramSyntax *diagram, BoardSize usual);
/* Puts the stones of a joseki's first diagram on the empty board. */
bool diagram_set_up(WrittenLine *line, const DiagramSyntax *diagram);
/* Checks that the diagram shows the line so far, and adds its new moves. */
bool diagram_continue(WrittenLine *line, const DiagramSyntax *diagram);

#endif
