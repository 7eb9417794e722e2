/* A full scan, used in place of the prefilter for a small picture that nearly every game shows many
 * times over: one pass through each game, counting in every place the cells that do not match. */
#ifndef RUNTIME_GAMES_SCAN_H
#define RUNTIME_GAMES_SCAN_H

#include "runtime/games/verify_hits.h"

typedef struct GameScan GameScan;

/* How many counts one event of a game changes; 0 if the query cannot be scanned, because it has a
 * sequence, a condition or a large picture. */
size_t scan_cost(const Symmetries *symmetries);

/* The places must outlive it. NULL when memory runs out. */
GameScan *scan_new(const Symmetries *symmetries, const SymmetryPlaces *places, BoardSize size);
void scan_free(GameScan *scan);

/* Adds the game's hits, in no order. False when memory runs out. */
bool scan_game(GameScan *scan, GameEvents events, PlaceHits *hits);

#endif
