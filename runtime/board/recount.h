/* Self-checks of a board. Each gives NULL, or what is wrong. */
#ifndef RUNTIME_BOARD_RECOUNT_H
#define RUNTIME_BOARD_RECOUNT_H

#include "runtime/base/self_check.h"
#include "runtime/board/board.h"

/* Works out the point sets, the hash, the blocks and their liberties from the colours alone. */
const char *board_fault(const Board *board);

/* Where a board stood before a search. */
typedef struct {
    BoardState state;
    size_t turns;
} BoardCheckpoint;

static inline BoardCheckpoint board_checkpoint(const Board *board)
{
    return (BoardCheckpoint){board->state, board->turns.count};
}

const char *board_restore_fault(const Board *board, BoardCheckpoint before);

#endif
