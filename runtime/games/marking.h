/* Showing a search's hits in the games' own records. */
#ifndef RUNTIME_GAMES_MARKING_H
#define RUNTIME_GAMES_MARKING_H

#include "runtime/games/search.h"

/* At the node of each hit, which are all of this game and in the order of play, puts squares on the
 * picture's stones, a comment, and SGF's hotspot. */
bool mark_hits(Record *record, const Query *query, const GameHit *hits, size_t count, Error *error);

#endif
