#include "runtime/match/firing.h"

#include <string.h>

void firing_free(Firing *firing)
{
    VECTOR_FREE(&firing->rivals);
    VECTOR_FREE(&firing->claims);
    VECTOR_FREE(&firing->buckets);
}

static bool holds(const Match *match, const ConditionContext *context)
{
    return !match->pattern->condition ||
           condition_evaluate(match->table, match->diagram, match->placement, context) ==
               TRUTH_TRUE;
}

static uint32_t *bucket_of(const Firing *firing, const Pattern *loser, Point at)
{
    uint64_t key = scramble((uint64_t)(loser - firing->table->patterns) << 16 | (uint64_t)at);
    return &firing->buckets.items[(key >> 32) * firing->buckets.count >> 32];
}

static bool file_claims(Firing *firing)
{
    firing->buckets.count = 0;
    if (!VECTOR_RESERVE(&firing->buckets, firing->claims.count + 1))
        return false;
    firing->buckets.count = firing->claims.count + 1;
    memset(firing->buckets.items, 0, firing->buckets.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < firing->claims.count; i++) {
        OverrideClaim *claim = &firing->claims.items[i];
        uint32_t *bucket =
            bucket_of(firing, claim->loser, firing->rivals.items[claim->rival].match.at);
        claim->next = *bucket;
        *bucket = i + 1;
    }
    return true;
}

static bool list_rivals(Firing *firing)
{
    const PatternTable *table = firing->table;
    firing->rivals.count = firing->claims.count = 0;
    for (size_t i = 0; i < firing->hits->count; i++) {
        Hit hit = firing->hits->items[i];
        const Pattern *pattern = diagram_pattern(firing->table, hit_picture(hit));
        if (!pattern->overrides || pattern->flags & PATTERN_REPLACED)
            continue;
        uint32_t rival = (uint32_t)firing->rivals.count;
        if (!VECTOR_PUSH(&firing->rivals, (Overrider){.match = firing_match(firing, hit)}))
            return false;
        for (size_t j = 0; j < list_count(table, pattern->overrides); j++) {
            const Pattern *loser = &table->patterns[list_item(table, pattern->overrides, j)];
            if (!VECTOR_PUSH(&firing->claims, (OverrideClaim){loser, rival, 0}))
                return false;
        }
    }
    return file_claims(firing);
}

static bool is_overridden(Firing *firing, const Match *match)
{
    for (uint32_t link = *bucket_of(firing, match->pattern, match->at); link;) {
        const OverrideClaim *claim = &firing->claims.items[link - 1];
        Overrider *rival = &firing->rivals.items[claim->rival];
        link = claim->next;
        if (claim->loser != match->pattern ||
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
    PointSet points = match->at ? (PointSet){0} : match_points(match, size, 0);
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

bool pattern_holds_at(const PatternTable *table, const Pattern *pattern, const Match *match,
                      const ConditionContext *context)
{
    for (uint32_t i = 0; i < pattern->diagram_count; i++)
        if (holds_at((Match){table, pattern, .diagram = pattern->first_diagram + i}, match,
                     context))
            return true;
    return false;
}

const ForeignOverride *foreign_overrider(const Match *match, const ConditionContext *context)
{
    for (const ForeignOverride *link = match->table->foreign; link; link = link->next)
        if (link->loser == match->pattern &&
            pattern_holds_at(link->winners_table, link->winner, match, context))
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
