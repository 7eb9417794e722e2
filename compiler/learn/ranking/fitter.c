#include "compiler/learn/ranking/fitter.h"

#include "compiler/learn/ranking/samples.h"

/* Weaker pulls on the factors are taken now and then at this strength, which is fair on average. */
#define LEAST_PULL 0.1F

/* A round's games are sampled with the same weights, and their positions shuffled. */
enum { FIRST_ROUND = 4, LONGEST_ROUND = 64 };
/* The factors take a step after so many positions. */
enum { BATCH = 256 };

/* A shortlisted move on its way through the factors and back. */
typedef struct {
    const uint16_t *facts;
    int fact_count;
    float weight, pull;
    FactorTrace trace;
} Passage;

typedef struct {
    const SampledGame *game;
    const SampledPosition *sample;
} BatchItem;

typedef struct {
    Passage passages[BATCH * SHORTLIST];
    size_t count;
    FactorGradient gradient;
} PassageQueue;

struct Fitter {
    Fit *fit;
    int threads;
    GameSampler *samplers[MOST_THREADS];

    GameSpan round;
    Sampling sampling;
    SampledGame samples[LONGEST_ROUND];
    VECTOR(BatchItem) deck;
    Random random;
    float pace;
    PassageQueue queues[MOVE_CLASS_COUNT];
};

Fitter *fitter_new(Fit *fit, int threads)
{
    Fitter *fitter = aligned_alloc(CACHE_LINE, sizeof *fitter);
    if (!fitter)
        return NULL;
    memset(fitter, 0, sizeof *fitter);
    fitter->fit = fit;
    fitter->threads = MIN(threads, LONGEST_ROUND);
    bool ok = true;
    for (int thread = 0; ok && thread < fitter->threads; thread++) {
        fitter->samplers[thread] = game_sampler_new(fit->pattern_priors);
        ok = fitter->samplers[thread] != NULL;
    }
    if (ok)
        return fitter;
    fitter_free(fitter);
    return NULL;
}

void fitter_free(Fitter *fitter)
{
    if (!fitter)
        return;
    for (int thread = 0; thread < fitter->threads; thread++)
        game_sampler_free(fitter->samplers[thread]);
    for (int game = 0; game < LONGEST_ROUND; game++)
        samples_free(&fitter->samples[game]);
    VECTOR_FREE(&fitter->deck);
    free(fitter);
}

static bool sample_game(void *context, size_t game, int thread)
{
    Fitter *fitter = context;
    return game_sampler_run(fitter->samplers[thread], &fitter->round.items[game], &fitter->sampling,
                            &fitter->samples[game]);
}

static bool deal_round(Fitter *fitter)
{
    fit_total_shapes(fitter->fit);
    if (!parallel_run(fitter->round.count, fitter->threads, sample_game, fitter))
        return false;
    fitter->deck.count = 0;
    for (size_t game = 0; game < fitter->round.count; game++) {
        const SampledGame *samples = &fitter->samples[game];
        if (!VECTOR_RESERVE(&fitter->deck, samples->positions.count))
            return false;
        for (size_t i = 0; i < samples->positions.count; i++) {
            BatchItem *deck = fitter->deck.items;
            size_t last = fitter->deck.count++;
            int place = random_below(&fitter->random, (int)last + 1);
            deck[last] = deck[place];
            deck[place] = (BatchItem){samples, &samples->positions.items[i]};
        }
    }
    return true;
}

static const SampledMove *candidates_of(BatchItem drawn)
{
    return &drawn.game->candidates.items[drawn.sample->first_candidate];
}

static void queue_passages(Fitter *fitter, BatchItem drawn)
{
    const SampledMove *candidates = candidates_of(drawn);
    const uint16_t *facts = &drawn.game->facts.items[drawn.sample->first_fact];
    for (int i = 0; i < drawn.sample->count && candidates[i].fact_count; i++) {
        PassageQueue *queue = &fitter->queues[candidates[i].move_class];
        Passage *passage = &queue->passages[queue->count++];
        passage->facts = facts;
        passage->fact_count = candidates[i].fact_count;
        facts += candidates[i].fact_count;
    }
}

static bool weigh_queue(void *context, size_t move_class, int thread)
{
    enum { AHEAD = 4, FACTS_A_CACHE_LINE = 32 };
    (void)thread;
    Fitter *fitter = context;
    PassageQueue *queue = &fitter->queues[move_class];
    const Factors *factors = &fitter->fit->core->move_classes[move_class].factors;
    for (size_t i = 0; i < queue->count; i++) {
        Passage *passage = &queue->passages[i];
        for (int line = 0; line < 3 && i + AHEAD < queue->count; line++)
            __builtin_prefetch(passage[AHEAD].facts + line * FACTS_A_CACHE_LINE);
        passage->weight =
            factors_weight(factors, passage->facts, passage->fact_count, &passage->trace);
    }
    return true;
}

static bool step_queue(void *context, size_t move_class, int thread)
{
    (void)thread;
    Fitter *fitter = context;
    PassageQueue *queue = &fitter->queues[move_class];
    FactorFit *fit = &fitter->fit->core->move_classes[move_class];
    for (const Passage *passage = queue->passages; passage < queue->passages + queue->count;
         passage++)
        if (passage->pull != 0)
            factor_fit_pull(fit, passage->facts, passage->fact_count, &passage->trace,
                            passage->pull, &queue->gradient);
    if (queue->count)
        factor_fit_step(fit, &queue->gradient, fitter->pace);
    return true;
}

