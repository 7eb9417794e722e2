/* One line of a `joseki` statement, from the first move of the joseki on. */
#ifndef COMPILER_JOSEKI_LINE_H
#define COMPILER_JOSEKI_LINE_H

#include "compiler/joseki/builder.h"
#include "dsl/joseki_syntax.h"

typedef struct {
    Move move;
    int number; /* as it is drawn */
    Span span;
    NotesSyntax notes;
    size_t horizon;  /* how many moves had been given where its condition stands */
    bool off_joseki; /* it or an earlier move is of another kind */
    JosekiCursor before;
} LineMove;

typedef struct {
    Build *build;
    SegmentBuild *segment;
    JosekiBuilder *builder;
    Board *board; /* its turns are some or all of `moves` */
    VECTOR(LineMove) moves;
    int next_number;
    Color next_color;
    uint8_t letters[GRID_POINTS]; /* the labels drawn so far, but for numbers */
    const char *title;
    bool whole_board;
} WrittenLine;

enum { NO_MOVE = -1 };

/* Adds a joseki and all its variations to the builder. */
void joseki_compile_line(Build *build, SegmentBuild *segment, JosekiBuilder *builder,
                         const LineSyntax *joseki);

/* Plays the next move. Like the rest of these, it reports an error and gives false. */
bool line_add_move(WrittenLine *line, Point point, Span span);
/* Makes the board show the position after that many moves. */
void line_seek(WrittenLine *line, size_t moves);
/* The latest of the first `horizon` moves with that number, else the next one, else NO_MOVE. */
int line_find(const WrittenLine *line, int number, size_t horizon);

/* The board that a joseki's first diagram asks for, if it draws all four edges. */
BoardSize diagram_board(const DiagramSyntax *diagram, BoardSize usual);
/* Puts the stones of a joseki's first diagram on the empty board. */
bool diagram_set_up(WrittenLine *line, const DiagramSyntax *diagram);
/* Checks that the diagram shows the line so far, and adds its new moves. */
bool diagram_continue(WrittenLine *line, const DiagramSyntax *diagram);

enum { MOST_CONDITION_MARKS = MAX_BOARD_AREA + LONGEST_JOSEKI };

/* Fills in the notes' condition, if that move has one. */
void line_condition(WrittenLine *line, size_t index, MoveNotes *notes, BoardMark *marks);

#endif
