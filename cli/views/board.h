/* Labels and marks a board by its points, and prints it as a Drawing (cli/draw/drawing.h).
 *
 *     BoardView view;
 *     board_view_begin(&view, board);
 *     board_view_label(&view, point, "a");
 *     board_view_print(&view, stdout);
 */
#ifndef CLI_VIEWS_BOARD_H
#define CLI_VIEWS_BOARD_H

#include <stdio.h>

#include "runtime/record/position.h"

/* Set the fields freely after board_view_begin. */
typedef struct {
    BoardSize size;
    uint8_t colors[GRID_POINTS];
    Markup markup;   /* a label hides a mark; on a stone it shows as `Xa` or `O12` */
    PointSet shown;  /* the rectangle around these points is drawn */
    Point last_move; /* drawn in brackets */
    bool coordinates;
    /* In colour only: a point's background, from -1 (White's, or bad) to 1 (Black's, or good). */
    float heat[GRID_POINTS];
} BoardView;

/* The whole board, with coordinates and its last move. */
void board_view_begin(BoardView *view, const Board *board);
/* The same with the position's marks and labels, cropped to what its diagram shows. */
void board_view_of_position(BoardView *view, const Position *position);

/* The first three bytes of the text are kept. */
void board_view_label(BoardView *view, Point point, const char *text);
void board_view_mark(BoardView *view, const PointSet *points, Mark mark);
/* Draws a numbered stone. False if the point is a pass or is taken, for a note such as "6 at 1". */
bool board_view_number(BoardView *view, Move move, int number);
/* Shows only these points and `margin` lines around them, or up to an edge that is nearly reached.
 */
void board_view_crop(BoardView *view, const PointSet *points, int margin);

void board_view_write(const BoardView *view, bool color, Buffer *out);
/* In colour if the stream is a terminal that wants it. */
void board_view_print(const BoardView *view, FILE *stream);

#endif
