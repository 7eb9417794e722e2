#include "compiler/learn/ranking/fitter.h"

#include "compiler/learn/ranking/samples.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* A smaller slope of the likelihood is backpropagated only now and then, at this size, which is
 * fair on average. */
#define LEAST_SLOPE 0.1F

/* A round's games are sampled with the same weights, and their positions shuffled. */
enum { FIRST_ROUND = 4, LONGEST_ROUND = 64 };
/* The networks take a step after so many positions. */
enum { BATCH = 256 };

/* A shortlisted move on its way through its network and back. */
typedef struct {
    const uint16_t *facts;
    int fact_count;
    float weight, slope;
    NetworkTrace trace;
} ForwardPass;

typedef struct {
    const SampledGame *game;
    const SampledPosition *sample;
} BatchItem;

typedef struct {
    ForwardPass passes[BATCH * SHORTLIST];
    size_t count;
    NetworkGradient gradient;
} PassQueue;

struct Fitter {
    Fit *fit;
    int threads;
    GameSampler *samplers[MOST_THREADS];

    GameSpan round;
    Sampling sampling;
    SampledGame samples[LONGEST_ROUND];
    VECTOR(BatchItem) shuffled;
    Random random;
    float rate_scale;
    PassQueue queues[MOVE_CLASS_COUNT];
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
    VECTOR_FREE(&fitter->shuffled);
    free(fitter);
}

static bool sample_game(void *context, size_t game, int thread)
{
    Fitter *fitter = context;
    return game_sampler_run(fitter->samplers[thread], &fitter->round.items[game], &fitter->sampling,
                            &fitter->samples[game]);
}

static bool shuffle_round(Fitter *fitter)
{
    fit_total_shapes(fitter->fit);
    if (!parallel_run(fitter->round.count, fitter->threads, sample_game, fitter))
        return false;
    fitter->shuffled.count = 0;
    for (size_t game = 0; game < fitter->round.count; game++) {
        const SampledGame *samples = &fitter->samples[game];
        if (!VECTOR_RESERVE(&fitter->shuffled, samples->positions.count))
            return false;
        for (size_t i = 0; i < samples->positions.count; i++) {
            BatchItem *shuffled = fitter->shuffled.items;
            size_t last = fitter->shuffled.count++;
            int place = random_below(&fitter->random, (int)last + 1);
            shuffled[last] = shuffled[place];
            shuffled[place] = (BatchItem){samples, &samples->positions.items[i]};
        }
    }
    return true;
}

static const SampledMove *candidates_of(BatchItem drawn)
{
    return &drawn.game->candidates.items[drawn.sample->first_candidate];
}

static void queue_passes(Fitter *fitter, BatchItem drawn)
{
    const SampledMove *candidates = candidates_of(drawn);
    const uint16_t *facts = &drawn.game->facts.items[drawn.sample->first_fact];
    for (int i = 0; i < drawn.sample->count && candidates[i].fact_count; i++) {
        PassQueue *queue = &fitter->queues[candidates[i].move_class];
        ForwardPass *pass = &queue->passes[queue->count++];
        pass->facts = facts;
        pass->fact_count = candidates[i].fact_count;
        facts += candidates[i].fact_count;
    }
}

static bool run_queue_forward(void *context, size_t move_class, int thread)
{
    enum { AHEAD = 4, FACTS_A_CACHE_LINE = 32 };
    (void)thread;
    Fitter *fitter = context;
    PassQueue *queue = &fitter->queues[move_class];
    const MoveNetwork *network = &fitter->fit->core->move_classes[move_class].network;
    for (size_t i = 0; i < queue->count; i++) {
        ForwardPass *pass = &queue->passes[i];
        for (int line = 0; line < 3 && i + AHEAD < queue->count; line++)
            __builtin_prefetch(pass[AHEAD].facts + line * FACTS_A_CACHE_LINE);
        pass->weight = move_network_output(network, pass->facts, pass->fact_count, &pass->trace);
    }
    return true;
}

static bool step_queue(void *context, size_t move_class, int thread)
{
    (void)thread;
    Fitter *fitter = context;
    PassQueue *queue = &fitter->queues[move_class];
    NetworkFit *fit = &fitter->fit->core->move_classes[move_class];
    for (const ForwardPass *pass = queue->passes; pass < queue->passes + queue->count; pass++)
        if (pass->slope != 0)
            network_fit_add_gradient(fit, pass->facts, pass->fact_count, &pass->trace, pass->slope,
                                     &queue->gradient);
    if (queue->count)
        network_fit_step(fit, &queue->gradient, fitter->rate_scale);
    return true;
}

