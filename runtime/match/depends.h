/* What a condition's answer depends on, as a set of points. A point stands for what is on it, for
 * the ko there, for whether it is the last move and, if it holds a stone, for that stone's whole
 * block with all its neighbours. So `libs(a)` depends on `a` alone, and the blocks are walked once
 * for a move, not once for each answer. NO_POINT stands for everything, the game's history
 * included.
 *
 * A question under `after` depends on its own points and on those of the moves: what a move does to
 * any block is decided by the blocks beside it. */
#ifndef RUNTIME_MATCH_DEPENDS_H
#define RUNTIME_MATCH_DEPENDS_H

#include "runtime/match/condition.h"

static inline void depend_on_everything(PointSet *depends)
{
    set_add(depends, NO_POINT);
}

static inline void word_depends_on(const WordCall *call, const PointSet *points)
{
    if (call->depends)
        set_unite(call->depends, points);
}

/* On whether a move is legal, and on what it does. */
void depend_on_move(PointSet *depends, const Board *board, Point point);
/* On a word of LAYER_BOARD. One that is not listed in depends.c depends on everything. */
void depend_on_fact(PointSet *depends, const WordCall *call);

/* As much of a board as answers depend on. */
typedef struct {
    BoardSize size;
    Rules rules;
    Move ko; /* who may not play where */
    Point last_move;
    PointSet black, white;
    bool is_problem;
} BoardSeen;

/* The points that no longer stand for what they did on the board last seen, which is now this one.
 * NO_POINT is always among them. */
PointSet points_disturbed(BoardSeen *seen, const Board *board);

#endif
