/* Incremental matching. Each run remembers the cells that its states read and, for each leaf, the
 * cells that it tested and the lanes that survived. A change to a cell repeats only what read it:
 * one leaf, or the whole run if a state did. Undo is a change like any other. */
#include <string.h>

#include "runtime/match/matcher_state.h"

typedef struct {
    LeafTest test;
    Reach read;
} LeafProbe;

/* A probe that is being tested again, and what it had found. */
typedef struct {
    Lanes before;
    LeafProbe *probe;
} Retest;

/* A run that has come to other leaves: its part of `left` and of `reached`, from the last one's. */
typedef struct {
    size_t left_end, reached_end;
} Detour;

typedef struct {
    Reach path;    /* read by the states, the anchor included */
    Reach changed; /* since the run was last brought up to date */
    VECTOR(LeafProbe) probes;
} Run;

typedef struct {
    uint16_t anchor, color;
} RunName;

struct Follower {
    BoardViews views;
    Run runs[2][GRID_POINTS];
    /* At least what a run's states and leaves have read; apart, to keep the search quick. */
    Reach read[2][GRID_POINTS];
    RunName stale[2 * MAX_BOARD_AREA + 1];
    size_t stale_count;
    PointSet is_stale[2];
    /* The work of one catching up. */
    VECTOR(Retest) retests;
    VECTOR(Detour) detours;
    LaneWords left;              /* the lanes of the leaves that runs no longer reach */
    VECTOR(LeafProbe *) reached; /* the leaves that are new to their runs */
    LaneWords lost;
    Hits before;    /* the hits that one detour has left */
    bool *standing; /* a flag for each shape, set while it is among those */
    HitChanges changes;
    size_t hit_count;
};

static inline Lanes lanes_without(const Lanes *a, const Lanes *b)
{
    Lanes rest;
    for (int word = 0; word < LANE_WORDS; word++)
        rest.words[word] = a->words[word] & ~b->words[word];
    return rest;
}

void follower_free(Follower *follower)
{
    if (!follower)
        return;
    for (int side = 0; side < 2; side++)
        for (Point point = 0; point < GRID_POINTS; point++)
            VECTOR_FREE(&follower->runs[side][point].probes);
    VECTOR_FREE(&follower->retests);
    VECTOR_FREE(&follower->detours);
    VECTOR_FREE(&follower->left);
    VECTOR_FREE(&follower->reached);
    VECTOR_FREE(&follower->lost);
    VECTOR_FREE(&follower->before);
    VECTOR_FREE(&follower->changes.appeared);
    VECTOR_FREE(&follower->changes.vanished);
    free(follower->standing);
    free(follower);
}

static void mark_stale(Follower *follower, Point anchor, Color color, unsigned bit)
{
    PointSet *is_stale = &follower->is_stale[color - BLACK];
    lanes_add(&follower->runs[color - BLACK][anchor].changed, bit);
    follower->stale[follower->stale_count] = (RunName){(uint16_t)anchor, (uint16_t)color};
    follower->stale_count += !set_has(is_stale, anchor);
    set_add(is_stale, anchor);
}

static void mark_readers(Follower *follower, const PointSet *anchors, Color color, Point changed,
                         int radius)
{
    int x = changed % STRIDE;
    int y = changed / STRIDE;
    uint32_t window = (uint32_t)((((uint64_t)2 << 2 * radius) - 1) << x >> radius);
    if (2 * radius + x >= 63)
        window = UINT32_MAX;
    RunName readers[MAX_BOARD_AREA + 1]; /* `color` holds the bit */
    size_t count = 0;
    for (int row = MAX(1, y - radius); row <= MIN(MAX_BOARD_SIZE, y + radius); row++) {
        for (uint32_t bits = anchors->rows[row] & window; bits; bits &= bits - 1) {
            int column = __builtin_ctz(bits);
            Point anchor = row * STRIDE + column;
            unsigned bit = reach_bit(x - column, y - row);
            readers[count] = (RunName){(uint16_t)anchor, (uint16_t)bit};
            count += follower->read[color - BLACK][anchor].words[bit / 64] >> (bit % 64) & 1;
        }
    }
    while (count--)
        mark_stale(follower, readers[count].anchor, color, readers[count].color);
    mark_stale(follower, changed, color, reach_bit(0, 0));
}

/* Of the run's first `count` probes, plans to test again those that read a changed cell. */
static bool plan_retests(Follower *follower, const Run *run, size_t count)
{
    if (!VECTOR_RESERVE(&follower->retests, count))
        return false;
    Retest *end = follower->retests.items + follower->retests.count;
    for (size_t i = 0; i < count; i++) {
        LeafProbe *probe = &run->probes.items[i];
        *end = (Retest){probe->test.alive, probe};
        end += lanes_meet(&probe->read, &run->changed);
    }
    follower->retests.count = (size_t)(end - follower->retests.items);
    return true;
}

