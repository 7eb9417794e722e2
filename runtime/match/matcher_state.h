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

/* A state or a leaf that a run has reached: its Link, then the run's anchor and colour in 16 bits
 * each. A struct would be written in parts and read whole, which stalls the processor. */
typedef uint64_t RunStep;

static inline RunStep run_from(Point anchor, Color color)
{
    return (uint64_t)color << 48 | (uint64_t)anchor << 32;
}

static inline RunStep step_to(RunStep step, Link link)
{
    return step >> 32 << 32 | link;
}

static inline Link step_link(RunStep step)
{
    return (Link)step;
}

static inline Hit step_run(RunStep step)
{
    return (Hit){0, (uint16_t)(step >> 32), (uint16_t)(step >> 48)};
}

typedef VECTOR(RunStep) RunSteps;
typedef VECTOR(LeafTest) LeafTests;
typedef VECTOR(LaneWord) LaneWords;

typedef struct Follower Follower;

struct Matcher {
    const Automaton *automaton;
    const Kernel *kernel;
    BoardViews views;        /* for scans; the follower has its own */
    RunSteps states, leaves; /* of the runs that are under way */
    LeafTests tests;         /* of a scan */
    VECTOR(LeafTest *) batch;
    LaneWords words;
    Follower *follower; /* made by the first matcher_follow */
};

/* Brings the views up to date, and lists the points that differed. A new size empties it first. */
int views_update(BoardViews *views, const Automaton *automaton, const Board *board, Point *changed);

static inline const uint8_t *view_at(const BoardViews *views, Point point, Color color)
{
    return &views->views[color - BLACK]
                        [LONGEST_STEP + point_y(point) * VIEW_STRIDE + point_x(point)];
}

static inline const uint8_t *step_view(const BoardViews *views, RunStep step)
{
    return view_at(views, step_run(step).anchor, step_run(step).color);
}

/* The anchors that have a run for this colour. */
PointSet views_anchors(const BoardViews *views, Color color);

/* Starts a run from one anchor. */
bool matcher_start_run(Matcher *matcher, const BoardViews *views, Point anchor, Color color);
/* Takes the runs that have been started through their states, side by side. `matcher->leaves` gets
 * all that they reach, and `path`, unless it is NULL, the cells that they read. */
bool matcher_finish_runs(Matcher *matcher, const BoardViews *views, Reach *path);

static inline LeafTest test_of_leaf(const Matcher *matcher, const BoardViews *views, RunStep leaf)
{
    return (LeafTest){.leaf = automaton_leaf(matcher->automaton, step_link(leaf)),
                      .view = step_view(views, leaf),
                      .run = step_run(leaf)};
}

/* Adds the words that have a lane in them. There must be room for LANE_WORDS. */
static inline void words_add(LaneWords *words, const LeafTest *test, const Lanes *lanes)
{
    const uint32_t *entries = leaf_entries(test->leaf);
    LaneWord *end = words->items + words->count;
#pragma GCC unroll 4
    for (size_t word = 0; word < LANE_WORDS; word++) {
        *end = (LaneWord){lanes->words[word], entries + 64 * word, test->run};
        end += lanes->words[word] != 0;
    }
    words->count = (size_t)(end - words->items);
}

/* Adds a hit for each lane, and empties the words. */
static inline bool matcher_list(const Matcher *matcher, LaneWords *words, Hits *hits)
{
    if (!VECTOR_RESERVE(hits, 64 * words->count + KERNEL_OVERRUN))
        return false;
    hits->count += matcher->kernel->list(words->items, words->count, hits->items + hits->count);
    words->count = 0;
    return true;
}

/* matcher_follow, without its self-check. */
const HitChanges *follower_catch_up(Matcher *matcher, const Board *board);
void follower_free(Follower *follower);

#endif
