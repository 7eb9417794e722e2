#include "compiler/learn/ranking/refit.h"

#include "compiler/learn/choices.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* A pattern that would add less is not worth asking. */
#define LEAST_WEIGHT 0.2F

Strength *pattern_weights_start(const PatternPriors *pattern_priors)
{
    Strength *strengths = calloc(pattern_priors->pattern_weights.count + 1, sizeof *strengths);
    for (size_t i = 0; strengths && i < pattern_priors->pattern_weights.count; i++)
        strengths[i].weight = pattern_priors->pattern_weights.items[i].prior;
    return strengths;
}

void pattern_weights_adopt(PatternPriors *pattern_priors, const Strength *strengths)
{
    for (size_t i = 0; i < pattern_priors->pattern_weights.count; i++) {
        PatternWeight *pattern_weight = &pattern_priors->pattern_weights.items[i];
        if (pattern_weight->is_fixed)
            continue;
        pattern_weight->weight =
            fabsf(strengths[i].weight) < LEAST_WEIGHT ? 0 : strengths[i].weight;
        pattern_weight->is_learned = !pattern_weight->is_joseki;
    }
}

typedef struct {
    const RankModel *model;
    Ranker *rankers[MOST_THREADS];
    PriorScanner *scanners[MOST_THREADS];
} Refit;

static bool describe(void *context, int thread, Board *board, Move played, MoveChoices *choices)
{
    Refit *refit = context;
    if (!refit->rankers[thread]) {
        refit->rankers[thread] = ranker_new(refit->model, RANK_QUICK);
        refit->scanners[thread] = prior_scanner_new(&refit->model->pattern_priors, false);
    }
    if (!refit->rankers[thread] || !refit->scanners[thread])
        return false;
    const Ranking *ranking = ranker_rank(refit->rankers[thread], board, played.color);
    const FiredWeights *list =
        !ranking ? NULL
                 : prior_scan(refit->scanners[thread],
                              &(PriorQuery){board, played.color, ranking->favourites,
                                            ranking->favourite_count, true});
    if (!list)
        return false;
    for (int i = 0; i < ranking->count; i++) {
        float weight = ranking->weights[i];
        FOR_EACH_FIRED(fired, list, ranking->points[i])
        {
            const PatternWeight *pattern_weight =
                &refit->model->pattern_priors.pattern_weights.items[fired->pattern_weight];
            if (pattern_weight->is_fixed)
                weight += pattern_weight->weight;
            else
                choices_add_term(choices, fired->pattern_weight);
        }
        choices_add_move(choices, weight, ranking->points[i] == played.point);
    }
    choices_end_position(choices);
    return true;
}

bool pattern_weights_refit(const RankModel *model, GameSpan games, int threads,
                           const Progress *progress, Strength *strengths)
{
    Refit refit = {.model = model};
    bool ok = choices_fit(&(ChoiceFit){describe, &refit, strengths, threads, progress,
                                       "Weighing patterns", PATTERN_RATE},
                          games);
    for (int thread = 0; thread < MOST_THREADS; thread++) {
        ranker_free(refit.rankers[thread]);
        prior_scanner_free(refit.scanners[thread]);
    }
    return ok;
}
