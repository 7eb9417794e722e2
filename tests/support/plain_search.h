/* The plain twin of the game search: replays a record and tries a picture everywhere, cell by cell.
 */
#ifndef TESTS_SUPPORT_PLAIN_SEARCH_H
#define TESTS_SUPPORT_PLAIN_SEARCH_H

#include "runtime/games/search.h"

/* Whether a picture shows at some time, in any orientation and for either colour. */
bool plain_game_shows(const Record *record, const Picture *picture);

/* Adds the hits of a query's first picture, with only their move numbers and next moves set.
 * Obeys the query's `color`, but none of its filters. */
void plain_game_hits(const Record *record, const Query *query, GameHits *hits);

#endif
