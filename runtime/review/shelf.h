/* One player's games, picked out of files, folders, archives and game databases. */
#ifndef RUNTIME_REVIEW_SHELF_H
#define RUNTIME_REVIEW_SHELF_H

#include "runtime/games/filter.h"
#include "runtime/record/collection.h"

typedef struct {
    const char *name, *sgf;
    Color player; /* or EMPTY for both */
} ShelvedGame;

typedef struct {
    GameFilter filter;
    Color color;         /* that the player must have, or EMPTY */
    CollectionWalk walk; /* set its threads, warnings and progress; it counts all the games */

    /* Filled in by shelf_fill. */
    VECTOR(ShelvedGame) games;
    Arena arena;
} Shelf;

/* Call shelf_free whatever this gives. */
bool shelf_fill(Shelf *shelf, const char *const *paths, size_t path_count, Error *error);
void shelf_free(Shelf *shelf);

Record *shelved_record(const ShelvedGame *game, Error *error);

/* Whether the game is one of the player's. If so, `player` is his colour, or EMPTY for both. */
bool plays_in(const GameFilter *filter, Color color, const Record *record, Color *player);

#endif
