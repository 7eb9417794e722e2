/* From hits to the patterns that fire: the condition must be true, and no pattern that overrides it
 * may fire at the same move. This decides it afresh for a list of hits; kept_hits.h keeps the
 * answers from one position to the next.
 *
 *     firing_begin(&firing, table, automaton, &hits, context);
 *     for each hit that is of interest:
 *         Match match = firing_match(&firing, hit);
 *         if (firing_fires(&firing, &match)) ...
 */
#ifndef RUNTIME_MATCH_FIRING_H
#define RUNTIME_MATCH_FIRING_H

#include "runtime/match/condition.h"
#include "runtime/match/match.h"
#include "runtime/match/matcher.h"

/* A hit of a pattern that overrides others. Its condition is asked only if that comes to matter. */
typedef struct {
    Match match;
    bool asked, fires;
} Overrider;

/* That a rival overrides a pattern. */
typedef struct {
    const Pattern *loser;
    uint32_t rival;
    uint32_t next; /* one more than the index of the next claim in its bucket, or 0 */
} OverrideClaim;

/* Zero it once, and use it for one list of hits after another. */
typedef struct {
    const PatternTable *table;
    const Automaton *automaton;
    const Hits *hits;
    ConditionContext context;
    bool out_of_memory; /* since firing_begin; nothing that can be overridden then fires */
    bool has_rivals;    /* they are listed when the first overridden pattern is asked about */
    VECTOR(Overrider) rivals;
    VECTOR(OverrideClaim) claims;
    VECTOR(uint32_t) buckets; /* by loser and move, like OverrideClaim.next */
} Firing;

/* `hits` must hold all that lie at the moves asked about, and stay as they are meanwhile. */
static inline void firing_begin(Firing *firing, const PatternTable *table,
                                const Automaton *automaton, const Hits *hits,
                                ConditionContext context)
{
    firing->table = table;
    firing->automaton = automaton;
    firing->hits = hits;
    firing->context = context;
    firing->has_rivals = firing->out_of_memory = false;
}

void firing_free(Firing *firing);

/* Where a hit lies. Its `source` is 0. */
static inline Match firing_match(const Firing *firing, Hit hit)
{
    Match match = {firing->table, diagram_pattern(firing->table, hit_picture(hit)),
                   .diagram = hit_picture(hit), .placement = hit_placement(firing->automaton, hit)};
    match.at =
        diagram_move(match.table, match.diagram, match.placement, firing->context.board->size);
    return match;
}

/* Conditions may play on the board, and leave it as it was. */
bool firing_fires(Firing *firing, const Match *match);

/* Whether a pattern's diagram and condition hold for the match's colour, at its move or, if it has
 * none, on its points. */
bool pattern_holds_at(const PatternTable *table, const Pattern *pattern, const Match *match,
                      const ConditionContext *context);

/* How a pattern of another table overrides the match, or NULL if none does. */
const ForeignOverride *foreign_overrider(const Match *match, const ConditionContext *context);

/* Such a pattern's hits need not be asked about. */
static inline bool pattern_always_fires(const Pattern *pattern)
{
    return !pattern->condition && !(pattern->flags & (PATTERN_OVERRIDDEN | PATTERN_REPLACED));
}

#endif
