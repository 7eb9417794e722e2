/* "Did my pattern help?": the positions of some games in which new patterns or joseki change the
 * engine's move, and what the reader makes of each change. */
#ifndef RUNTIME_STUDY_EFFECT_H
#define RUNTIME_STUDY_EFFECT_H

#include "runtime/board/terms.h"
#include "runtime/db/library.h"
#include "runtime/record/collection.h"

typedef enum { CHANGE_WORSE = -1, CHANGE_UNCLEAR, CHANGE_BETTER } ChangeVerdict;

/* One position in which the new knowledge speaks. */
typedef struct {
    char *game;
    Board *board;
    Terms terms;
    Point played; /* in the game */

    bool is_tried; /* the time may run out first */
    Point without, with;
    bool is_changed; /* the two differ, and not by the luck of the search */
    ChangeVerdict verdict;
    char cause[160];   /* the pattern or the book's move behind the change */
    char finding[160]; /* the reader's grounds for its verdict, or "" */
} TriedPosition;

/* The libraries must outlive it. Call effect_free whatever the calls give. */
typedef struct {
    Library *before, *added, *after; /* the last is the first two together */
    size_t most_positions;
    int playouts;
    uint64_t seed;
    double deadline; /* of wall_seconds */
    CollectionWalk walk;

    VECTOR(TriedPosition) positions;
    size_t games; /* that were looked through */
} Effect;

/* A few positions from each game, until there are enough or half the time is gone. */
bool effect_find_positions(Effect *effect, const char *const *paths, size_t count, Error *error);
bool effect_try_positions(Effect *effect, Error *error);
void effect_free(Effect *effect);

#endif
