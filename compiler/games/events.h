/* A record's main line as the changes to the board that a game database stores (GameEvent). Both
 * functions take a replay that has just begun, and add to `out`. */
#ifndef COMPILER_GAMES_EVENTS_H
#define COMPILER_GAMES_EVENTS_H

#include "runtime/base/buffer.h"
#include "runtime/record/replay.h"

/* For any record. It steps the replay, which warns of what is odd. False when memory runs out. */
bool events_by_replay(Replay *replay, Buffer *out, Error *error);
/* The same events several times faster, for a game of legal moves with no later set-up. It keeps
 * neither blocks nor a history, and leaves the replay as it is. Gives the number of moves, or -1
 * for any other game, and then adds nothing. */
int events_of_plain_game(const Replay *replay, Buffer *out);

#endif
