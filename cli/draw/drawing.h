/* A diagram as a book would print it, before it is given a format. */
#ifndef CLI_DRAW_DRAWING_H
#define CLI_DRAW_DRAWING_H

#include "runtime/db/patterns.h"
#include "runtime/record/position.h"

typedef struct {
    uint8_t accepts; /* as in a pattern for Black: a plain stone is ACCEPT_OWN or ACCEPT_OTHER */
    uint8_t mark;
    bool star_point;
    bool is_move; /* a pattern's `*` */
    bool is_last; /* the last move, which the terminal puts in brackets */
    float heat;   /* for a terminal with colour: the background, from -1 to 1 */
    int number;   /* of the move drawn here, or 0 */
    char label[LABEL_SIZE];
} DrawnPoint;

enum { NOTES_SIZE = 1024 };

typedef struct {
    int width, height;
    unsigned edges;
    DrawnPoint points[MAX_BOARD_SIZE][MAX_BOARD_SIZE]; /* [row][column] */
    bool coordinates;
    BoardSize board; /* zero for a pattern */
    Offset origin;   /* of the first point on that board */
    Color first;     /* who plays the first numbered move, or is to play */
    int first_number;
    char notes[NOTES_SIZE]; /* "6 at 1, 8 tenuki" */
} Drawing;

/* The rectangle around `shown`, which is not empty, with coordinates. */
void drawing_of_board(Drawing *drawing, BoardSize size, const uint8_t colors[GRID_POINTS],
                      const Markup *markup, const PointSet *shown);
/* A numbered stone, or a note where the point is taken or is not shown. */
void drawing_add_move(Drawing *drawing, Move at, int number);
/* The shown part of a position, with its moves numbered from where `replay` stands, which steps
 * past those drawn. That is all of them, unless the drawing is `for_forum` and can hold no more.
 * Stones set up between two moves end a forum diagram, and are an error otherwise. */
bool drawing_of_moves(Drawing *drawing, const Position *position, Replay *replay, bool for_forum,
                      Error *error);
/* One of a pattern's diagrams, with Black as X. A follow-up is numbered from the `*`. */
void drawing_of_pattern(Drawing *drawing, const PatternTable *table, const Pattern *pattern,
                        uint32_t diagram);
bool drawing_of_example(Drawing *drawing, const PatternTable *table, const Example *example);

/* Takes the moves that a `$$` diagram cannot number off the board, and names them in the notes:
 * those past its tenth, and those out of turn. */
void drawing_fit_forum(Drawing *drawing);

/* An <svg> element. `title` is its accessible name, and with `captioned` is printed beneath. */
void write_svg(const Drawing *drawing, const char *title, bool captioned, Buffer *out);
/* A `$$` block, after a blank line if something comes before it. */
void write_forum_diagram(const Drawing *whole, const char *title, Buffer *out);
/* For a drawing of a board. `color` allows the terminal's colour codes. */
void write_terminal_diagram(const Drawing *drawing, bool color, Buffer *out);

/* The letter that text diagrams have for a point with no label. */
static inline char diagram_symbol(Color color, Mark mark, bool star_point)
{
    static const char *const SYMBOLS[] = {[EMPTY] = ".CSTM", [BLACK] = "XB#YZ", [WHITE] = "OW@QP"};
    return (star_point && color == EMPTY ? ",CSTM" : SYMBOLS[color])[mark];
}

enum { FORUM_MOVES = 10 };

/* Users' text as text in SVG or HTML, attributes included. */
void add_markup_text(Buffer *out, const char *text);

#endif
