/* Reads what the playouts cannot be trusted with, so that the count agrees with the reader: groups
 * that they leave in doubt, sekis that they break, and bent four in the corner. */
#ifndef RUNTIME_JUDGE_DOUBTS_H
#define RUNTIME_JUDGE_DOUBTS_H

#include "runtime/judge/playout_stats.h"
#include "runtime/reader/reader.h"

/* Near the end of a game, corrects the owners of stones. Reading stops at `deadline` (of
 * wall_seconds). */
void read_doubts(PlayoutStats *stats, Board *board, Reader *reader, double deadline);

#endif
