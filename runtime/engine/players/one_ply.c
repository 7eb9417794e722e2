#include "runtime/engine/players/one_ply.h"

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"

bool only_self_ataris(const Board *board, const PointSet *moves)
{
    FOR_EACH_IN_SET (move, moves)
        if (move != PASS && (move_liberties(board, board->state.to_move, move, 2) > 1 ||
                             move_captures(board, board->state.to_move, move)))
            return false;
    return true;
}

bool one_ply_rate_moves(const Network *network, Sketch *sketch, Board *board, PointSet *moves,
                        double deadline, float values[GRID_POINTS])
{
    float owners[GRID_POINTS];
    int rated = 0;
    FOR_EACH_IN_SET (move, moves) {
        /* One more than PASS, which comes first. */
        if (rated++ > 1 && wall_seconds() > deadline) {
            set_remove(moves, move);
            continue;
        }
        if (!board_force(board, board->state.to_move, move))
            return false;
        values[move] = -ownership_estimate(network, sketch, board, owners);
        board_undo(board);
    }
    return true;
}
