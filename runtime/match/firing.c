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
        const Pattern *pattern = diagram_pattern(firing->table, hit_picture(hit));
        if (!pattern->overrides || pattern->flags & PATTERN_REPLACED)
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

/* Tries each way to lay the rival's diagram over the match's move, or over its first point. */
static bool holds_at(Match rival, const Match *match, const ConditionContext *context)
{
    BoardSize size = context->board->size;
    PointSet points = match_points(match, size, 0);
    Point anchor = match->at ? match->at : set_next(&points, NO_POINT);
    Picture picture = diagram_picture(rival.table, rival.diagram);
    for (int i = 0; anchor && i < picture.width * picture.height; i++) {
        if (match->at && picture.cells[i].label != LABEL_MOVE)
            continue;
        for (int way = 0; way < ORIENTATIONS; way++) {
            rival.placement = placement_with((Offset){i % picture.width, i / picture.width}, anchor,
                                             way, match->placement.color);
            rival.at = diagram_move(rival.table, rival.diagram, rival.placement, size);
            if (picture_fits(&picture, rival.placement, context->board) &&
                matches_coincide(&rival, match, size) && holds(&rival, context))
                return true;
        }
    }
    return false;
}

const ForeignOverride *foreign_overrider(const Match *match, const ConditionContext *context)
{
    for (const ForeignOverride *link = match->table->foreign; link; link = link->next)
        for (uint32_t i = 0; link->loser == match->pattern && i < link->winner->diagram_count; i++)
            if (holds_at((Match){link->winners_table, link->winner,
                                 .diagram = link->winner->first_diagram + i},
                         match, context))
                return link;
    return NULL;
}

bool firing_fires(Firing *firing, const Match *match)
{
    if (match->pattern->flags & PATTERN_REPLACED || !holds(match, &firing->context))
        return false;
    if (!(match->pattern->flags & PATTERN_OVERRIDDEN))
        return true;
    if (!firing->has_rivals)
        firing->out_of_memory = !list_rivals(firing);
    firing->has_rivals = true;
    return !firing->out_of_memory && !is_overridden(firing, match) &&
           !foreign_overrider(match, &firing->context);
}
