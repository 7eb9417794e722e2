/* One run of the DFA, which the full scan and incremental matching share. */
#include "runtime/match/matcher_state.h"

bool matcher_run(Matcher *matcher, const BoardViews *views, Point anchor, Color color, Reach *path)
{
    const Automaton *automaton = matcher->automaton;
    const uint8_t *view = view_at(views, anchor, color);
    const Link *roots = automaton->header->roots[*view / sizeof(Lanes)];
    int x = point_x(anchor);
    int y = point_y(anchor);
    const int starts[] = {0, edge_root(0, y), edge_root(1, x),
                          edge_root(2, views->size.width - 1 - x),
                          edge_root(3, views->size.height - 1 - y)};
    Link waiting[COUNT_OF(starts) + MOST_STATE_DEPTH + 1];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        count += (waiting[count] = roots[starts[i]]) != 0;
    while (count) {
        Link link = waiting[--count];
        while (link && link % 2 == 0) {
            const State *state = &automaton->states[link / 2];
            lanes_add(path, state->reach_bit);
            count += (waiting[count] = state->also) != 0;
            link = state->next[view[state->step] / sizeof(Lanes)];
        }
        if (!link)
            continue;
        __builtin_prefetch(automaton_leaf(automaton, link));
        if (!VECTOR_PUSH(&matcher->visits, (LeafVisit){link, (uint16_t)anchor, (uint16_t)color}))
            return false;
    }
    return true;
}
