/* Closes a game as players do before they count: the neutral points are filled, and the weaknesses
 * that this uncovers are mended. What cannot be filled shows where there is a seki. */
#ifndef RUNTIME_JUDGE_CLOSING_H
#define RUNTIME_JUDGE_CLOSING_H

#include "runtime/judge/division.h"
#include "runtime/reader/reader.h"

/* Sets the count's seki, and gives the points of territory that mending takes. The board is played
 * on and left as it was. With no `reader`, or after `deadline` (of wall_seconds), only ataris are
 * answered. */
PointSet close_game(Count *count, Board *board, Reader *reader, double deadline);

#endif
