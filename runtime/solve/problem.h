/* A problem as a player states it. */
#ifndef RUNTIME_SOLVE_PROBLEM_H
#define RUNTIME_SOLVE_PROBLEM_H

#include "runtime/reader/reader.h"
#include "runtime/record/position.h"

/* Like position_from_record. A record that sets up stones of both colours is a problem, and gives
 * the position before its solution; a game or a diagram gives its last position. */
bool problem_from_record(Position *position, Record *record, const Warnings *warnings,
                         Error *error);

/* Where the problem at this node is to be played: within its VW. Empty if anywhere. */
static inline PointSet problem_region(const Record *record, const RecordNode *node)
{
    /* A diagram has a VW too, but its open sides are open board. */
    return record->format == FORMAT_DIAGRAM ? (PointSet){0} : node_view(node, record->size);
}

/* Adds the points of a text such as "A1,B2" or "A1:F6", a rectangle. */
bool points_parse(BoardSize size, const char *text, PointSet *points, Error *error);

/* Goals put together one by one. It points into itself, so it must not be copied. Zeroed, it has
 * none. */
typedef struct {
    bool either; /* one goal is enough, where otherwise all are wanted */
    int count;
    Goal parts[MOST_GOAL_PARTS];
} Goals;

/* Adds a goal for each point of the text, or to connect or cut for the first with each other. */
bool goals_add(Goals *goals, GoalKind kind, BoardSize size, const char *text, Error *error);

/* The whole, or NULL if there is none. */
static inline const Goal *goals_whole(const Goals *goals)
{
    return goals->count ? &goals->parts[goals->count - 1] : NULL;
}

#endif
