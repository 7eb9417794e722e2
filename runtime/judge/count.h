/* Counting a game: dead stones, territory, seki and the result. The list of dead stones, the score
 * and the engine's decision to pass all come from here. */
#ifndef RUNTIME_JUDGE_COUNT_H
#define RUNTIME_JUDGE_COUNT_H

#include "runtime/judge/division.h"
#include "runtime/reader/reader.h"

/* The playouts that a count rests on: with each side to move, and the same every time. */
void count_from_playouts(PlayoutStats *stats, Board *board, const Terms *terms,
                         const PlayoutPolicy *table, double deadline);

/* Stones are dead if the playouts mostly give their points to the other side. The board is played
 * on and left as it was. Reading stops at `deadline` (of wall_seconds). */
Count count_game(Board *board, const Terms *terms, const PlayoutStats *stats, Reader *reader,
                 double deadline);

/* The count of a finished game whose players have agreed which stones are dead. */
Count count_agreed(Board *board, const Terms *terms, const PointSet *dead);

/* A neutral point that `color` can fill without putting itself in atari, or NO_POINT. */
Point count_free_neutral(const Count *count, const Board *board, Color color);
/* The last liberties of the living blocks that are in atari. The count takes them to be connected,
 * as in the last ko, but a player must not rely on that. */
PointSet count_open_ataris(const Count *count, const Board *board);

/* "B+3.5", "W+0.5" or "0", by value. */
typedef struct {
    char text[24];
} ResultText;

ResultText lead_text(double lead);

#endif
