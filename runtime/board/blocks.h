/* Questions about blocks, and about a move before it is played. A `stone` is any of its block. */
#ifndef RUNTIME_BOARD_BLOCKS_H
#define RUNTIME_BOARD_BLOCKS_H

#include "runtime/board/board.h"

/* Each list holds at most `most` points, and the count listed is returned. */
int block_list_liberties(const Board *board, Point stone, Point *liberties, int most);
/* The opposing blocks that touch this one. */
int block_list_neighbours(const Board *board, Point stone, Block *neighbours, int most);

PointSet block_stone_set(const Board *board, Point stone);
PointSet block_liberty_set(const Board *board, Point stone);

/* The rest take an empty point. */
static inline bool move_is_suicide(const Board *board, Color color, Point point)
{
    FOR_EACH_NEIGHBOUR (next, point) {
        Color there = board_at(board, next);
        if (there == EMPTY ||
            (there != OFF_BOARD && (there == color) != (block_liberties(board, next) == 1)))
            return false;
    }
    return true;
}

/* The first of these stones that lies in the largest block, or NO_POINT if there is none. */
Point stone_of_largest_block(const Board *board, const PointSet *stones);

/* How many stones the move would take. */
int move_captures(const Board *board, Color color, Point point);
/* The liberties that the stone's block would have, captures included, counted up to `enough`. */
int move_liberties(const Board *board, Color color, Point point, int enough);
/* Surrounded by `color`, with too few opposing stones on the diagonals to make the eye false. */
bool point_is_eye(const Board *board, Color color, Point point);

#endif
