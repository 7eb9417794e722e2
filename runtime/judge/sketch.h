/* Static evaluation. The judge's facts with no reading but ladders: blocks, influence, and groups
 * with their room and eyes. It takes microseconds, so a player can afford one after every move that
 * it considers. */
#ifndef RUNTIME_JUDGE_SKETCH_H
#define RUNTIME_JUDGE_SKETCH_H

#include "runtime/board/board.h"
#include "runtime/judge/influence.h"

typedef enum {
    LADDER_STATUS_SAFE,
    LADDER_STATUS_THREATENED, /* a ladder takes it unless its owner, who is to move, attends to it
                               */
    LADDER_STATUS_CAUGHT,
} LadderStatus;

enum { MOST_HALF_EYES = 5 };

/* Stones of one colour with the room that joins them. */
typedef struct {
    Color color;
    int stones, room, liberties, half_eyes;
    int exits;    /* the neutral points beside it */
    int prospect; /* the sum of Black's influence over those */
    int rival;    /* the weakest opposing group beside it, or 0 */
} SketchedGroup;

/* A zeroed one is ready to follow any board. */
typedef struct {
    Influence influence;                  /* of the stones that are not caught */
    int8_t shares[GRID_POINTS];           /* influence_at */
    uint8_t ladder_statuses[GRID_POINTS]; /* of blocks */
    uint8_t zones[GRID_POINTS];     /* whose stone or room a point is; EMPTY if it is neutral */
    uint16_t group_at[GRID_POINTS]; /* 0 if it is neutral */
    int group_count;
    SketchedGroup groups[MAX_BOARD_AREA + 1]; /* from 1 */
} Sketch;

/* The board is played on and left as it was. This first call finds only ladders and influence. */
void sketch_influence(Sketch *sketch, Board *board);
/* The rest, straight after it. These groups are the ownership network's inputs, and follow
 * influence. Those of runtime/life/groups.h take nearly twice as long
 * (tests/bench/bench_ownership.c). */
void sketch_groups(Sketch *sketch, const Board *board);

#endif
