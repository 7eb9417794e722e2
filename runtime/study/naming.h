/* A move's name, such as hane or keima, from the patterns that fire on it. */
#ifndef RUNTIME_STUDY_NAMING_H
#define RUNTIME_STUDY_NAMING_H

#include "runtime/match/finder.h"

/* A move to play that is tagged `tesuji`. */
bool is_tesuji(const Match *match);

/* For qsort, of the matches at one move: the urgent ones first, a tesuji counting as fairly urgent,
 * then those that ask most of the board. */
int match_compare_as_names(const void *left, const void *right);

/* The patterns that fire at a move that is about to be played, each once, in that order.
 * False when memory runs out. */
bool name_move(Finder *finder, Board *board, Move move, Matches *names);

#endif
