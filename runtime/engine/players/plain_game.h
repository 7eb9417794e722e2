/* Games for players that know nothing of dead stones: they go on until only eyes are left. */
#ifndef RUNTIME_ENGINE_PLAYERS_PLAIN_GAME_H
#define RUNTIME_ENGINE_PLAYERS_PLAIN_GAME_H

#include "runtime/board/board.h"

enum { PLAIN_MOVES_A_POINT = 3, LONGEST_PLAIN_GAME = PLAIN_MOVES_A_POINT * MAX_BOARD_AREA };

/* The moves that are legal and fill none of the mover's eyes. */
PointSet plain_moves(const Board *board, Color color);

/* The move of a set with the highest value, by lot among equals; PASS if the set is empty. */
Point best_of_moves(const PointSet *moves, const float values[GRID_POINTS], Random *random);

/* Two passes, or so many moves since move `first` that the game must be going round a cycle. */
bool plain_game_is_over(const Board *board, int first);

/* A side's stones, and the empty points that reach only those. */
PointSet plain_area(const Board *board, Color color);
/* That area less the opponent's. */
int plain_lead(const Board *board, Color color);

#endif
