/* Positions boiled down to what fitting needs: the shortlisted moves, the one that was played, and
 * a few drawn at random that stand for all the rest. */
#ifndef COMPILER_LEARN_RANKING_SAMPLES_H
#define COMPILER_LEARN_RANKING_SAMPLES_H

#include "compiler/learn/corpus.h"
#include "runtime/rank/prior_scan.h"
#include "runtime/rank/surroundings.h"

enum { STAND_INS = 6, MOST_CANDIDATES = SHORTLIST + STAND_INS + 1 };

typedef struct {
    Features features;
    uint32_t shape;   /* the largest mined one */
    float stands_for; /* the logarithm of how many moves */
    uint32_t weight_count;
    uint8_t fact_count; /* 0 if it is not shortlisted */
    uint8_t move_class;
} SampledMove;

/* Its candidates' facts and pattern weights follow one another in SampledGame. */
typedef struct {
    uint32_t first_candidate, first_fact, first_weight;
    uint8_t count, played;
} SampledPosition;

/* Of one game. */
typedef struct {
    VECTOR(SampledPosition) positions;
    VECTOR(SampledMove) candidates;
    VECTOR(uint16_t) facts;
    VECTOR(uint32_t) pattern_weights;
} SampledGame;

void samples_free(SampledGame *samples);

typedef struct {
    /* These weights make the shortlists. They must not change while a game is sampled. */
    const FeatureWeights *features;
    const ShapeIndex *shapes;
    bool asks_patterns; /* written patterns and joseki */
    uint64_t seed;
} Sampling;

/* It belongs to one thread. */
typedef struct GameSampler GameSampler;

/* These give NULL or false only when memory runs out. */
GameSampler *game_sampler_new(const PatternPriors *pattern_priors);
void game_sampler_free(GameSampler *sampler);
/* Replaces `samples` with the game's. */
bool game_sampler_run(GameSampler *sampler, const CorpusGame *game, const Sampling *sampling,
                      SampledGame *samples);

#endif
