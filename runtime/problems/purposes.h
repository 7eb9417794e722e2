/* What a pattern's move claims to do, as aims that the reader can check. */
#ifndef RUNTIME_PROBLEMS_PURPOSES_H
#define RUNTIME_PROBLEMS_PURPOSES_H

#include "runtime/match/match.h"
#include "runtime/problems/aim.h"

enum { MOST_AIMS = 6 };

/* The likeliest first. A pattern that claims nothing so exact is tried on the blocks of its diagram
 * that are short of liberties. Gives their number. */
int aims_of_match(const Match *match, const Board *board, Aim aims[MOST_AIMS]);

#endif
