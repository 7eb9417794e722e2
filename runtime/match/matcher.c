#include "runtime/base/self_check.h"
#include "runtime/match/matcher_state.h"

Placement hit_placement(const Automaton *automaton, Hit hit)
{
    AnchorCell anchor = automaton->anchors[hit_picture(hit)];
    return placement_with((Offset){anchor.x, anchor.y}, hit.anchor, (int)(hit.shape % ORIENTATIONS),
                          (Color)hit.color);
}

Matcher *matcher_new(const Automaton *automaton)
{
    Matcher *matcher = calloc(1, sizeof *matcher);
    if (matcher) {
        matcher->automaton = automaton;
        matcher->kernel = vector_kernel() ? vector_kernel() : &PORTABLE_KERNEL;
    }
    return matcher;
}

void matcher_use_portable_path(Matcher *matcher)
{
    matcher->kernel = &PORTABLE_KERNEL;
}

void matcher_free(Matcher *matcher)
{
    if (!matcher)
        return;
    follower_free(matcher->follower);
    VECTOR_FREE(&matcher->visits);
    free(matcher);
}

/* The states of all runs come first, and the leaves are fetched some visits ahead, because a large
 * automaton's leaves are seldom in the cache. */
static bool test_visits(const Matcher *matcher, Hits *hits)
{
    const LeafVisit *visits = matcher->visits.items;
    for (size_t i = 0; i < matcher->visits.count; i++) {
        if (i + FETCH_AHEAD < matcher->visits.count)
            fetch_visit(matcher, &matcher->views, visits[i + FETCH_AHEAD]);
        Hit run = {0, visits[i].anchor, visits[i].color};
        const uint8_t *view = view_at(&matcher->views, run.anchor, run.color);
        for (Link link = visits[i].leaf; link;) {
            const Leaf *leaf = automaton_leaf(matcher->automaton, link);
            Lanes alive;
            matcher->kernel->test(leaf, view, &alive);
            if (!matcher_list(matcher, leaf, &alive, run, hits))
                return false;
            link = leaf->next;
        }
    }
    return true;
}

static void begin_scan(Matcher *matcher, const Board *board)
{
    Point changed[MAX_BOARD_AREA];
    views_update(&matcher->views, matcher->automaton, board, changed);
    matcher->visits.count = 0;
}

bool matcher_scan(Matcher *matcher, const Board *board, Hits *hits)
{
    begin_scan(matcher, board);
    Reach path = {0};
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet anchors = views_anchors(&matcher->views, color);
        FOR_EACH_IN_SET (anchor, &anchors)
            if (!matcher_run(matcher, &matcher->views, anchor, color, &path))
                return false;
    }
    return test_visits(matcher, hits);
}

bool matcher_scan_point(Matcher *matcher, const Board *board, Point point, Color color, Hits *hits)
{
    begin_scan(matcher, board);
    return matcher_run(matcher, &matcher->views, point, color, &(Reach){0}) &&
           test_visits(matcher, hits);
}

const HitChanges *matcher_follow(Matcher *matcher, const Board *board)
{
    const HitChanges *changes = follower_catch_up(matcher, board);
    if (changes)
        SELF_CHECK_SAMPLED(board->state.hash, 32, matcher_fault(matcher, board));
    return changes;
}

/* The same in any order. */
static uint64_t hash_hits(const Hits *hits)
{
    uint64_t sum = hits->count;
    for (size_t i = 0; i < hits->count; i++) {
        Hit hit = hits->items[i];
        sum += scramble((uint64_t)hit.shape << 32 | (uint32_t)hit.anchor << 16 | hit.color);
    }
    return sum;
}

const char *matcher_fault(Matcher *matcher, const Board *board)
{
    Hits followed = {0}, scanned = {0};
    bool differ =
        matcher_hits(matcher, &followed) && matcher_scan(matcher, board, &scanned) &&
        (hash_hits(&followed) != hash_hits(&scanned) || matcher_count(matcher) != scanned.count);
    VECTOR_FREE(&followed);
    VECTOR_FREE(&scanned);
    return differ ? "the incremental hits are not those of a full scan" : NULL;
}
