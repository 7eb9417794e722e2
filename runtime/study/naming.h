/* A move's name, such as hane or keima, from the patterns that fire on it. */
#ifndef RUNTIME_STUDY_NAMING_H
#define RUNTIME_STUDY_NAMING_H

#include "runtime/match/finder.h"

/* A move to play that is tagged `tesuji`. */
bool is_tesuji(const Match *match);

/* The patterns that fire at a move that is about to be played, each once, the most specific first:
 * tesuji, then the urgent ones, then those that ask most of the board. False when memory runs out.
 */
bool name_move(Finder *finder, Board *board, Move move, Matches *names);

#endif
