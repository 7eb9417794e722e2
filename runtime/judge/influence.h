/* An influence function. Each stone's influence spreads along empty points, and halves with every
 * step. */
#ifndef RUNTIME_JUDGE_INFLUENCE_H
#define RUNTIME_JUDGE_INFLUENCE_H

#include "runtime/board/point_set.h"

enum { INFLUENCE_REACH = 4 };

/* A zeroed one is ready to follow any board. */
typedef struct {
    uint8_t colors[GRID_POINTS];
    int16_t strength[3][GRID_POINTS]; /* of BLACK and of WHITE, on empty points */
    int stones_redone;                /* by the last call */
} Influence;

/* Catches up with `colors`, a board's without its dead stones. Only stones within reach of a point
 * that has changed are worked out again. */
void influence_follow(Influence *influence, const uint8_t colors[GRID_POINTS]);
/* A self-check: NULL, unless working out every stone again gives another influence. */
const char *influence_fault(const Influence *influence);

/* From -100, wholly White's, to 100, wholly Black's. */
int influence_at(const Influence *influence, Point point);
/* The sum over the empty points, as points for Black. */
double influence_balance(const Influence *influence);

#endif
