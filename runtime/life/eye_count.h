/* Life and death by counting eyes: the room around a block is cut into eye spaces, each is looked
 * up among the derived patterns (docs/guide/deriving.md), and their worths are added. Both answers
 * allow for whose turn it is, and hold whoever has the ko threats. False means only that they
 * cannot tell. */
#ifndef RUNTIME_LIFE_EYE_COUNT_H
#define RUNTIME_LIFE_EYE_COUNT_H

#include "runtime/db/eye_spaces.h"
#include "runtime/life/prospects.h"

bool lives_by_spaces(const SpaceTable *table, const LocalBoard *local, Spots block);
/* It trusts the wall of the `prospects`, which are those of the `stones`. */
bool dies_by_spaces(const SpaceTable *table, const LocalBoard *local, Spots stones,
                    const Prospects *prospects);

#endif
