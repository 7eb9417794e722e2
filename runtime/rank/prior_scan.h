/* What the written patterns and joseki say about the moves of a position. */
#ifndef RUNTIME_RANK_PRIOR_SCAN_H
#define RUNTIME_RANK_PRIOR_SCAN_H

#include "runtime/rank/pattern_priors.h"

typedef struct {
    Point point;
    uint32_t pattern_weight;
    uint32_t earlier; /* one more than the index of the one before it on its point, or 0 */
} FiredWeight;

typedef struct {
    VECTOR(FiredWeight) all;
    uint32_t latest[GRID_POINTS];
} FiredWeights;

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_FIRED(fired, list, point)                                                         \
    for (const FiredWeight *fired = fired_numbered((list), (list)->latest[point]); fired;          \
         fired = fired_numbered((list), fired->earlier))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const FiredWeight *fired_numbered(const FiredWeights *list, uint32_t number)
{
    return number ? &list->all.items[number - 1] : NULL;
}

/* It belongs to one thread. */
typedef struct PriorScanner PriorScanner;

/* These give NULL only when memory runs out. */
PriorScanner *prior_scanner_new(const PatternPriors *pattern_priors, bool only_mined);
void prior_scanner_free(PriorScanner *scanner);

typedef struct {
    Board *board; /* conditions play on it, and leave it as it was */
    Color color;
    const Point *favourites;
    int count;
    /* Ask every pattern, but only about the favourites. Otherwise patterns of no weight are passed
     * over, and some (is_asked_everywhere) are asked about every point. */
    bool every_pattern;
} PriorQuery;

/* A weight is listed once for a move. The list holds until the next call. */
const FiredWeights *prior_scan(PriorScanner *scanner, const PriorQuery *query);

#endif
