#include "runtime/match/firing.h"

void firing_free(Firing *firing)
{
    VECTOR_FREE(&firing->rivals);
}

static bool holds(const Match *match, const ConditionContext *context)
{
    return !match->pattern->condition ||
           condition_evaluate(match->table, match->diagram, match->placement, context) ==
               TRUTH_TRUE;
}

static bool list_rivals(Firing *firing)
{
    while (firing->rivals.count)
        firing->last_rival[firing->rivals.items[--firing->rivals.count].match.at] = 0;
    for (size_t i = 0; i < firing->hits->count; i++) {
        Hit hit = firing->hits->items[i];
        if (!diagram_pattern(firing->table, hit_picture(hit))->overrides)
            continue;
        Match match = firing_match(firing, hit);
        if (!VECTOR_PUSH(&firing->rivals, (Rival){match, .next = firing->last_rival[match.at]}))
            return false;
        firing->last_rival[match.at] = (uint32_t)firing->rivals.count;
    }
    return true;
}

static bool is_overridden(Firing *firing, const Match *match)
{
    for (uint32_t link = firing->last_rival[match->at]; link;) {
        Rival *rival = &firing->rivals.items[link - 1];
        link = rival->next;
        if (!pattern_overrides(match->table, rival->match.pattern, match->pattern) ||
            !matches_coincide(&rival->match, match, firing->context.board->size))
            continue;
        if (!rival->asked)
            rival->fires = holds(&rival->match, &firing->context);
        rival->asked = true;
        if (rival->fires)
            return true;
    }
    return false;
}

bool firing_fires(Firing *firing, const Match *match)
{
    if (!holds(match, &firing->context))
        return false;
    if (!(match->pattern->flags & PATTERN_OVERRIDDEN))
        return true;
    if (!firing->has_rivals)
        firing->out_of_memory = !list_rivals(firing);
    firing->has_rivals = true;
    return !firing->out_of_memory && !is_overridden(firing, match);
}
