/* Finds where an automaton's pictures lie on a board. This is geometry alone: conditions are the
 * business of finder.h. A matcher belongs to one thread, and its automaton must outlive it. */
#ifndef RUNTIME_MATCH_MATCHER_H
#define RUNTIME_MATCH_MATCHER_H

#include "runtime/db/automaton.h"

/* One placement of one picture for one colour. */
typedef struct {
    uint32_t shape; /* picture * ORIENTATIONS + orientation */
    uint16_t anchor;
    uint16_t color;
} Hit;

typedef VECTOR(Hit) Hits;

static inline uint32_t hit_picture(Hit hit)
{
    return hit.shape / ORIENTATIONS;
}

Placement hit_placement(const Automaton *automaton, Hit hit);

typedef struct Matcher Matcher;

/* NULL when memory runs out. The calls below give false or NULL only for that reason. */
Matcher *matcher_new(const Automaton *automaton);
void matcher_free(Matcher *matcher);

typedef enum { PATH_PORTABLE, PATH_AVX2, PATH_AVX512 } MatcherPath;

/* For tests and benchmarks: ignores the processor's wider vector paths. */
void matcher_limit_path(Matcher *matcher, MatcherPath widest);

/* The full scan: adds every hit on the board. */
bool matcher_scan(Matcher *matcher, const Board *board, Hits *hits);

/* Adds the hits of one run of the automaton. On an empty point under ANCHOR_ON_MOVE, those are
 * the hits of `color` whose `*` is there. On a stone of `color`, they may be of either colour. */
bool matcher_scan_point(Matcher *matcher, const Board *board, Point point, Color color, Hits *hits);

typedef struct {
    Hits appeared, vanished;
} HitChanges;

/* Incremental matching: catches up with the board, at a cost that depends on the points that
 * differ from last time, whether by play, capture, undo or set-up. The first call, and one with a
 * board of another size, starts afresh: every hit appears. The result holds until the next call. */
const HitChanges *matcher_follow(Matcher *matcher, const Board *board);

/* The hits as of the last matcher_follow: their number, all of them, or those of one anchor. */
size_t matcher_count(const Matcher *matcher);
bool matcher_hits(Matcher *matcher, Hits *hits);
bool matcher_hits_at(Matcher *matcher, Point point, Color color, Hits *hits);

/* A self-check: NULL, unless those hits differ from a full scan of the board. */
const char *matcher_fault(Matcher *matcher, const Board *board);

#endif
