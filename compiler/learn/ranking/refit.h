/* Weighs a library's written patterns and joseki anew, and keeps the rest of its model. */
#ifndef COMPILER_LEARN_RANKING_REFIT_H
#define COMPILER_LEARN_RANKING_REFIT_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/strength.h"
#include "runtime/rank/model.h"

/* Each pattern's strength before any game, for the caller to free. NULL when memory runs out. */
Strength *pattern_weights_start(const PatternPriors *pattern_priors);
/* Fits `strengths`, one for each of the model's patterns. False when memory runs out. */
bool pattern_weights_refit(const RankModel *model, GameSpan games, int threads,
                           const Progress *progress, Strength *strengths);
/* Makes the fitted strengths the patterns' weights. */
void pattern_weights_adopt(PatternPriors *pattern_priors, const Strength *strengths);

#endif