/* Takes the leaf out of those that the run has just reached. False if it is not among them. */
static bool is_reached_again(Matcher *matcher, const Leaf *leaf)
{
    RunSteps *leaves = &matcher->leaves;
    for (size_t i = 0; i < leaves->count; i++) {
        if (automaton_leaf(matcher->automaton, step_link(leaves->items[i])) == leaf) {
            leaves->items[i] = leaves->items[--leaves->count];
            return true;
        }
    }
    return false;
}

/* Runs the states again. A leaf that is still reached keeps its probe. */
static bool plan_repeat(Matcher *matcher, Run *run, RunName name)
{
    Follower *follower = matcher->follower;
    matcher->states.count = matcher->leaves.count = 0;
    run->path = (Reach){0};
    lanes_add(&run->path, reach_bit(0, 0));
    if (!matcher_start_run(matcher, &follower->views, name.anchor, name.color) ||
        !matcher_finish_runs(matcher, &follower->views, &run->path) ||
        !VECTOR_RESERVE(&follower->left, LANE_WORDS * run->probes.count))
        return false;
    size_t kept = 0;
    for (const LeafProbe *probe = run->probes.items; probe < VECTOR_END(&run->probes); probe++) {
        if (is_reached_again(matcher, probe->test.leaf))
            run->probes.items[kept++] = *probe;
        else
            words_add(&follower->left, &probe->test, &probe->test.alive);
    }
    run->probes.count = kept;
    Reach *read = &follower->read[name.color - BLACK][name.anchor];
    *read = run->path;
    for (size_t i = 0; i < kept; i++)
        lanes_unite(read, &run->probes.items[i].read);
    size_t fresh = matcher->leaves.count;
    if ((fresh && !VECTOR_RESERVE(&run->probes, fresh)) ||
        !VECTOR_RESERVE(&follower->reached, fresh))
        return false;
    for (size_t i = 0; i < fresh; i++) {
        LeafProbe *probe = &run->probes.items[run->probes.count++];
        probe->test = test_of_leaf(matcher, &follower->views, matcher->leaves.items[i]);
        follower->reached.items[follower->reached.count++] = probe;
    }
    return plan_retests(follower, run, kept) &&
           VECTOR_PUSH(&follower->detours, (Detour){follower->left.count, follower->reached.count});
}

static bool plan_update(Matcher *matcher, RunName name)
{
    Run *run = &matcher->follower->runs[name.color - BLACK][name.anchor];
    bool ok = !run->probes.count || lanes_meet(&run->path, &run->changed)
                  ? plan_repeat(matcher, run, name)
                  : plan_retests(matcher->follower, run, run->probes.count);
    run->changed = (Reach){0};
    return ok;
}

static inline void note_read(Follower *follower, LeafProbe *probe)
{
    Hit run = probe->test.run;
    probe->read = leaf_reaches(probe->test.leaf)[probe->test.groups - 1];
    lanes_unite(&follower->read[run.color - BLACK][run.anchor], &probe->read);
}

static bool run_tests(Matcher *matcher)
{
    Follower *follower = matcher->follower;
    size_t count = matcher->batch.count = 0;
    if (!VECTOR_RESERVE(&matcher->batch, follower->retests.count + follower->reached.count))
        return false;
    for (size_t i = 0; i < follower->retests.count; i++)
        matcher->batch.items[count++] = &follower->retests.items[i].probe->test;
    for (size_t i = 0; i < follower->reached.count; i++)
        matcher->batch.items[count++] = &follower->reached.items[i]->test;
    matcher->kernel->test(matcher->batch.items, count);
    return true;
}

static bool report_retests(Matcher *matcher)
{
    Follower *follower = matcher->follower;
    size_t room = LANE_WORDS * follower->retests.count;
    if (!VECTOR_RESERVE(&matcher->words, room) || !VECTOR_RESERVE(&follower->lost, room))
        return false;
    for (const Retest *retest = follower->retests.items; retest < VECTOR_END(&follower->retests);
         retest++) {
        const LeafTest *test = &retest->probe->test;
        Lanes gained = lanes_without(&test->alive, &retest->before);
        Lanes lost = lanes_without(&retest->before, &test->alive);
        words_add(&matcher->words, test, &gained);
        words_add(&follower->lost, test, &lost);
        note_read(follower, retest->probe);
    }
    return matcher_list(matcher, &matcher->words, &follower->changes.appeared) &&
           matcher_list(matcher, &follower->lost, &follower->changes.vanished);
}

/* Of the hits that have just been added from `first` on, keeps those that were not there before,
 * and reports those that were and no longer are. Within a run, the shape tells hits apart. */
static bool keep_differences(Follower *follower, size_t first)
{
    Hits *appeared = &follower->changes.appeared;
    Hits *vanished = &follower->changes.vanished;
    const Hits *before = &follower->before;
    if (!VECTOR_RESERVE(vanished, before->count + 1))
        return false;
    bool *standing = follower->standing;
    for (size_t i = 0; i < before->count; i++)
        standing[before->items[i].shape] = true;
    size_t kept = first;
    for (size_t i = first; i < appeared->count; i++) {
        Hit hit = appeared->items[kept] = appeared->items[i];
        kept += !standing[hit.shape];
        standing[hit.shape] = false;
    }
    appeared->count = kept;
    size_t gone = vanished->count;
    for (size_t i = 0; i < before->count; i++) {
        Hit hit = vanished->items[gone] = before->items[i];
        gone += standing[hit.shape];
        standing[hit.shape] = false;
    }
    vanished->count = gone;
    return true;
}

