/* Games of the one-ply player against itself, to learn from. */
#ifndef COMPILER_LEARN_OWNERSHIP_SELF_PLAY_H
#define COMPILER_LEARN_OWNERSHIP_SELF_PLAY_H

#include "runtime/engine/players/plain_game.h"
#include "runtime/judge/ownership.h"

/* Empties the board and plays a whole game on it, and notes by their numbers the exploration: the
 * moves that were played at random. False when memory runs out. */
bool self_play(const Network *network, Sketch *sketch, Board *board, Random *random,
               bool explored[LONGEST_PLAIN_GAME]);

/* Who owns each point of a game that has been played out: 1 for Black, -1 for White, or 0. */
void final_owners(const Board *board, float owners[GRID_POINTS]);

#endif
