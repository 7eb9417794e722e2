/* `$$` diagrams and bare ones, as people type and paste them (docs/reference/records.md). */
#ifndef RUNTIME_RECORD_FORMATS_DIAGRAM_H
#define RUNTIME_RECORD_FORMATS_DIAGRAM_H

#include "runtime/record/record.h"

enum { MOST_DIAGRAM_MOVES = 999 };

typedef struct {
    uint8_t color;  /* of the stone that stands there before any numbered move */
    uint8_t mark;   /* a Mark of position.h */
    char label;     /* a letter, `*`, or 0 */
    char wildcard;  /* `?`, `x` or `o`, which only a search can use; else 0 */
    int16_t number; /* of the move drawn there, or 0 */
} DrawnCell;

typedef struct {
    Color color;
    Point cell; /* point_at(column, row) of the diagram, or PASS */
} DrawnMove;

enum { MOST_DRAWN_STROKES = 32 };

/* `{AR C3 E5}` or `{LN 1:1 3:2}`, as written. */
typedef struct {
    char kind[3], ends[2][8];
} DrawnStroke;

typedef struct {
    int width, height;
    bool top, left, right, bottom;                   /* the edges that are drawn */
    DrawnCell cells[MAX_BOARD_SIZE][MAX_BOARD_SIZE]; /* [row][column] */
    BoardSize board;                                 /* the board that it is a part of */
    Offset origin;                                   /* where on that board its first cell lies */
    Color to_move;                                   /* after the numbered moves */
    int first_number;
    int move_count;
    DrawnMove moves[MOST_DIAGRAM_MOVES];
    int stroke_count;
    DrawnStroke strokes[MOST_DRAWN_STROKES];
    char title[256];
} DrawnDiagram;

/* Reads the first diagram of a UTF-8 text. */
bool diagram_parse(DrawnDiagram *diagram, const char *text, const char *name, Error *error);
/* The stones as set-up, then a node a numbered move. The marks and labels are on the last node. */
Record *diagram_record(const DrawnDiagram *diagram, const char *name, Error *error);

#endif
