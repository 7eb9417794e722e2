/* What a problem asks, and the private SGF property that states it: KG[capture C3]. */
#ifndef RUNTIME_PROBLEMS_AIM_H
#define RUNTIME_PROBLEMS_AIM_H

#include "runtime/solve/problem.h"

/* What the side to move is to do. With `either`, to capture `a` or `b`. */
typedef struct {
    GoalKind kind;
    Point a, b;
    bool either;
} Aim;

/* The aim as a goal for the reader, which lives in `goals`. */
const Goal *aim_goal(const Aim *aim, Goals *goals);
/* The stones that it is about. */
PointSet aim_stones(const Aim *aim, const Board *board);

void record_state_aim(Record *record, const Aim *aim);
/* Adds the goal that the node states, if it states one. Fails if that cannot be understood. */
bool goals_from_node(Goals *goals, const RecordNode *node, BoardSize size, Error *error);

#endif
