/* The other way to search, for a small picture that nearly every game shows many times over: one
 * pass through each game, keeping count in every place of the cells that do not match yet. */
#ifndef RUNTIME_GAMES_SWEEP_H
#define RUNTIME_GAMES_SWEEP_H

#include "runtime/games/follow.h"

typedef struct Sweep Sweep;

/* How many counts one event of a game changes; 0 if the query cannot be swept, because it has a
 * sequence, a condition or a large picture. */
size_t sweep_cost(const Variants *variants);

/* The sites must outlive it. NULL when memory runs out. */
Sweep *sweep_new(const Variants *variants, const Sites *sites, BoardSize size);
void sweep_free(Sweep *sweep);

/* Adds the game's hits, in no order. False when memory runs out. */
bool sweep_game(Sweep *sweep, GameEvents events, PlaceHits *hits);

#endif
