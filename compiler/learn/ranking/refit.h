/* Weighs a library's written patterns and joseki anew, and keeps the rest of its model. */
#ifndef COMPILER_LEARN_RANKING_REFIT_H
#define COMPILER_LEARN_RANKING_REFIT_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/strength.h"
#include "runtime/rank/model.h"

/* Each adviser's strength before any game, for the caller to free. NULL when memory runs out. */
Strength *advisers_start(const Counsel *counsel);
/* Fits `strengths`, one for each of the model's advisers. False when memory runs out. */
bool advisers_refit(const RankModel *model, GameSpan games, int threads, const Progress *progress,
                    Strength *strengths);
/* Makes the fitted strengths the advisers' weights. */
void advisers_adopt(Counsel *counsel, const Strength *strengths);

#endif
