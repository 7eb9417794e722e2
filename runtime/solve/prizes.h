/* The things that may be at stake in a position: the lives of groups that are short of room, blocks
 * that are short of liberties, and the links between near friends. */
#ifndef RUNTIME_SOLVE_PRIZES_H
#define RUNTIME_SOLVE_PRIZES_H

#include "runtime/base/buffer.h"
#include "runtime/reader/goal.h"

typedef struct {
    Goal goal;   /* as the starter wants it */
    float worth; /* roughly in stones */
} Prize;

typedef VECTOR(Prize) Prizes;

/* Adds those that have a stone in the region, or all if it is empty. False without memory. */
bool prizes_list(Prizes *prizes, const Board *board, Color starter, const PointSet *region);

#endif
