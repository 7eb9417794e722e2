/* The moves that a local fight offers its search. */
#ifndef RUNTIME_FIGHT_MOVE_LIST_H
#define RUNTIME_FIGHT_MOVE_LIST_H

#include "runtime/board/board.h"
#include "runtime/search/game.h"

/* Whether the mover's stone there would threaten nothing. A group gains nothing by crawling out of
 * its zone along the edge like that, and could do so without end. */
bool is_idle_crawl(const Board *board, Point move);

/* Of the neutral points that lie between the same two blocks, one gets nearly all their odds.
 * Otherwise a capturing race would be read in every order. */
void merge_like_liberties(const Board *board, Choices *choices);

#endif
