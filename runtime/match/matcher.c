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
        matcher_limit_path(matcher, PATH_AVX512);
    }
    return matcher;
}

void matcher_limit_path(Matcher *matcher, MatcherPath widest)
{
    matcher->kernel = vector_kernel(widest) ? vector_kernel(widest) : &PORTABLE_KERNEL;
}

void matcher_free(Matcher *matcher)
{
    if (!matcher)
        return;
    follower_free(matcher->follower);
    VECTOR_FREE(&matcher->states);
    VECTOR_FREE(&matcher->leaves);
    VECTOR_FREE(&matcher->tests);
    VECTOR_FREE(&matcher->batch);
    VECTOR_FREE(&matcher->words);
    free(matcher);
}

static void begin_scan(Matcher *matcher, const Board *board)
{
    Point changed[MAX_BOARD_AREA];
    views_update(&matcher->views, matcher->automaton, board, changed);
    matcher->states.count = matcher->leaves.count = matcher->words.count = 0;
}

static bool finish_scan(Matcher *matcher, Hits *hits)
{
    if (!matcher_finish_runs(matcher, &matcher->views, NULL))
        return false;
    size_t count = matcher->leaves.count;
    matcher->batch.count = 0;
    if (!VECTOR_RESERVE(&matcher->tests, count) || !VECTOR_RESERVE(&matcher->batch, count) ||
        !VECTOR_RESERVE(&matcher->words, LANE_WORDS * count))
        return false;
    LeafTest *tests = matcher->tests.items;
    for (size_t i = 0; i < count; i++) {
        tests[i] = test_of_leaf(matcher, &matcher->views, matcher->leaves.items[i]);
        matcher->batch.items[i] = &tests[i];
    }
    matcher->kernel->test(matcher->batch.items, count);
    for (size_t i = 0; i < count; i++)
        words_add(&matcher->words, &tests[i], &tests[i].alive);
    return matcher_list(matcher, &matcher->words, hits);
}

bool matcher_scan(Matcher *matcher, const Board *board, Hits *hits)
{
    begin_scan(matcher, board);
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet anchors = views_anchors(&matcher->views, color);
        FOR_EACH_IN_SET (anchor, &anchors)
            if (!matcher_start_run(matcher, &matcher->views, anchor, color))
                return false;
    }
    return finish_scan(matcher, hits);
}

bool matcher_scan_point(Matcher *matcher, const Board *board, Point point, Color color, Hits *hits)
{
    begin_scan(matcher, board);
    return matcher_start_run(matcher, &matcher->views, point, color) && finish_scan(matcher, hits);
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
