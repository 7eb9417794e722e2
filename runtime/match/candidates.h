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

/* The part of a candidate that is looked at on every move. A zeroed one is a free place. */
typedef struct {
    uint32_t rows, columns; /* those in which its answer depends on some point */
    bool fits;              /* one that does not is kept only until its end has been reported */
    bool is_asked, holds;   /* its condition */
    bool is_open;           /* it fits, is wanted, and its condition is not known to fail */
    bool is_ruled, is_overridden; /* within its own table */
    bool is_found;                /* the finder's to set, for candidates_report */
    bool is_reported;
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
} Candidates;

/* `source` goes into its matches. The calls here fail only when memory runs out. */
Candidates *candidates_new(const PatternSet *set, const bool *wanted, uint32_t source);
void candidates_free(Candidates *candidates);

/* Catches up with the board, and asks no condition. */
bool candidates_follow(Candidates *candidates, const Board *board);
/* Adds the number of hits to `count`, without the cost of making candidates of them. */
bool candidates_count_hits(Candidates *candidates, const Board *board, size_t *count);

static inline const Match *candidate_match(const Candidates *candidates, uint32_t index)
{
    return &candidates->details.items[index].match;
}

/* Asks whatever is not yet known. */
bool candidate_decide(Candidates *candidates, uint32_t index, const ConditionContext *context);

/* For one that is open, on the board last followed. */
static inline bool candidate_fires(Candidates *candidates, uint32_t index,
                                   const ConditionContext *context)
{
    const CandidateState *state = &candidates->states.items[index];
    return state->is_asked && state->is_ruled && !candidates->set->table.foreign
               ? !state->is_overridden
               : candidate_decide(candidates, index, context);
}

/* Adds those whose `is_found` is not what it was at the last report. The lists must have room. */
void candidates_report(Candidates *candidates, Matches *appeared, Matches *vanished);

#endif
