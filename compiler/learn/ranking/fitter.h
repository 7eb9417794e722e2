/* Fits all the weights together, in one pass over the games, so that the moves played become as
 * likely as they can. The result depends on the seed and the games, and not on the threads. */
#ifndef COMPILER_LEARN_RANKING_FITTER_H
#define COMPILER_LEARN_RANKING_FITTER_H

#include "compiler/learn/ranking/fit.h"

/* Written patterns and joseki have few weights and are slow to find, so they join the fit for the
 * last so many games. */
enum { GAMES_FOR_PATTERN_WEIGHTS = 5000 };

typedef struct Fitter Fitter;

/* These give NULL or false only when memory runs out. */
Fitter *fitter_new(Fit *fit, int threads);
void fitter_free(Fitter *fitter);
/* Learns from the next few games, after the fit's `games_done`. */
bool fitter_advance(Fitter *fitter, GameSpan games);

#endif
