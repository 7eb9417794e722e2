/* How well a model predicts games, as `learn` and `predict` print it. */
#ifndef CLI_VIEWS_ACCURACY_H
#define CLI_VIEWS_ACCURACY_H

#include "cli/views/json.h"
#include "compiler/learn/ranking/accuracy.h"

/* A row a phase. With a baseline, the gains over it and their intervals. */
void accuracy_print(const GameScores *scores, const GameScores *baseline);
/* Whether the gain in log-likelihood is clear: "better", "worse", "same" or "unclear". */
const char *accuracy_verdict(const GameScores *scores, const GameScores *baseline);
/* One phase as an object. `baseline` may be NULL. */
json_t *accuracy_json(const GameScores *scores, const GameScores *baseline, Phase phase);

#endif
