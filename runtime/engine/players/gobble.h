/* Gobble, after Brügmann: it knows the rules, and not to fill its own eyes. Each side has an order
 * of all the points, and in a game always plays the first that it can. A move's value is the mean
 * score of the games in which it was played. The orders follow the values, stirred by a temperature
 * that falls to zero. */
#ifndef RUNTIME_ENGINE_PLAYERS_GOBBLE_H
#define RUNTIME_ENGINE_PLAYERS_GOBBLE_H

#include "runtime/board/board.h"

/* Plays `games` games, or as many as end before `deadline` (of wall_seconds); one of the two is
 * finite. Fills in the value of each point for the side to move, as its lead in area, and gives the
 * number of games, or -1 when memory runs out. The board is left as it was. */
int gobble_rate_moves(Board *board, int games, double deadline, Random *random,
                      float values[GRID_POINTS]);

#endif
