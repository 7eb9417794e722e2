/* A full scan, used in place of the prefilter for a small picture that nearly every game shows many
 * times over: one pass through each game, counting in every place the cells that do not match.
 * It only counts hits, for all symmetries at once, and never lists them. */
#ifndef RUNTIME_GAMES_SCAN_H
#define RUNTIME_GAMES_SCAN_H

#include "runtime/games/outcomes.h"

typedef struct GameScan GameScan;

/* How many counts one event of a game changes; 0 if the query cannot be scanned, because it has a
 * sequence, a condition or a large picture. */
size_t scan_cost(const Symmetries *symmetries);

/* The query and the symmetries must outlive it. NULL when memory runs out. */
GameScan *scan_new(const Query *query, const Symmetries *symmetries, const SymmetryPlaces *places,
                   BoardSize size);
void scan_free(GameScan *scan);

/* Counts the hits of the wanted games of a block, and sets `has_hit` for each game of it that has
 * one. False when memory runs out. */
bool scan_block(GameScan *scan, const GameBlock *block, const uint8_t *wanted, OutcomeTable *table,
                uint8_t *has_hit);

#endif
