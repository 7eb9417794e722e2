/* Perfect play on a small board (docs/internals/exact.md): area scoring, positional superko, no
 * suicide, no komi, and two passes end the game with every stone counted as alive.
 *
 * It has an alpha-beta of its own, because the shared kernel's table cannot tell when a proof holds
 * under superko (proofs.h). With the history in its keys, the kernel takes many times as long:
 * tests/bench/bench_small_boards_kernel.c measures that. */
#ifndef RUNTIME_EXACT_WHOLE_BOARD_H
#define RUNTIME_EXACT_WHOLE_BOARD_H

#include "runtime/base/error.h"
#include "runtime/base/parallel.h"
#include "runtime/board/board.h"
#include "runtime/search/search.h"

/* Zeroed, it has no limit and 256 MB. */
typedef struct {
    Budget budget;
    size_t megabytes;
    const Progress *progress;
} WholeBoardPlan;

typedef struct {
    int least, most; /* Black's margin is proved to lie between these */
    /* Makes sure of the mover's bound. While that says nothing, it is the search's favourite, or
     * NO_POINT. */
    Point move;
    int depth; /* of the deepest round that was finished */
    uint64_t nodes;
} WholeBoardResult;

/* The board's earlier positions may not be repeated, and if the opponent has just passed (and the
 * mover has not), a pass ends the game. Fails if the board is too large or memory runs out. */
bool whole_board_solve(const Board *board, Color mover, const WholeBoardPlan *plan,
                       WholeBoardResult *result, Error *error);

#endif
