/* How well a model predicts the moves of some games. Passes and illegal moves do not count. */
#ifndef COMPILER_LEARN_RANKING_ACCURACY_H
#define COMPILER_LEARN_RANKING_ACCURACY_H

#include "compiler/learn/corpus.h"
#include "runtime/rank/ranker.h"

/* On 19x19: moves 1 to 50, 51 to 150, and the rest. On other boards, in proportion to the area. */
typedef enum { PHASE_OPENING, PHASE_MIDDLE, PHASE_ENDGAME, PHASE_ALL, PHASE_COUNT } Phase;
typedef enum { MEASURE_TOP_1, MEASURE_TOP_5, MEASURE_LOG_LIKELIHOOD, MEASURE_COUNT } Measure;

/* "opening", "middle", "endgame" or "all". */
const char *phase_name(Phase phase);

typedef struct {
    size_t moves[PHASE_COUNT];
    double sums[PHASE_COUNT][MEASURE_COUNT];
} GameScore;

typedef VECTOR(GameScore) GameScores;

/* Replaces `scores` with one for each game. */
bool accuracy_measure(const RankModel *model, GameSpan games, int threads, const Progress *progress,
                      GameScores *scores, Error *error);

size_t accuracy_moves(const GameScores *scores, Phase phase);

typedef struct {
    double mean;   /* for a move */
    double margin; /* of the 95% interval; infinite with fewer than two games */
} MeanWithMargin;

/* With a `baseline` from the same games, of the gain over that. The moves of a game are not
 * independent, so the interval comes from the spread between games. */
MeanWithMargin accuracy_estimate(const GameScores *scores, const GameScores *baseline, Phase phase,
                                 Measure measure);

#endif
