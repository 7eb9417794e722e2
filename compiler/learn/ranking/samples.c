#include "compiler/learn/ranking/samples.h"

#include <math.h>

struct GameSampler {
    Tracker tracker;
    Consultation *consultation;
    Survey survey;
    Surroundings surroundings;
    const AdviceList *advice;

    const Sampling *sampling;
    Random random;
    Samples *samples;
};

void samples_free(Samples *samples)
{
    VECTOR_FREE(&samples->positions);
    VECTOR_FREE(&samples->candidates);
    VECTOR_FREE(&samples->facts);
    VECTOR_FREE(&samples->advisers);
}

GameSampler *game_sampler_new(const Counsel *counsel)
{
    GameSampler *sampler = calloc(1, sizeof *sampler);
    if (!sampler)
        return NULL;
    surroundings_init(&sampler->surroundings);
    sampler->consultation = consultation_new(counsel);
    if (sampler->consultation)
        return sampler;
    game_sampler_free(sampler);
    return NULL;
}

void game_sampler_free(GameSampler *sampler)
{
    if (!sampler)
        return;
    consultation_free(sampler->consultation);
    free(sampler);
}

static Candidate *add_candidate(GameSampler *sampler, int index, float stands_for)
{
    const Survey *survey = &sampler->survey;
    Samples *samples = sampler->samples;
    Candidate *candidate = &samples->candidates.items[samples->candidates.count++];
    *candidate = (Candidate){
        .features = survey->features[index],
        .shape = tracked_node(survey->input.own, survey->points[index]),
        .stands_for = stands_for,
    };
    if (!sampler->advice)
        return candidate;
    FOR_EACH_ADVICE (advice, sampler->advice, survey->points[index]) {
        samples->advisers.items[samples->advisers.count++] = advice->adviser;
        candidate->adviser_count++;
    }
    return candidate;
}

/* Draws evenly along the moves' probabilities, so that the stand-ins' sum is a fair estimate. */
static void add_stand_ins(GameSampler *sampler, const float *probabilities)
{
    float total = 0;
    for (int i = 0; i < sampler->survey.count; i++)
        total += probabilities[i];
    float stride = total / STAND_INS;
    float ahead = stride * (float)random_fraction(&sampler->random);
    for (int i = 0, drawn = 0; i < sampler->survey.count && drawn < STAND_INS; i++) {
        ahead -= probabilities[i];
        if (ahead >= 0)
            continue;
        int draws = 0;
        for (; ahead < 0 && drawn < STAND_INS; drawn++, draws++)
            ahead += stride;
        add_candidate(sampler, i, logf((float)draws * stride / probabilities[i]));
    }
}

static void add_sample(GameSampler *sampler, int played)
{
    Survey *survey = &sampler->survey;
    Samples *samples = sampler->samples;
    Sample sample = {(uint32_t)samples->candidates.count, (uint32_t)samples->facts.count,
                     (uint32_t)samples->advisers.count, .played = (uint8_t)survey->shortlisted};
    surroundings_prepare(&sampler->surroundings, survey);
    for (int i = 0; i < survey->shortlisted; i++) {
        int index = survey->shortlist[i];
        Situation situation;
        Candidate *candidate = add_candidate(sampler, index, 0);
        candidate->fact_count = (uint8_t)surroundings_list(
            &sampler->surroundings, index, &situation, &samples->facts.items[samples->facts.count]);
        candidate->situation = (uint8_t)situation;
        samples->facts.count += candidate->fact_count;
        survey->probabilities[index] = 0;
        if (index == played)
            sample.played = (uint8_t)i;
    }
    if (sample.played == survey->shortlisted)
        add_candidate(sampler, played, 0);
    survey->probabilities[played] = 0;
    add_stand_ins(sampler, survey->probabilities);
    sample.count = (uint8_t)(samples->candidates.count - sample.first_candidate);
    samples->positions.items[samples->positions.count++] = sample;
}

static bool sample_move(void *context, Board *board, Move move)
{
    GameSampler *sampler = context;
    Samples *samples = sampler->samples;
    if (!VECTOR_RESERVE(&samples->positions, 1) || !VECTOR_RESERVE(&samples->advisers, 1) ||
        !VECTOR_RESERVE(&samples->candidates, MOST_CANDIDATES) ||
        !VECTOR_RESERVE(&samples->facts, SHORTLIST * MOST_FACTS))
        return false;
    tracker_follow(&sampler->tracker, board);
    SurveyInput input = {board, move.color, tracked_shapes(&sampler->tracker, move.color),
                         tracked_shapes(&sampler->tracker, opponent(move.color))};
    survey_position(&sampler->survey, &input, sampler->sampling->features);
    if (sampler->sampling->consults) {
        sampler->advice =
            consult(sampler->consultation, &(Enquiry){board, move.color, sampler->survey.favourites,
                                                      sampler->survey.favourite_count, true});
        if (!sampler->advice || !VECTOR_RESERVE(&samples->advisers, sampler->advice->all.count))
            return false;
    }
    for (int i = 0; i < sampler->survey.count; i++)
        if (sampler->survey.points[i] == move.point)
            add_sample(sampler, i);
    return true;
}

bool game_sampler_run(GameSampler *sampler, const CorpusGame *game, const Sampling *sampling,
                      Samples *samples)
{
    samples->positions.count = samples->candidates.count = 0;
    samples->facts.count = samples->advisers.count = 0;
    sampler->sampling = sampling;
    sampler->advice = NULL;
    sampler->random = (Random){sampling->seed ^ game->hash};
    sampler->samples = samples;
    tracker_init(&sampler->tracker, sampling->shapes);
    return corpus_replay(game, sample_move, sampler);
}
