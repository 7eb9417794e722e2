/* The finder's memory of one set of patterns. A hit is kept from when the matcher says
 * that it appeared until it vanishes. Its condition is asked when someone first wants to know, and
 * again only after something that the answer depends on has changed (depends.h).
 * firing.h decides the same with no memory, and the two are tested equal. */
#ifndef RUNTIME_MATCH_KEPT_HITS_H
#define RUNTIME_MATCH_KEPT_HITS_H

#include "runtime/db/library.h"
#include "runtime/match/depends.h"
#include "runtime/match/match.h"
#include "runtime/match/matcher.h"

/* A set of points in outline: for each of four bands of rows, the columns that it has there. */
typedef struct {
    uint64_t upper, lower;
} Outline;

/* A bit for each kept hit. */
typedef VECTOR(uint64_t) Marks;

/* The part of a kept hit that is looked at on every move. A zeroed one is a free place. */
typedef struct {
    Outline depends;
    bool fits;            /* one that does not is kept only until its end has been reported */
    bool is_asked, holds; /* its condition */
    bool has_grounds;     /* it has been asked since it appeared */
    bool is_open;         /* it fits, is wanted, and its condition is not known to fail */
    bool is_ruled, is_overridden; /* within its own table */
    bool is_found, is_reported;   /* by the last search; by the last report */
} KeptHitState;

typedef struct {
    Match match;
    Hit hit;
    uint64_t place; /* the same for matches that coincide */
    uint32_t next;  /* one more than the index of the next in its bucket or free place, or 0 */
} KeptHit;

typedef struct {
    const PatternSet *set;
    const bool *wanted; /* by pattern */
    uint32_t source;
    bool *is_needed;                  /* by pattern: it is wanted, or overrides one that is */
    uint32_t *first_winner, *winners; /* by pattern, a range of those that override it */
    SharedAnswers *shared;
    Matcher *matcher;
    bool is_in_step; /* every change of the matcher's has been taken in */
    BoardSeen seen;
    VECTOR(KeptHitState) states;
    VECTOR(KeptHit) details;
    VECTOR(Grounds) grounds; /* apart, since most hits are never asked about */
    uint32_t *buckets;       /* by pattern and place, like KeptHit.next */
    size_t bucket_count;
    uint32_t first_free;
    Marks unsettled;  /* since the last search */
    Marks unreported; /* `is_found` has changed since the last report */
    bool found_all;   /* the last search had no test */
    size_t found_count;
} KeptHits;

/* `source` goes into its matches. The calls here fail only when memory runs out. */
KeptHits *kept_hits_new(const PatternSet *set, const bool *wanted, uint32_t source);
void kept_hits_free(KeptHits *memory);

/* Catches up with the board, and asks no condition. */
bool kept_hits_follow(KeptHits *memory, const Board *board);
/* Adds the number of hits to `count`, without the cost of keeping them. */
bool kept_hits_count_hits(KeptHits *memory, const Board *board, size_t *count);

/* Finds those that fire on the board last followed and pass the test, if there is one. The test
 * comes before any condition. */
typedef bool KeptHitTest(const void *argument, const Match *match, BoardSize size);
void kept_hits_search(KeptHits *memory, const ConditionContext *context, KeptHitTest *test,
                      const void *argument);
/* Adds those found. The list must have room. */
void kept_hits_list(const KeptHits *memory, Matches *matches);
/* Adds those whose `is_found` is not what it was at the last report. The lists must have room. */
void kept_hits_report(KeptHits *memory, Matches *appeared, Matches *vanished);

#endif
