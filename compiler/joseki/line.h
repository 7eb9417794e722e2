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
    const char *name;             /* of the joseki */
    int *named_lines;             /* how many of its lines have a name so far */
    const char *title;
    bool whole_board;
} WrittenLine;

enum { NO_MOVE = -1 };

/* Plays the next move, or reports an error and gives false. */
bool line_add_move(WrittenLine *line, Point point, Span span);
/* Makes the board show the position after that many moves. */
void line_seek(WrittenLine *line, size_t moves);
/* The latest of the first `horizon` moves with that number, else the next one, else NO_MOVE. */
int line_find(const WrittenLine *line, int number, size_t horizon);

#endif
