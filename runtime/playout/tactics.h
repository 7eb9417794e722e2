/* The little reading that a playout can afford: what the last move makes urgent, and which moves
 * throw stones away. None of it plays a move, so it is quick and sometimes wrong. */
#ifndef RUNTIME_PLAYOUT_TACTICS_H
#define RUNTIME_PLAYOUT_TACTICS_H

#include "runtime/playout/quick_board.h"

enum { MOST_URGENT_MOVES = 16 };

typedef struct {
    int count;
    Point points[MOST_URGENT_MOVES]; /* a point with two reasons is listed twice */
    /* How many times likelier the move is than all the ordinary moves together. */
    float odds[MOST_URGENT_MOVES];
} UrgentMoves;

/* The answers of the side to move to the last move: known replies, rescues, captures, races and
 * vital points. */
void find_urgent_moves(const QuickBoard *board, UrgentMoves *urgent);

/* Of the urgent moves and the ordinary ones together. */
static inline float urgent_total_odds(const UrgentMoves *urgent)
{
    float total = 1;
    for (int i = 0; i < urgent->count; i++)
        total += urgent->odds[i];
    return total;
}

/* Whether the side to move would put several of its own stones in atari to no purpose, or fill a
 * false eye before it must and be left with two liberties. Playouts never do, which is what keeps a
 * seki standing. A sacrifice that spoils eyes has a purpose. */
bool is_wasteful(const QuickBoard *board, Point point);

#endif