static float linear_score(const Fit *fit, const SampledMove *candidate)
{
    float weight = features_weight(&candidate->features, &fit->core->features);
    for (uint32_t shape = candidate->shape; shape; shape = fit->shapes[shape].parent)
        weight += fit->shapes[shape].weight;
    return weight + candidate->stands_for;
}

static void step_linear_weights(const Fitter *fitter, const SampledMove *candidate, float slope)
{
    Fit *fit = fitter->fit;
    for (int family = 0; family < FAMILY_COUNT; family++) {
        int cell = candidate->features.cells[family];
        if (cell)
            adagrad_step(&fit->core->features.cells[family][cell],
                         &fit->core->feature_squares.cells[family][cell], slope, FEATURE_RATE);
    }
    for (uint32_t shape = candidate->shape; shape; shape = fit->shapes[shape].parent)
        adagrad_step(&fit->shapes[shape].weight, &fit->shapes[shape].squares, slope, PATTERN_RATE);
}

static void step_pattern_weights(const Fitter *fitter, const uint32_t *pattern_weights,
                                 size_t count, float slope)
{
    for (size_t i = 0; i < count; i++) {
        Strength *strength = &fitter->fit->pattern_weights[pattern_weights[i]];
        if (!fitter->fit->pattern_priors->pattern_weights.items[pattern_weights[i]].is_fixed)
            adagrad_step(&strength->weight, &strength->squares, slope, PATTERN_RATE);
    }
}

static float thinned(float slope, Random *random)
{
    if (fabsf(slope) >= LEAST_SLOPE)
        return slope;
    return random_fraction(random) * LEAST_SLOPE < fabsf(slope) ? copysignf(LEAST_SLOPE, slope) : 0;
}

/* The linear score is fitted both alone, since it makes the shortlist, and with the network. */
static void learn_from(Fitter *fitter, BatchItem drawn, size_t cursors[MOVE_CLASS_COUNT])
{
    enum { ROOM = MOST_CANDIDATES + FLOAT_LANES };
    const SampledMove *candidates = candidates_of(drawn);
    int count = drawn.sample->count;
    ForwardPass *passes[MOST_CANDIDATES];
    float first[ROOM];
    float both[ROOM];
    const uint32_t *pattern_weights =
        &drawn.game->pattern_weights.items[drawn.sample->first_weight];
    size_t fired = 0;
    for (int i = 0; i < count; i++) {
        int move_class = candidates[i].move_class;
        passes[i] = candidates[i].fact_count
                        ? &fitter->queues[move_class].passes[cursors[move_class]++]
                        : NULL;
        first[i] = linear_score(fitter->fit, &candidates[i]);
        both[i] = first[i] + (passes[i] ? passes[i]->weight : 0);
        for (uint32_t left = candidates[i].weight_count; left; left--)
            both[i] += fitter->fit->pattern_weights[pattern_weights[fired++]].weight;
    }
    float by_first[ROOM];
    float by_both[ROOM];
    softmax(first, count, by_first);
    softmax(both, count, by_both);
    for (int i = 0; i < count; i++) {
        float played = i == drawn.sample->played ? 1 : 0;
        step_linear_weights(fitter, &candidates[i], played - (by_first[i] + by_both[i]) / 2);
        step_pattern_weights(fitter, pattern_weights, candidates[i].weight_count,
                             played - by_both[i]);
        pattern_weights += candidates[i].weight_count;
        if (passes[i])
            passes[i]->slope = thinned(played - by_both[i], &fitter->random);
    }
}

static void learn_batch(Fitter *fitter, const BatchItem *batch, size_t count)
{
    for (int move_class = 0; move_class < MOVE_CLASS_COUNT; move_class++)
        fitter->queues[move_class].count = 0;
    for (size_t i = 0; i < count; i++)
        queue_passes(fitter, batch[i]);
    parallel_run(MOVE_CLASS_COUNT, fitter->threads, run_queue_forward, fitter);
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
    fitter->rate_scale = 1 - (float)done / (float)games.count;
    if (!shuffle_round(fitter))
        return false;
    for (size_t first = 0; first < fitter->shuffled.count; first += BATCH)
        learn_batch(fitter, &fitter->shuffled.items[first],
                    MIN(BATCH, fitter->shuffled.count - first));
    core->games_done += length;
    return true;
}
