/* A move that cost points: what was better, and why (docs/guide/reviewing.md). */
#ifndef RUNTIME_REVIEW_MISTAKE_H
#define RUNTIME_REVIEW_MISTAKE_H

#include "runtime/base/buffer.h"
#include "runtime/match/match.h"
#include "runtime/reader/goal.h"

typedef enum {
    FAULT_UNKNOWN,
    /* The better move decides a fight. */
    FAULT_LOST_STONES,
    FAULT_LOST_GROUP,
    FAULT_ALLOWED_CUT,
    FAULT_MISSED_CAPTURE,
    FAULT_MISSED_KILL,
    FAULT_MISSED_CUT,
    /* The move played is wrong in itself. */
    FAULT_LADDER,
    FAULT_DEAD_STONES,
    FAULT_DOOMED_MOVE,
    FAULT_NEEDLESS_CAPTURE,
    FAULT_NEEDLESS_DEFENCE,
    FAULT_JOSEKI,
    FAULT_SHAPE,
    /* Too open to be read out: the outcomes alone say what was at stake. */
    FAULT_WEAK_GROUP,
    FAULT_MISSED_ATTACK,
    FAULT_BIG_POINT,
    FAULT_MISSED_REDUCTION,
    FAULT_COUNT
} Fault;

/* Moves by which the sides take turns. */
typedef struct {
    int length;
    Point points[LONGEST_LINE];
} Variation;

typedef struct {
    Move played;
    Point better; /* NO_POINT if the move is no mistake */
    float cost;   /* in points */
    Fault fault;
    /* Names the better move, or if its kind is KIND_AVOID the move played. Its pattern may be NULL.
     */
    Match match;
    Goal goal;          /* that the better move reaches; its `a` is NO_POINT if there is none */
    PointSet stones;    /* that the fault is about */
    Point place;        /* or the middle of the territory that it is about */
    const char *remark; /* the joseki book's, or NULL */
    Variation line;     /* begins with the better move */
    Variation sequel;   /* what the opponent can do after the move played; may be empty */
} Mistake;

static inline Variation variation_of(const Point *points, int count)
{
    Variation variation = {0};
    for (; variation.length < MIN(count, (int)LONGEST_LINE); variation.length++)
        variation.points[variation.length] = points[variation.length];
    return variation;
}

/* A move, and then as much of the rest as there is room for. */
static inline Variation variation_after(Point first, const Variation *rest)
{
    Variation variation = {1, {first}};
    for (; variation.length < MIN(rest->length + 1, (int)LONGEST_LINE); variation.length++)
        variation.points[variation.length] = rest->points[variation.length - 1];
    return variation;
}

static inline Move variation_move(const Variation *variation, Color first, int index)
{
    return (Move){index % 2 ? opponent(first) : first, variation->points[index]};
}

/* For programs: "ran-in-a-ladder". NULL for FAULT_UNKNOWN. */
const char *fault_name(Fault fault);
/* For people: "Ran in a ladder". */
const char *fault_title(Fault fault);

/* The reason, in a sentence or two; or that none was found. */
void mistake_describe(const Mistake *mistake, BoardSize size, Buffer *text);

#endif
