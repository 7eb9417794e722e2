#include "compiler/learn/ranking/refit.h"

#include "compiler/learn/choices.h"

/* A pattern that would add less is not worth asking. */
#define LEAST_WEIGHT 0.2F

Strength *advisers_start(const Counsel *counsel)
{
    Strength *strengths = calloc(counsel->advisers.count + 1, sizeof *strengths);
    for (size_t i = 0; strengths && i < counsel->advisers.count; i++)
        strengths[i].weight = counsel->advisers.items[i].prior;
    return strengths;
}

void advisers_adopt(Counsel *counsel, const Strength *strengths)
{
    for (size_t i = 0; i < counsel->advisers.count; i++) {
        Adviser *adviser = &counsel->advisers.items[i];
        if (adviser->is_fixed)
            continue;
        adviser->weight = fabsf(strengths[i].weight) < LEAST_WEIGHT ? 0 : strengths[i].weight;
        adviser->is_learned = !adviser->is_joseki;
    }
}

typedef struct {
    const RankModel *model;
    Ranker *rankers[MOST_THREADS];
    Consultation *consultations[MOST_THREADS];
} Refit;

static bool describe(void *context, int thread, Board *board, Move played, Choices *choices)
{
    Refit *refit = context;
    if (!refit->rankers[thread]) {
        refit->rankers[thread] = ranker_new(refit->model, RANK_QUICK);
        refit->consultations[thread] = consultation_new(&refit->model->counsel);
    }
    if (!refit->rankers[thread] || !refit->consultations[thread])
        return false;
    const Ranking *ranking = ranker_rank(refit->rankers[thread], board, played.color);
    const AdviceList *list = !ranking ? NULL
                                      : consult(refit->consultations[thread],
                                                &(Enquiry){board, played.color, ranking->favourites,
                                                           ranking->favourite_count, true});
    if (!list)
        return false;
    for (int i = 0; i < ranking->count; i++) {
        float weight = ranking->weights[i];
        FOR_EACH_ADVICE (advice, list, ranking->points[i]) {
            const Adviser *adviser = &refit->model->counsel.advisers.items[advice->adviser];
            if (adviser->is_fixed)
                weight += adviser->weight;
            else
                choices_add_term(choices, advice->adviser);
        }
        choices_add_move(choices, weight, ranking->points[i] == played.point);
    }
    choices_end_position(choices);
    return true;
}

bool advisers_refit(const RankModel *model, GameSpan games, int threads, const Progress *progress,
                    Strength *strengths)
{
    Refit refit = {.model = model};
    bool ok = choices_fit(
        &(ChoiceFit){describe, &refit, strengths, threads, progress, "Weighing patterns"}, games);
    for (int thread = 0; thread < MOST_THREADS; thread++) {
        ranker_free(refit.rankers[thread]);
        consultation_free(refit.consultations[thread]);
    }
    return ok;
}
