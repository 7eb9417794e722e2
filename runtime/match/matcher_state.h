/* The inside of a Matcher, shared by the full scan (matcher.c) and by matcher_follow.c. */
#ifndef RUNTIME_MATCH_MATCHER_STATE_H
#define RUNTIME_MATCH_MATCHER_STATE_H

#include "runtime/match/kernel.h"

/* Both colours' views of a board. */
typedef struct {
    BoardSize size;
    PointSet stones[2];         /* Black's and White's */
    PointSet anchors[SEEN_OFF]; /* where a run has a root, if its anchor holds that */
    uint8_t views[2][VIEW_SIZE];
} BoardViews;

/* The first leaf of a chain that a run has reached. */
typedef struct {
    Link leaf;
    uint16_t anchor, color;
} LeafVisit;

typedef VECTOR(LeafVisit) Visits;

typedef struct Follower Follower;

struct Matcher {
    const Automaton *automaton;
    const Kernel *kernel;
    BoardViews views; /* for scans; the follower has its own */
    Visits visits;
    Follower *follower; /* made by the first matcher_follow */
};

/* Brings the views up to date, and lists the points that differed. A new size empties it first. */
int views_update(BoardViews *views, const Automaton *automaton, const Board *board, Point *changed);

static inline const uint8_t *view_at(const BoardViews *views, Point point, Color color)
{
    return &views->views[color - BLACK]
                        [LONGEST_STEP + point_y(point) * VIEW_STRIDE + point_x(point)];
}

/* The anchors that have a run for this colour. */
PointSet views_anchors(const BoardViews *views, Color color);

/* Runs the states from one anchor, adding the leaves reached to `matcher->visits` and the cells
 * read to `path`. */
bool matcher_run(Matcher *matcher, const BoardViews *views, Point anchor, Color color, Reach *path);

enum { FETCH_AHEAD = 4, FETCHED_GROUPS = 2, CACHED_SIZE = 8 << 20 };

/* Starts loading the columns that a leaf will read first, unless the automaton fits the cache. */
__attribute__((always_inline)) static inline void fetch_leaf(const Matcher *matcher,
                                                             const Leaf *leaf, const uint8_t *view)
{
    if (matcher->automaton->header->states < CACHED_SIZE)
        return;
    for (int i = 0; i < MIN(leaf->groups, FETCHED_GROUPS) * GROUP_COLUMNS; i++)
        __builtin_prefetch((const uint8_t *)&leaf_columns(leaf)[i] + view[leaf->steps[i]]);
}

__attribute__((always_inline)) static inline void
fetch_visit(const Matcher *matcher, const BoardViews *views, LeafVisit visit)
{
    fetch_leaf(matcher, automaton_leaf(matcher->automaton, visit.leaf),
               view_at(views, visit.anchor, visit.color));
}

/* Adds a hit for each lane. */
static inline bool matcher_list(const Matcher *matcher, const Leaf *leaf, const Lanes *lanes,
                                Hit run, Hits *hits)
{
    if (!VECTOR_RESERVE(hits, LEAF_LANES + KERNEL_OVERRUN))
        return false;
    hits->count += matcher->kernel->list(leaf, lanes, run, hits->items + hits->count);
    return true;
}

/* matcher_follow, without its self-check. */
const HitChanges *follower_catch_up(Matcher *matcher, const Board *board);
void follower_free(Follower *follower);

#endif
