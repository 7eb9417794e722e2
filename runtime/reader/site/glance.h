/* What can be seen of life and death on a site without reading. */
#ifndef RUNTIME_READER_SITE_GLANCE_H
#define RUNTIME_READER_SITE_GLANCE_H

#include "runtime/reader/site/stake.h"

/* The stones that cannot be captured even if their owner passes: those that are safe, and by
 * Benson's algorithm those with two eyes. */
Spots secure_stones(const LocalBoard *local, Color color);

/* Who has won, by secure stones, or by a group with no way out and no room for two eyes or a seki;
 * or EMPTY. With `strict` that is certain. Without, a wall with liberties behind it is trusted. */
Color winner_at_a_glance(const Stake *stake, const LocalBoard *local, bool strict);

#endif
