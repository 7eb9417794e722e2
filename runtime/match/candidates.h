/* The finder's memory of one set of patterns. A candidate is a hit, kept from when the matcher says
 * that it appeared until it vanishes. Its condition is asked when someone first wants to know, and
 * again only after something that the answer depends on has changed (depends.h).
 * firing.h decides the same with no memory, and the two are tested equal. */
#ifndef RUNTIME_MATCH_CANDIDATES_H
#define RUNTIME_MATCH_CANDIDATES_H

#include "runtime/db/library.h"
#include "runtime/match/depends.h"
#include "runtime/match/match.h"
#include "runtime/match/matcher.h"

/* A set of points in outline: for each of four bands of rows, the columns that it has there. */
typedef struct {
    uint64_t upper, lower;
} Outline;

/* A bit for each candidate. */
typedef VECTOR(uint64_t) Marks;

/* The part of a candidate that is looked at on every move. A zeroed one is a free place. */
typedef struct {
    Outline depends;
    bool fits;            /* one that does not is kept only until its end has been reported */
    bool is_asked, holds; /* its condition */
    bool is_open;         /* it fits, is wanted, and its condition is not known to fail */
    bool is_ruled, is_overridden; /* within its own table */
    bool is_found, is_reported;   /* by the last search; by the last report */
} CandidateState;

typedef struct {
    Match match;
    Hit hit;
    uint64_t place; /* the same for matches that coincide */
    uint32_t next;  /* one more than the index of the next in its bucket or free place, or 0 */
    PointSet depends;
} Candidate;

typedef struct {
    const PatternSet *set;
    const bool *wanted; /* by pattern */
    uint32_t source;
    bool *is_needed;                  /* by pattern: it is wanted, or overrides one that is */
    uint32_t *first_winner, *winners; /* by pattern, a range of those that override it */
    Matcher *matcher;
    bool is_in_step; /* every change of the matcher's has been taken in */
    BoardSeen seen;
    VECTOR(CandidateState) states;
    VECTOR(Candidate) details;
    uint32_t *buckets; /* by pattern and place, like Candidate.next */
    size_t bucket_count;
    uint32_t first_free;
    Marks unsettled;  /* since the last search */
    Marks unreported; /* `is_found` has changed since the last report */
    bool found_all;   /* the last search had no test */
    size_t found_count;
} Candidates;

/* `source` goes into its matches. The calls here fail only when memory runs out. */
Candidates *candidates_new(const PatternSet *set, const bool *wanted, uint32_t source);
void candidates_free(Candidates *candidates);

/* Catches up with the board, and asks no condition. */
bool candidates_follow(Candidates *candidates, const Board *board);
/* Adds the number of hits to `count`, without the cost of making candidates of them. */
bool candidates_count_hits(Candidates *candidates, const Board *board, size_t *count);

/* Finds those that fire on the board last followed and pass the test, if there is one. The test
 * comes before any condition. */
typedef bool CandidateTest(const void *argument, const Match *match, BoardSize size);
void candidates_search(Candidates *candidates, const ConditionContext *context, CandidateTest *test,
                       const void *argument);
/* Adds those found. The list must have room. */
void candidates_list(const Candidates *candidates, Matches *matches);
/* Adds those whose `is_found` is not what it was at the last report. The lists must have room. */
void candidates_report(Candidates *candidates, Matches *appeared, Matches *vanished);

#endif
