/* Runs of the DFA's states, which the full scan and incremental matching share. They go breadth
 * first, so that what a state sees decides no branch. */
#include "runtime/match/matcher_state.h"

/* The ends of the matcher's two lists. */
typedef struct {
    RunStep *states, *leaves;
} StepEnds;

static inline bool make_room(Matcher *matcher, size_t steps, StepEnds *ends)
{
    if (!VECTOR_RESERVE(&matcher->states, steps) || !VECTOR_RESERVE(&matcher->leaves, steps))
        return false;
    *ends = (StepEnds){matcher->states.items + matcher->states.count,
                       matcher->leaves.items + matcher->leaves.count};
    return true;
}

static inline void add_step(StepEnds *ends, RunStep run, Link link)
{
    *ends->states = *ends->leaves = step_to(run, link);
    ends->states += (link != 0) & ~link;
    ends->leaves += link & 1;
}

static inline void keep_steps(Matcher *matcher, StepEnds ends)
{
    matcher->states.count = (size_t)(ends.states - matcher->states.items);
    matcher->leaves.count = (size_t)(ends.leaves - matcher->leaves.items);
}

bool matcher_start_run(Matcher *matcher, const BoardViews *views, Point anchor, Color color)
{
    const Link *roots =
        matcher->automaton->header->roots[*view_at(views, anchor, color) / sizeof(Lanes)];
    int x = point_x(anchor);
    int y = point_y(anchor);
    const int starts[] = {0, edge_root(0, y), edge_root(1, x),
                          edge_root(2, views->size.width - 1 - x),
                          edge_root(3, views->size.height - 1 - y)};
    StepEnds ends;
    if (!make_room(matcher, COUNT_OF(starts), &ends))
        return false;
#pragma GCC unroll 5
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        add_step(&ends, run_from(anchor, color), roots[starts[i]]);
    keep_steps(matcher, ends);
    return true;
}

static bool add_chained_leaves(Matcher *matcher)
{
    RunSteps *leaves = &matcher->leaves;
    for (size_t done = 0; done < leaves->count;) {
        size_t round_end = leaves->count;
        if (!VECTOR_RESERVE(leaves, round_end - done))
            return false;
        RunStep *end = leaves->items + round_end;
        for (; done < round_end; done++) {
            RunStep leaf = leaves->items[done];
            Link next = automaton_leaf(matcher->automaton, step_link(leaf))->next;
            *end = step_to(leaf, next);
            end += next != 0;
        }
        leaves->count = (size_t)(end - leaves->items);
    }
    return true;
}

bool matcher_finish_runs(Matcher *matcher, const BoardViews *views, Reach *path)
{
    const State *states = matcher->automaton->states;
    for (size_t done = 0; done < matcher->states.count;) {
        size_t round_end = matcher->states.count;
        StepEnds ends;
        if (!make_room(matcher, 2 * (round_end - done), &ends))
            return false;
        for (const RunStep *steps = matcher->states.items; done < round_end; done++) {
            RunStep run = steps[done];
            const State *state = &states[step_link(run) / 2];
            if (path)
                lanes_add(path, state->reach_bit);
            add_step(&ends, run, state->also);
            add_step(&ends, run, state->next[step_view(views, run)[state->step] / sizeof(Lanes)]);
        }
        keep_steps(matcher, ends);
    }
    matcher->states.count = 0;
    return add_chained_leaves(matcher);
}
