/* The last stage of weighing written patterns. The earlier ones ask only about the model's
 * favourite moves, and read only ladders. This one takes fewer games, and asks as the engine does:
 * so it weighs the patterns that read, and the heavy ones at every move where they match. */
#ifndef COMPILER_LEARN_RANKING_TESUJI_FIT_H
#define COMPILER_LEARN_RANKING_TESUJI_FIT_H

#include "compiler/learn/ranking/refit.h"

/* The model must have adopted `strengths`. False on failure. */
bool tesuji_weights_fit(const RankModel *model, GameSpan games, const CorpusSource *source,
                        Strength *strengths, Error *error);

#endif
