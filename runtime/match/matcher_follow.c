/* Incremental matching. Each run remembers the cells that its states read and, for each leaf, the
 * cells that it tested and the lanes that survived. A change to a cell repeats only what read it:
 * one leaf, or the whole run if a state did. Undo is a change like any other. */
#include <string.h>

#include "runtime/match/matcher_state.h"

typedef struct {
    Lanes alive;
    Reach read;
    const Leaf *leaf;
} LeafProbe;

typedef struct {
    Reach path;    /* read by the states */
    Reach changed; /* since the run was last brought up to date */
    VECTOR(LeafProbe) probes;
} Run;

typedef struct {
    uint16_t anchor, color;
} RunName;

struct Follower {
    BoardViews views;
    Run runs[2][GRID_POINTS];
    Reach read[2][GRID_POINTS]; /* by a run's states and leaves; apart, to keep the search quick */
    RunName stale[2 * MAX_BOARD_AREA + 1];
    size_t stale_count;
    PointSet is_stale[2];
    PointSet has_hits[2];
    Hits before;    /* the hits of a run that is being repeated */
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

static void test_probe(const Matcher *matcher, LeafProbe *probe, const uint8_t *view)
{
    unsigned groups = matcher->kernel->test(probe->leaf, view, &probe->alive);
    probe->read = leaf_reaches(probe->leaf)[groups - 1];
}

static bool retest_leaves(Matcher *matcher, Run *run, Hit name)
{
    Follower *follower = matcher->follower;
    const uint8_t *view = view_at(&follower->views, name.anchor, name.color);
    for (LeafProbe *probe = run->probes.items; probe < VECTOR_END(&run->probes); probe++) {
        if (!lanes_meet(&probe->read, &run->changed))
            continue;
        Lanes before = probe->alive;
        test_probe(matcher, probe, view);
        Lanes gained = lanes_without(&probe->alive, &before);
        Lanes lost = lanes_without(&before, &probe->alive);
        if (!matcher_list(matcher, probe->leaf, &gained, name, &follower->changes.appeared) ||
            !matcher_list(matcher, probe->leaf, &lost, name, &follower->changes.vanished))
            return false;
    }
    return true;
}

static bool list_run(const Matcher *matcher, const Run *run, Hit name, Hits *hits)
{
    for (size_t i = 0; i < run->probes.count; i++)
        if (!matcher_list(matcher, run->probes.items[i].leaf, &run->probes.items[i].alive, name,
                          hits))
            return false;
    return true;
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

static bool repeat_run(Matcher *matcher, Run *run, Hit name)
{
    Follower *follower = matcher->follower;
    follower->before.count = matcher->visits.count = 0;
    run->path = (Reach){0};
    if (!matcher_run(matcher, &follower->views, name.anchor, name.color, &run->path) ||
        !list_run(matcher, run, name, &follower->before))
        return false;
    run->probes.count = 0;
    const uint8_t *view = view_at(&follower->views, name.anchor, name.color);
    for (size_t i = 0; i < matcher->visits.count; i++) {
        for (Link link = matcher->visits.items[i].leaf; link;) {
            if (!VECTOR_RESERVE(&run->probes, 1))
                return false;
            LeafProbe *probe = &run->probes.items[run->probes.count++];
            probe->leaf = automaton_leaf(matcher->automaton, link);
            test_probe(matcher, probe, view);
            link = probe->leaf->next;
        }
    }
    size_t first = follower->changes.appeared.count;
    return list_run(matcher, run, name, &follower->changes.appeared) &&
           (follower->before.count == 0 || keep_differences(follower, first));
}

static bool update_run(Matcher *matcher, RunName name)
{
    Run *run = &matcher->follower->runs[name.color - BLACK][name.anchor];
    Hit hit = {0, name.anchor, name.color};
    lanes_add(&run->path, reach_bit(0, 0));
    bool ok = lanes_meet(&run->path, &run->changed) ? repeat_run(matcher, run, hit)
                                                    : retest_leaves(matcher, run, hit);
    Reach read = run->path;
    uint64_t alive = 0;
    for (size_t i = 0; i < run->probes.count; i++) {
        for (int word = 0; word < LANE_WORDS; word++) {
            read.words[word] |= run->probes.items[i].read.words[word];
            alive |= run->probes.items[i].alive.words[word];
        }
    }
    PointSet *has_hits = &matcher->follower->has_hits[name.color - BLACK];
    if (alive)
        set_add(has_hits, name.anchor);
    else
        set_remove(has_hits, name.anchor);
    matcher->follower->read[name.color - BLACK][name.anchor] = read;
    run->changed = (Reach){0};
    return ok;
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
    bool ok = follower->standing != NULL;
    for (size_t i = 0; ok && i < follower->stale_count; i++)
        ok = update_run(matcher, follower->stale[i]);
    if (!ok) {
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

bool matcher_hits_at(const Matcher *matcher, Point point, Color color, Hits *hits)
{
    return !matcher->follower || list_run(matcher, &matcher->follower->runs[color - BLACK][point],
                                          (Hit){0, (uint16_t)point, (uint16_t)color}, hits);
}

bool matcher_hits(const Matcher *matcher, Hits *hits)
{
    for (Color color = BLACK; matcher->follower && color <= WHITE; color++) {
        FOR_EACH_IN_SET (anchor, &matcher->follower->has_hits[color - BLACK])
            if (!matcher_hits_at(matcher, anchor, color, hits))
                return false;
    }
    return true;
}
