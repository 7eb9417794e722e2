/* A player that tries each move, and takes the one after which it expects to own the most. */
#ifndef RUNTIME_ENGINE_PLAYERS_ONE_PLY_H
#define RUNTIME_ENGINE_PLAYERS_ONE_PLY_H

#include "runtime/judge/ownership.h"

/* Whether each of these moves would be a self-atari, as in a seki. Passing must then be weighed. */
bool only_self_ataris(const Board *board, const PointSet *moves);

/* Fills in the mover's expected lead in area after each of the moves, of which PASS may be one.
 * With no network it goes by influence. Moves not reached by `deadline` (of wall_seconds) are taken
 * out of the set, but never all. False when memory runs out. */
bool one_ply_rate_moves(const Network *network, Sketch *sketch, Board *board, PointSet *moves,
                        double deadline, float values[GRID_POINTS]);

#endif