static float first_look(const Fit *fit, const SampledMove *candidate)
{
    float weight = features_weight(&candidate->features, &fit->core->features);
    for (uint32_t shape = candidate->shape; shape; shape = fit->shapes[shape].parent)
        weight += fit->shapes[shape].weight;
    return weight + candidate->stands_for;
}

static void pull_first_look(const Fitter *fitter, const SampledMove *candidate, float pull)
{
    Fit *fit = fitter->fit;
    for (int family = 0; family < FAMILY_COUNT; family++) {
        int cell = candidate->features.cells[family];
        if (cell)
            strength_pull(&fit->core->features.cells[family][cell],
                          &fit->core->feature_squares.cells[family][cell], pull, FEATURE_RATE);
    }
    for (uint32_t shape = candidate->shape; shape; shape = fit->shapes[shape].parent)
        strength_pull(&fit->shapes[shape].weight, &fit->shapes[shape].squares, pull, PATTERN_RATE);
}

static void pull_pattern_weights(const Fitter *fitter, const uint32_t *pattern_weights,
                                 size_t count, float pull)
{
    for (size_t i = 0; i < count; i++) {
        Strength *strength = &fitter->fit->pattern_weights[pattern_weights[i]];
        if (!fitter->fit->pattern_priors->pattern_weights.items[pattern_weights[i]].is_fixed)
            strength_pull(&strength->weight, &strength->squares, pull, PATTERN_RATE);
    }
}

static float thinned(float pull, Random *random)
{
    if (fabsf(pull) >= LEAST_PULL)
        return pull;
    return random_fraction(random) * LEAST_PULL < fabsf(pull) ? copysignf(LEAST_PULL, pull) : 0;
}

/* The first look is fitted both alone, since it makes the shortlist, and with the second. */
static void learn_from(Fitter *fitter, BatchItem drawn, size_t cursors[MOVE_CLASS_COUNT])
{
    enum { ROOM = MOST_CANDIDATES + FLOAT_LANES };
    const SampledMove *candidates = candidates_of(drawn);
    int count = drawn.sample->count;
    Passage *passages[MOST_CANDIDATES];
    float first[ROOM];
    float both[ROOM];
    const uint32_t *pattern_weights =
        &drawn.game->pattern_weights.items[drawn.sample->first_weight];
    size_t fired = 0;
    for (int i = 0; i < count; i++) {
        int move_class = candidates[i].move_class;
        passages[i] = candidates[i].fact_count
                          ? &fitter->queues[move_class].passages[cursors[move_class]++]
                          : NULL;
        first[i] = first_look(fitter->fit, &candidates[i]);
        both[i] = first[i] + (passages[i] ? passages[i]->weight : 0);
        for (uint32_t left = candidates[i].weight_count; left; left--)
            both[i] += fitter->fit->pattern_weights[pattern_weights[fired++]].weight;
    }
    float by_first[ROOM];
    float by_both[ROOM];
    weights_to_probabilities(first, count, by_first);
    weights_to_probabilities(both, count, by_both);
    for (int i = 0; i < count; i++) {
        float played = i == drawn.sample->played ? 1 : 0;
        pull_first_look(fitter, &candidates[i], played - (by_first[i] + by_both[i]) / 2);
        pull_pattern_weights(fitter, pattern_weights, candidates[i].weight_count,
                             played - by_both[i]);
        pattern_weights += candidates[i].weight_count;
        if (passages[i])
            passages[i]->pull = thinned(played - by_both[i], &fitter->random);
    }
}

static void learn_batch(Fitter *fitter, const BatchItem *batch, size_t count)
{
    for (int move_class = 0; move_class < MOVE_CLASS_COUNT; move_class++)
        fitter->queues[move_class].count = 0;
    for (size_t i = 0; i < count; i++)
        queue_passages(fitter, batch[i]);
    parallel_run(MOVE_CLASS_COUNT, fitter->threads, weigh_queue, fitter);
    size_t cursors[MOVE_CLASS_COUNT] = {0};
    for (size_t i = 0; i < count; i++)
        learn_from(fitter, batch[i], cursors);
    parallel_run(MOVE_CLASS_COUNT, fitter->threads, step_queue, fitter);
}

bool fitter_advance(Fitter *fitter, GameSpan games)
{
    FitCore *core = fitter->fit->core;
    size_t done = core->games_done;
    size_t length = MIN(MIN(FIRST_ROUND + done / 4, LONGEST_ROUND), games.count - done);
    fitter->round = (GameSpan){games.items + done, length};
    fitter->random = (Random){scramble(fitter->fit->seed + done)};
    fitter->sampling =
        (Sampling){&core->features, &fitter->fit->index,
                   games.count - done <= GAMES_FOR_PATTERN_WEIGHTS, fitter->fit->seed};
    fitter->pace = 1 - (float)done / (float)games.count;
    if (!deal_round(fitter))
        return false;
    for (size_t first = 0; first < fitter->deck.count; first += BATCH)
        learn_batch(fitter, &fitter->deck.items[first], MIN(BATCH, fitter->deck.count - first));
    core->games_done += length;
    return true;
}
