/* Rule induction: from the won fillings of a region to a few rules with many wildcards. */
#ifndef COMPILER_DERIVE_GENERALISE_H
#define COMPILER_DERIVE_GENERALISE_H

#include "compiler/derive/cover.h"
#include "compiler/derive/retrograde.h"

enum { GENERALISING_BYTES = sizeof(uint32_t) }; /* for each filling */

/* Adds rules, and counts them in, until the cover lacks no filling that the analysis has found won.
 * In each, no cell can be widened without letting in a filling that is not won. False without
 * memory. */
bool generalise(const Retrograde *analysis, Cover *cover, uint32_t region, RuleList *rules);

/* Drops a rule of this region, and counts it out, if the others speak of all that it does. */
void drop_if_subsumed(Cover *cover, Rule *rule);

#endif
