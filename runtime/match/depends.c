#include "runtime/match/depends.h"

#include <string.h>

static void add_with_neighbours(PointSet *depends, Point point)
{
    set_add(depends, point);
    FOR_EACH_NEIGHBOUR (next, point)
        set_add(depends, next);
}

void depend_on_move(PointSet *depends, const Board *board, Point point)
{
    if (point == PASS)
        return;
    if (board->rules.ko != KO_SIMPLE)
        depend_on_everything(depends);
    add_with_neighbours(depends, point);
}

static void depend_on_surroundings(PointSet *depends, const WordCall *call, Point point)
{
    const Board *board = call->board;
    if (call->word == WORD_KO || call->word == WORD_FALSE_EYE) {
        FOR_EACH_NEIGHBOUR (next, point)
            if (board_at(board, next) != OFF_BOARD)
                add_with_neighbours(depends, next);
    } else if (call->word != WORD_WEAKEST_NEIGHBOUR) {
        depend_on_move(depends, board, point);
    } else if (block_at(board, point)) {
        FOR_EACH_STONE (stone, board, point)
            add_with_neighbours(depends, stone);
    }
    set_add(depends, point);
}

void depend_on_fact(PointSet *depends, const WordCall *call)
{
    const WordArgument *first = &call->arguments[0];
    switch (call->word) {
    case WORD_LINE:
    case WORD_SIDE_LINE:
    case WORD_DISTANCE:
    case WORD_BOARD_SIZE:
    case WORD_POINTS:
    case WORD_NEAR:
    case WORD_ENCLOSED: /* which reports its own */
        break;
    case WORD_SAME_BLOCK:
    case WORD_ADJACENT:
    case WORD_SHARED_LIBS:
        set_unite(depends, &first->points);
        set_unite(depends, &call->arguments[1].points);
        break;
    case WORD_LIBS:
    case WORD_OUTSIDE_LIBS:
    case WORD_SIZE:
    case WORD_HEIGHT:
    case WORD_STONES:
    case WORD_EMPTY:
    case WORD_ATARI:
    case WORD_LAST_MOVE:
    case WORD_BLOCK:
    case WORD_LIBERTIES:
        set_unite(depends, &first->points);
        break;
    case WORD_LEGAL:
    case WORD_LIBS_AFTER:
    case WORD_TAKES:
    case WORD_KO:
    case WORD_FALSE_EYE:
    case WORD_WEAKEST_NEIGHBOUR:
        if (first->count == 1)
            depend_on_surroundings(depends, call, first->point);
        else
            FOR_EACH_IN_SET (point, &first->points)
                depend_on_surroundings(depends, call, point);
        break;
    default:
        depend_on_everything(depends);
    }
}

PointSet points_disturbed(BoardSeen *seen, const Board *board)
{
    BoardSeen before = *seen;
    *seen = (BoardSeen){board->size,
                        board->rules,
                        (Move){board->state.to_move, board->state.ko},
                        board_last_move(board, 0).point,
                        board->points[BLACK],
                        board->points[WHITE],
                        board_is_problem(board)};
    PointSet changed;
    if (before.size.width != seen->size.width || before.size.height != seen->size.height ||
        before.rules.ko != seen->rules.ko || before.rules.suicide != seen->rules.suicide ||
        before.is_problem != seen->is_problem) {
        memset(&changed, 0xff, sizeof changed);
        return changed;
    }
    for (int row = 0; row < SET_ROWS; row++)
        changed.rows[row] = (before.black.rows[row] ^ seen->black.rows[row]) |
                            (before.white.rows[row] ^ seen->white.rows[row]);
    PointSet stones = seen->black;
    set_unite(&stones, &seen->white);
    PointSet touching = set_dilate(&changed, &stones);
    PointSet disturbed = {0};
    FOR_EACH_IN_SET (point, &touching)
        if (!set_has(&disturbed, point))
            FOR_EACH_STONE (stone, board, point)
                set_add(&disturbed, stone);
    set_unite(&disturbed, &changed);
    if (before.ko.point != seen->ko.point || before.ko.color != seen->ko.color) {
        set_add(&disturbed, before.ko.point);
        set_add(&disturbed, seen->ko.point);
    }
    if (before.last_move != seen->last_move) {
        set_add(&disturbed, before.last_move);
        set_add(&disturbed, seen->last_move);
    }
    depend_on_everything(&disturbed);
    return disturbed;
}
