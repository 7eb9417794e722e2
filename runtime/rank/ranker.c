#include "runtime/rank/ranker_state.h"

Ranker *ranker_new(const RankModel *model, RankEffort effort)
{
    Ranker *ranker = calloc(1, sizeof *ranker);
    if (!ranker)
        return NULL;
    ranker->model = model;
    surroundings_init(&ranker->surroundings);
    tracker_init(&ranker->tracker, &model->shapes);
    if (effort == RANK_QUICK || model->counsel.advisers.count == 0)
        return ranker;
    ranker->consultation = consultation_new(&model->counsel);
    if (ranker->consultation)
        return ranker;
    ranker_free(ranker);
    return NULL;
}

void ranker_free(Ranker *ranker)
{
    if (!ranker)
        return;
    consultation_free(ranker->consultation);
    free(ranker);
}

static void take_second_look(Ranker *ranker)
{
    Survey *survey = &ranker->survey;
    surroundings_prepare(&ranker->surroundings, survey);
    for (int i = 0; i < survey->shortlisted; i++) {
        uint16_t facts[MOST_FACTS];
        Situation situation;
        FactorTrace trace;
        int count =
            surroundings_list(&ranker->surroundings, survey->shortlist[i], &situation, facts);
        ranker->second_looks[i] =
            factors_weight(&ranker->model->factors[situation], facts, count, &trace);
        survey->weights[survey->shortlist[i]] += ranker->second_looks[i];
    }
}

/* However many patterns bind a move, it is bound once, and `never` beats `always`. */
static bool take_advice(Ranker *ranker)
{
    Survey *survey = &ranker->survey;
    const AdviceList *list = consult(
        ranker->consultation, &(Enquiry){survey->input.board, survey->input.color,
                                         survey->favourites, .count = survey->favourite_count});
    if (!list)
        return false;
    for (int i = 0; i < survey->count; i++) {
        Binding binding = BINDS_NOT;
        FOR_EACH_ADVICE (advice, list, survey->points[i]) {
            const Adviser *adviser = &ranker->model->counsel.advisers.items[advice->adviser];
            survey->weights[i] += adviser->weight;
            binding = MAX(binding, adviser->binding);
        }
        survey->weights[i] += BINDING_WEIGHTS[binding];
    }
    return true;
}

const Ranking *ranker_rank(Ranker *ranker, Board *board, Color color)
{
    Survey *survey = &ranker->survey;
    tracker_follow(&ranker->tracker, board);
    SurveyInput input = {board, color, tracked_shapes(&ranker->tracker, color),
                         tracked_shapes(&ranker->tracker, opponent(color))};
    survey_position(survey, &input, &ranker->model->features);
    if (ranker->model->factors)
        take_second_look(ranker);
    if (ranker->consultation && !take_advice(ranker))
        return NULL;
    weights_to_probabilities(survey->weights, survey->count, ranker->probabilities);
    ranker->ranking = (Ranking){survey->count,   survey->points,     ranker->probabilities,
                                survey->weights, survey->favourites, survey->favourite_count};
    return &ranker->ranking;
}

int ranking_best(const Ranking *ranking, int most, int *indexes)
{
    int count = 0;
    for (int i = 0; i < ranking->count; i++) {
        int place = count;
        for (; place && ranking->weights[indexes[place - 1]] < ranking->weights[i]; place--)
            if (place < most)
                indexes[place] = indexes[place - 1];
        if (place < most)
            indexes[place] = i;
        count += count < most;
    }
    return count;
}

int ranking_place(const Ranking *ranking, int index)
{
    int ahead = 0;
    for (int i = 0; i < ranking->count; i++)
        ahead += i < index ? ranking->weights[i] >= ranking->weights[index]
                           : ranking->weights[i] > ranking->weights[index];
    return ahead;
}

int ranking_find(const Ranking *ranking, Point point)
{
    for (int i = 0; i < ranking->count; i++)
        if (ranking->points[i] == point)
            return i;
    return -1;
}
