/* How safe blocks and groups are. Only judge.c needs this. */
#ifndef RUNTIME_JUDGE_SAFETY_H
#define RUNTIME_JUDGE_SAFETY_H

#include "runtime/judge/judge.h"
#include "runtime/life/groups.h"

typedef struct {
    Reader *reader;
    double deadline; /* of wall_seconds; after it nothing is read */
} TimedReader;

/* Fills in the judgement's blocks, groups and dead stones. `scratch` is kept between calls only to
 * save allocation. False when memory runs out. */
bool weigh_stones(Judgement *judgement, Board *board, const TimedReader *reader, Groups *scratch);

#endif
