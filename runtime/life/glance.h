/* What can be seen of life and death on a site without reading. */
#ifndef RUNTIME_LIFE_GLANCE_H
#define RUNTIME_LIFE_GLANCE_H

#include "runtime/db/eye_spaces.h"
#include "runtime/life/stake.h"

/* The stones that cannot be captured even if their owner passes: those that are safe, and by
 * Benson's algorithm those with two eyes. */
Spots secure_stones(const LocalBoard *local, Color color);

/* Who has won, by secure stones, by a group with no way out and no room for two eyes or a seki, or
 * by the eye spaces of a table, which may be NULL; or EMPTY. With `strict` that is certain.
 * Without, a wall with liberties behind it is trusted. */
Color winner_by_counting(const Stake *stake, const LocalBoard *local, bool strict,
                         const SpaceTable *spaces);

static inline Color winner_at_a_glance(const Stake *stake, const LocalBoard *local, bool strict)
{
    return winner_by_counting(stake, local, strict, NULL);
}

#endif
