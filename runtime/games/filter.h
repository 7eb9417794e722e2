/* Choosing games by their players, event, date and size. */
#ifndef RUNTIME_GAMES_FILTER_H
#define RUNTIME_GAMES_FILTER_H

#include "runtime/db/games/games.h"

/* A zeroed filter lets everything through. Texts are parts of a name, in either case. */
typedef struct {
    const char *player, *black, *white, *event;
    int first_day, last_day; /* as GameInfo's; a game without a date passes neither */
    int board_size;          /* of a square board */
    bool without_duplicates; /* only a game database knows them */
} GameFilter;

bool filter_accepts(const GameFilter *filter, const GameBlock *block, size_t index);
bool filter_accepts_record(const GameFilter *filter, const Record *record);

/* The colour of the player whom the filter names, or EMPTY if it names both or neither. */
Color filter_side(const GameFilter *filter, const Record *record);

#endif
