/* Playing several games at once, on the search kernel, and comparing games by that. */
#ifndef RUNTIME_EXACT_ENDGAME_SUM_H
#define RUNTIME_EXACT_ENDGAME_SUM_H

#include "runtime/exact/endgame/values.h"

/* Whether `color` can make sure of this lead of its own in the sum, when `starter` moves first.
 * The parts are played on and left as they were. */
bool sum_reaches(Values *values, Value *parts, int count, Color starter, Color color, int lead);
/* Black's lead under perfect play. */
int sum_stop(Values *values, Value *parts, int count, Color starter);

/* The game with these options, which must be hot, without those that are dominated, and with those
 * that the opponent would answer at once played through. The options are used up. */
Value value_simplest(Values *values, Options *options);

#endif
