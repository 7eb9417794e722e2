/* Self-play of one local fight, whose search tree is then turned into lessons (expert iteration).
 */
#ifndef COMPILER_LEARN_FIGHTS_SPARRING_H
#define COMPILER_LEARN_FIGHTS_SPARRING_H

#include "compiler/learn/fights/drawing_fights.h"

/* The fight is on the source's board. Adds to `lessons` and `visits`; false without memory. */
bool spar(FightSource *source, const DrawnFight *fight, FightLessons *lessons, uint64_t *visits);

#endif
