#include "runtime/board/recount.h"

#include <string.h>

static const char *block_fault(const Board *board, const PointSet *stones)
{
    Block block = block_at(board, set_next(stones, NO_POINT));
    if (block <= NO_POINT || block >= GRID_POINTS || !set_has(stones, block))
        return "a block is not named by one of its stones";
    PointSet left = *stones;
    Point stone = block;
    do {
        if (!set_has(&left, stone) || block_at(board, stone) != block)
            return "a block's ring holds a wrong stone";
        set_remove(&left, stone);
        stone = board->links[stone].next;
    } while (stone != block);
    if (!set_is_empty(&left) || block_size(board, block) != set_count(stones))
        return "a block's size is wrong";
    PointSet liberties = set_dilate(stones, &board->points[EMPTY]);
    set_subtract(&liberties, stones);
    Point xored = 0;
    FOR_EACH_IN_SET (liberty, &liberties)
        xored ^= liberty;
    if (block_liberties(board, block) != set_count(&liberties) ||
        board->links[block].liberty_xor != xored)
        return "a block's liberties are wrong";
    return NULL;
}

const char *board_fault(const Board *board)
{
    PointSet points[3] = {0};
    uint64_t hash = 0;
    FOR_EACH_POINT (point, board->size) {
        Color color = board_at(board, point);
        if (color == OFF_BOARD || (color == EMPTY && block_at(board, point)))
            return "a point with no stone is in a block, or off the board";
        set_add(&points[color], point);
        hash ^= color ? zobrist(color, point) : 0;
    }
    if (memcmp(points, board->points, sizeof points) != 0)
        return "the sets of points are wrong";
    if (hash != board->state.hash)
        return "the hash is wrong";
    const char *fault = NULL;
    for (Color color = BLACK; color <= WHITE; color++) {
        while (!fault && !set_is_empty(&points[color])) {
            PointSet stones = set_take_part(&points[color]);
            fault = block_fault(board, &stones);
        }
    }
    return fault;
}

const char *board_restore_fault(const Board *board, BoardCheckpoint before)
{
    const BoardState *now = &board->state;
    if (board->turns.count != before.turns || now->move_number != before.state.move_number)
        return "a search left moves on the board, or took too many back";
    if (now->hash != before.state.hash)
        return "a search changed the stones";
    if (now->ko != before.state.ko || now->to_move != before.state.to_move)
        return "a search changed the ko or the side to move";
    return NULL;
}
