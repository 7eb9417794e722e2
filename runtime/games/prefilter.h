/* The prefilter of a search: which games of a block could show a picture in one place at all. It
 * compares the move numbers of format.h's planes, for LANES games at a time. */
#ifndef RUNTIME_GAMES_PREFILTER_H
#define RUNTIME_GAMES_PREFILTER_H

#include "runtime/db/games/games.h"
#include "runtime/games/symmetry.h"

typedef struct {
    uint16_t game;    /* within the block */
    uint8_t deadline; /* the picture is gone for good after this move; or NEVER */
} Candidate;

/* `wanted` holds NEVER for each game to search and 0 for the others, up to a multiple of LANES.
 * Looks at the games from `start`, such a multiple, to `end`, rounded up likewise, and gives the
 * number of candidates. No game with a hit is missed. */
size_t prefilter_block(const GameBlock *block, const SymmetryPlace *place, const uint8_t *wanted,
                       size_t start, size_t end, Candidate candidates[BLOCK_GAMES]);

#endif
