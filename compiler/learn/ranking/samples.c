#include "compiler/learn/ranking/samples.h"

#include <math.h>

struct GameSampler {
    Tracker tracker;
    PriorScanner *scanner;
    ScoredMoves scored;
    Surroundings surroundings;
    const FiredWeights *fired;

    const Sampling *sampling;
    Random random;
    SampledGame *samples;
};

void samples_free(SampledGame *samples)
{
    VECTOR_FREE(&samples->positions);
    VECTOR_FREE(&samples->candidates);
    VECTOR_FREE(&samples->facts);
    VECTOR_FREE(&samples->pattern_weights);
}

GameSampler *game_sampler_new(const PatternPriors *pattern_priors)
{
    GameSampler *sampler = calloc(1, sizeof *sampler);
    if (!sampler)
        return NULL;
    surroundings_init(&sampler->surroundings);
    sampler->scanner = prior_scanner_new(pattern_priors, false);
    if (sampler->scanner)
        return sampler;
    game_sampler_free(sampler);
    return NULL;
}

void game_sampler_free(GameSampler *sampler)
{
    if (!sampler)
        return;
    prior_scanner_free(sampler->scanner);
    free(sampler);
}

static SampledMove *add_candidate(GameSampler *sampler, int index, float stands_for)
{
    const ScoredMoves *scored = &sampler->scored;
    SampledGame *samples = sampler->samples;
    SampledMove *candidate = &samples->candidates.items[samples->candidates.count++];
    *candidate = (SampledMove){
        .features = scored->features[index],
        .shape = tracked_node(scored->input.own, scored->points[index]),
        .stands_for = stands_for,
    };
    if (!sampler->fired)
        return candidate;
    FOR_EACH_FIRED(fired, sampler->fired, scored->points[index])
    {
        samples->pattern_weights.items[samples->pattern_weights.count++] = fired->pattern_weight;
        candidate->weight_count++;
    }
    return candidate;
}

/* Draws evenly along the moves' probabilities, so that the stand-ins' sum is a fair estimate. */
static void add_stand_ins(GameSampler *sampler, const float *probabilities)
{
    float total = 0;
    for (int i = 0; i < sampler->scored.count; i++)
        total += probabilities[i];
    float stride = total / STAND_INS;
    float ahead = stride * (float)random_fraction(&sampler->random);
    for (int i = 0, drawn = 0; i < sampler->scored.count && drawn < STAND_INS; i++) {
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
    ScoredMoves *scored = &sampler->scored;
    SampledGame *samples = sampler->samples;
    SampledPosition sample = {(uint32_t)samples->candidates.count, (uint32_t)samples->facts.count,
                              (uint32_t)samples->pattern_weights.count,
                              .played = (uint8_t)scored->shortlisted};
    surroundings_prepare(&sampler->surroundings, scored);
    for (int i = 0; i < scored->shortlisted; i++) {
        int index = scored->shortlist[i];
        MoveClass move_class;
        SampledMove *candidate = add_candidate(sampler, index, 0);
        candidate->fact_count =
            (uint8_t)surroundings_list(&sampler->surroundings, index, &move_class,
                                       &samples->facts.items[samples->facts.count]);
        candidate->move_class = (uint8_t)move_class;
        samples->facts.count += candidate->fact_count;
        scored->probabilities[index] = 0;
        if (index == played)
            sample.played = (uint8_t)i;
    }
    if (sample.played == scored->shortlisted)
        add_candidate(sampler, played, 0);
    scored->probabilities[played] = 0;
    add_stand_ins(sampler, scored->probabilities);
    sample.count = (uint8_t)(samples->candidates.count - sample.first_candidate);
    samples->positions.items[samples->positions.count++] = sample;
}

static bool sample_move(void *context, Board *board, Move move)
{
    GameSampler *sampler = context;
    SampledGame *samples = sampler->samples;
    if (!VECTOR_RESERVE(&samples->positions, 1) || !VECTOR_RESERVE(&samples->pattern_weights, 1) ||
        !VECTOR_RESERVE(&samples->candidates, MOST_CANDIDATES) ||
        !VECTOR_RESERVE(&samples->facts, SHORTLIST * MOST_FACTS))
        return false;
    tracker_follow(&sampler->tracker, board);
    ScoringInput input = {board, move.color, tracked_shapes(&sampler->tracker, move.color),
                          tracked_shapes(&sampler->tracker, opponent(move.color))};
    score_moves(&sampler->scored, &input, sampler->sampling->features);
    if (sampler->sampling->asks_patterns) {
        sampler->fired = prior_scan(sampler->scanner,
                                    &(PriorQuery){board, move.color, sampler->scored.favourites,
                                                  sampler->scored.favourite_count, true});
        if (!sampler->fired ||
            !VECTOR_RESERVE(&samples->pattern_weights, sampler->fired->all.count))
            return false;
    }
    for (int i = 0; i < sampler->scored.count; i++)
        if (sampler->scored.points[i] == move.point)
            add_sample(sampler, i);
    return true;
}

bool game_sampler_run(GameSampler *sampler, const CorpusGame *game, const Sampling *sampling,
                      SampledGame *samples)
{
    samples->positions.count = samples->candidates.count = 0;
    samples->facts.count = samples->pattern_weights.count = 0;
    sampler->sampling = sampling;
    sampler->fired = NULL;
    sampler->random = (Random){sampling->seed ^ game->hash};
    sampler->samples = samples;
    tracker_init(&sampler->tracker, sampling->shapes);
    return corpus_replay(game, sample_move, sampler);
}
