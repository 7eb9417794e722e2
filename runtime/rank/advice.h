/* What the written patterns and joseki say about the moves of a position. */
#ifndef RUNTIME_RANK_ADVICE_H
#define RUNTIME_RANK_ADVICE_H

#include "runtime/rank/counsel.h"

typedef struct {
    Point point;
    uint32_t adviser;
    uint32_t earlier; /* one more than the index of the advice before it on its point, or 0 */
} Advice;

typedef struct {
    VECTOR(Advice) all;
    uint32_t latest[GRID_POINTS];
} AdviceList;

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_ADVICE(advice, list, point)                                                       \
    for (const Advice *advice = advice_numbered((list), (list)->latest[point]); advice;            \
         advice = advice_numbered((list), advice->earlier))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const Advice *advice_numbered(const AdviceList *list, uint32_t number)
{
    return number ? &list->all.items[number - 1] : NULL;
}

/* It belongs to one thread. */
typedef struct Consultation Consultation;

/* These give NULL only when memory runs out. */
Consultation *consultation_new(const Counsel *counsel);
void consultation_free(Consultation *consultation);

typedef struct {
    Board *board; /* conditions play on it, and leave it as it was */
    Color color;
    const Point *favourites;
    int count;
    /* Ask every pattern, but only about the favourites. Otherwise patterns of no weight are passed
     * over, and those that have no learned weight are asked about every point. */
    bool every_pattern;
} Enquiry;

/* An adviser is listed once for a move. The list holds until the next call. */
const AdviceList *consult(Consultation *consultation, const Enquiry *enquiry);

#endif
