/* One region as a game by itself, in which either side may play any number of moves in a row.
 *
 * Kos make it loop. So it is solved twice: as a side can count on it when the opponent may retake
 * every ko at once. The truth lies between the two, whatever the ko threats. */
#ifndef RUNTIME_EXACT_ENDGAME_LOCAL_GAME_H
#define RUNTIME_EXACT_ENDGAME_LOCAL_GAME_H

#include "runtime/board/board.h"
#include "runtime/exact/endgame/values.h"

enum { MOST_REGION_POINTS = 32, MOST_OPEN_POINTS = 12, MOST_LOCAL_POSITIONS = 600000 };

typedef struct {
    Point point;
    Value sure; /* the game that its player can count on after it */
    int gain;   /* to its player, if the board were counted as it stands */
} LocalMove;

typedef struct {
    Value sure[3]; /* the game that BLACK can count on, and WHITE */
    int standing;  /* Black's lead with every stone counted as alive */
    int counts[3];
    LocalMove moves[3][MOST_OPEN_POINTS];
} LocalEndgame;

/* A neighbour that is `settled` for BLACK or WHITE counts as a stone of that side's that cannot be
 * captured. False if the region is past a limit, or the values have failed. */
bool local_game_solve(LocalEndgame *game, Values *values, const Board *board,
                      const PointSet *points, const PointSet settled[3]);

#endif
