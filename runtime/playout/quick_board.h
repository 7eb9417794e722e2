/* The board of the playouts. It cannot take moves back and knows only simple ko. In return it keeps
 * each point's 3x3 shape and that shape's weight up to date, and knows a block's last two liberties
 * without a search. */
#ifndef RUNTIME_PLAYOUT_QUICK_BOARD_H
#define RUNTIME_PLAYOUT_QUICK_BOARD_H

#include <math.h>

#include "runtime/board/board.h"
#include "runtime/db/playout_table.h"

/* The points beside the last move, then those diagonal to it, then those a jump away. */
enum { NEAR_POINTS = 12 };

typedef struct {
    /* How likely each colour is to play in the middle of each shape: Black's weight in the low
     * half, White's in the high. Suicide weighs nothing. A shape is an index of the playout table,
     * with Black as the mover. */
    uint32_t weights[PLAYOUT_INDEXES];
    uint32_t near_factors[NEAR_POINTS];
    float odds[PLAYOUT_ODDS];
} PlayoutPolicy;

typedef struct {
    /* At the stone that names a block: the number of its liberties, their sum, and the sum of their
     * squares, packed so that one addition counts a liberty. */
    uint64_t liberties;
    uint32_t shape; /* its atari bits hold only at empty points */
    uint16_t next;  /* a block's stones form a ring */
    uint16_t stones;
} QuickPoint;

enum { LIBERTY_SUM_SHIFT = 10, LIBERTY_SQUARES_SHIFT = 32 };

typedef struct {
    const PlayoutPolicy *table;
    const struct KnownMoves *known; /* NULL when it is loaded */
    BoardSize size;
    Color to_move;
    Point ko, last_move;
    /* Sums of `weights`, Black's in the low half and White's in the high. */
    uint64_t total_weight, row_weights[GRID_ROWS];
    uint8_t colors[GRID_POINTS];
    uint16_t blocks[GRID_POINTS]; /* NO_POINT where there is no stone */
    /* As in PlayoutPolicy, and 0 unless empty. A row of padding lets one look two points away. */
    uint32_t padded_weights[GRID_POINTS + 2 * STRIDE];
    QuickPoint points[GRID_POINTS];
} QuickBoard;

void quick_board_load(QuickBoard *quick, const Board *board, const PlayoutPolicy *table);
/* `to` must be zeroed, or have been a board of the same size. */
void quick_board_copy(QuickBoard *to, const QuickBoard *from);
/* The side to move passes, or plays on an empty point that is not suicide. */
void quick_board_play(QuickBoard *board, Point point);
/* Replaces both colours' weights of a point, until a move changes its shape. */
void quick_board_set_weights(QuickBoard *board, Point point, uint32_t weights);
/* A self-check: NULL, or how it differs from a board that is loaded afresh with its stones. */
const char *quick_board_fault(const QuickBoard *quick);

/* The liberties that a stone would have, counting no captures. Up to 2 they are listed in
 * `liberties`; 3 stands for three or more, and for joining a block that has three. */
int quick_move_liberties(const QuickBoard *board, Color color, Point point, Point liberties[2]);

static inline uint32_t quick_weights(const QuickBoard *board, Point point)
{
    return board->padded_weights[point + STRIDE];
}

/* For the side to move. */
static inline uint32_t quick_weight(const QuickBoard *board, Point point)
{
    return quick_weights(board, point) >> (board->to_move == WHITE ? 16 : 0) & 0xffff;
}

/* These take any stone of a block. A point with no stone has no liberties. */
static inline int quick_liberties(const QuickBoard *board, Point stone)
{
    return (int)(board->points[board->blocks[stone]].liberties & ((1 << LIBERTY_SUM_SHIFT) - 1));
}

static inline int quick_stones(const QuickBoard *board, Point stone)
{
    return board->points[board->blocks[stone]].stones;
}

/* For a block in atari this is its liberty. */
static inline Point quick_liberty_sum(const QuickBoard *board, Point stone)
{
    return (Point)((uint32_t)board->points[board->blocks[stone]].liberties >> LIBERTY_SUM_SHIFT);
}

/* For a block with two liberties a and b, whose difference is the root of 2(a² + b²) - (a + b)². */
static inline void quick_two_liberties(const QuickBoard *board, Point stone, Point liberties[2])
{
    int sum = quick_liberty_sum(board, stone);
    int squares = (int)(board->points[board->blocks[stone]].liberties >> LIBERTY_SQUARES_SHIFT);
    liberties[0] = (sum - (int)sqrtf((float)(2 * squares - sum * sum))) / 2;
    liberties[1] = sum - liberties[0];
}

/* Bit 2i is set if neighbour i of the shape has this colour. */
static inline uint32_t shape_cells(uint32_t shape, Color color)
{
    uint32_t differences = shape ^ (0x5555U * color);
    return ~(differences | differences >> 1) & 0x5555U;
}

enum { SHAPE_SIDES = 1 << 2 | 1 << 6 | 1 << 8 | 1 << 12, SHAPE_CORNERS = 0x5555 ^ SHAPE_SIDES };

/* How many of the four neighbours have this colour. */
static inline int shape_sides(uint32_t shape, Color color)
{
    uint32_t cells = shape_cells(shape, color);
    return (int)((cells >> 2 & 1) + (cells >> 6 & 1) + (cells >> 8 & 1) + (cells >> 12 & 1));
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
/* The neighbours of `point` that `cells`, a result of shape_cells, picks out. */
#define FOR_EACH_CELL(next, point, cells)                                                          \
    for (Point next, next##_left = (Point)(cells);                                                 \
         next##_left &&                                                                            \
         (next = (point) + PLAYOUT_STEPS[__builtin_ctz((unsigned)next##_left) / 2]);               \
         next##_left &= next##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The cells, among the four beside a point, that have this colour. */
static inline uint32_t quick_sides(const QuickBoard *board, Point point, Color color)
{
    return shape_cells(board->points[point].shape, color) & SHAPE_SIDES;
}

#endif