/* A shape may lie both in a leaf that was left and in one that was reached. */
static bool report_detour(Matcher *matcher, Detour from, Detour to)
{
    Follower *follower = matcher->follower;
    if (!VECTOR_RESERVE(&matcher->words, LANE_WORDS * (to.reached_end - from.reached_end)))
        return false;
    for (size_t i = from.reached_end; i < to.reached_end; i++) {
        LeafProbe *probe = follower->reached.items[i];
        words_add(&matcher->words, &probe->test, &probe->test.alive);
        note_read(follower, probe);
    }
    size_t first = follower->changes.appeared.count;
    LaneWords left = {follower->left.items + from.left_end, .count = to.left_end - from.left_end};
    follower->before.count = 0;
    return matcher_list(matcher, &matcher->words, &follower->changes.appeared) &&
           (!left.count ||
            (matcher_list(matcher, &left, &follower->before) && keep_differences(follower, first)));
}

static bool update_stale_runs(Matcher *matcher)
{
    Follower *follower = matcher->follower;
    follower->retests.count = follower->detours.count = follower->reached.count = 0;
    follower->left.count = matcher->words.count = 0;
    for (size_t i = 0; i < follower->stale_count; i++)
        if (!plan_update(matcher, follower->stale[i]))
            return false;
    if (!run_tests(matcher) || !report_retests(matcher))
        return false;
    const Detour *detours = follower->detours.items;
    for (size_t i = 0; i < follower->detours.count; i++)
        if (!report_detour(matcher, i ? detours[i - 1] : (Detour){0}, detours[i]))
            return false;
    return true;
}

static void find_stale_runs(Matcher *matcher, const Board *board, bool afresh)
{
    Follower *follower = matcher->follower;
    Point changed[MAX_BOARD_AREA];
    int count = views_update(&follower->views, matcher->automaton, board, changed);
    follower->stale_count = 0;
    memset(follower->is_stale, 0, sizeof follower->is_stale);
    for (Color color = BLACK; (count || afresh) && color <= WHITE; color++) {
        PointSet anchors = views_anchors(&follower->views, color);
        if (afresh)
            FOR_EACH_IN_SET (anchor, &anchors)
                mark_stale(follower, anchor, color, reach_bit(0, 0));
        for (int i = 0; !afresh && i < count; i++)
            mark_readers(follower, &anchors, color, changed[i],
                         (int)matcher->automaton->header->radius);
    }
}

static void forget(Matcher *matcher)
{
    follower_free(matcher->follower);
    matcher->follower = NULL;
}

const HitChanges *follower_catch_up(Matcher *matcher, const Board *board)
{
    Follower *follower = matcher->follower;
    bool afresh = !follower || follower->views.size.width != board->size.width ||
                  follower->views.size.height != board->size.height;
    if (afresh) {
        forget(matcher);
        if (!(follower = matcher->follower = calloc(1, sizeof *follower)))
            return NULL;
        follower->standing = calloc(matcher->automaton->header->picture_count + 1, ORIENTATIONS);
    }
    HitChanges *changes = &follower->changes;
    changes->appeared.count = changes->vanished.count = 0;
    find_stale_runs(matcher, board, afresh);
    if (!follower->standing || !update_stale_runs(matcher)) {
        forget(matcher);
        return NULL;
    }
    follower->hit_count += changes->appeared.count - changes->vanished.count;
    return changes;
}

size_t matcher_count(const Matcher *matcher)
{
    return matcher->follower ? matcher->follower->hit_count : 0;
}

static bool add_words_at(Matcher *matcher, Point point, Color color)
{
    const Run *run = &matcher->follower->runs[color - BLACK][point];
    if (!VECTOR_RESERVE(&matcher->words, LANE_WORDS * run->probes.count))
        return false;
    for (const LeafProbe *probe = run->probes.items; probe < VECTOR_END(&run->probes); probe++)
        words_add(&matcher->words, &probe->test, &probe->test.alive);
    return true;
}

bool matcher_hits_at(Matcher *matcher, Point point, Color color, Hits *hits)
{
    matcher->words.count = 0;
    return !matcher->follower ||
           (add_words_at(matcher, point, color) && matcher_list(matcher, &matcher->words, hits));
}

bool matcher_hits(Matcher *matcher, Hits *hits)
{
    matcher->words.count = 0;
    for (Color color = BLACK; matcher->follower && color <= WHITE; color++) {
        PointSet anchors = views_anchors(&matcher->follower->views, color);
        FOR_EACH_IN_SET (anchor, &anchors)
            if (!add_words_at(matcher, anchor, color))
                return false;
    }
    return matcher_list(matcher, &matcher->words, hits);
}
