/* Boards for tests and benchmarks: drawn, or played at random. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "runtime/board/board.h"

typedef struct {
    Board *board;
    Point marks[128]; /* by character: marks['a'], marks['*'] */
} Drawn;

/* A whole board, a row a line. X is Black and O White. A lower-case letter or `*` marks an empty
 * point, or the stone that it follows directly, as in `Oa`. Free the board when done. */
Drawn draw_board(const char *picture);

/* A random legal move that fills none of the mover's eyes, or PASS. */
Point random_move(const Board *board, Color color, Random *random);
/* After so many of those, and a pass. NULL without memory. */
Board *random_board(BoardSize size, int moves, Random *random);

#endif
