#include "compiler/learn/ownership/temporal_difference.h"

#include "compiler/learn/backpropagation.h"
#include "compiler/learn/ownership/self_play.h"
#include "runtime/judge/playout_stats.h"

/* LAMBDA was chosen by the error on 150 records of 9x9 games. The other constants were set by hand.
 */

/* A point's target is what is expected of it after the next move, blended with this share of the
 * target there. So the end of the game counts for less, the further off it is. */
static const float LAMBDA = 0.92F;
static const float FIRST_RATE = 0.004F, LAST_RATE = 0.0002F;

enum {
    MOST_SAMPLES = 1 << 18, /* older ones were taught by a network that knew less */
    STEPS_A_SAMPLE = 3,
};

typedef struct {
    PointInputs inputs;
    float target;
} PointSample;

typedef struct {
    Network *network;
    Sketch *sketch;
    Board *board;
    Random random;
    bool explored[LONGEST_PLAIN_GAME];
    PointSample *samples; /* a ring */
    size_t room, written;
} TdLearner;

static float expectation(const TdLearner *learner, const PointInputs *inputs, NetworkTrace *trace)
{
    return ownership_of_output(network_output(learner->network, inputs->on, trace));
}

/* Takes the finished game back, move by move. The targets are kept from Black's side. What
 * followed a random move says nothing of the position before it. */
static void collect_samples(TdLearner *learner)
{
    Board *board = learner->board;
    float targets[GRID_POINTS];
    PointInputs points[MAX_BOARD_AREA];
    NetworkTrace trace;
    final_owners(board, targets);
    while (board_undo(board)) {
        ownership_describe(learner->sketch, board, points);
        float sign = (float)color_sign(board->state.to_move);
        const PointInputs *inputs = points;
        bool exploring = learner->explored[board->state.move_number];
        float lambda = exploring ? 0 : LAMBDA;
        FOR_EACH_POINT (point, board->size) {
            if (!exploring)
                learner->samples[learner->written++ % learner->room] =
                    (PointSample){*inputs, sign * targets[point]};
            targets[point] = lambda * targets[point] +
                             (1 - lambda) * sign * expectation(learner, inputs++, &trace);
        }
    }
}

/* The samples are drawn at random, since those of one game are much alike. */
static void train_on_samples(TdLearner *learner, size_t steps, float rate)
{
    int known = (int)MIN(learner->written, learner->room);
    const PointSample *next = &learner->samples[random_below(&learner->random, known)];
    NetworkTrace trace;
    for (size_t step = 0; step < steps; step++) {
        const PointSample *sample = next;
        next = &learner->samples[random_below(&learner->random, known)];
        __builtin_prefetch(next);
        __builtin_prefetch(&next->target);
        float td_error = sample->target - expectation(learner, &sample->inputs, &trace);
        network_adjust(learner->network, sample->inputs.on, &trace, rate * td_error);
    }
}

static bool play_and_study(TdLearner *learner, const Training *training, Error *error)
{
    for (size_t game = 0; game < training->games; game++) {
        if (!training_goes_on(training, "Playing and learning", game, training->games, error))
            return false;
        if (!self_play(learner->network, learner->sketch, learner->board, &learner->random,
                       learner->explored))
            return FAIL_MEMORY(error);
        size_t before = learner->written;
        collect_samples(learner);
        float share = (float)game / (float)training->games;
        train_on_samples(learner, STEPS_A_SAMPLE * (learner->written - before),
                         FIRST_RATE + share * (LAST_RATE - FIRST_RATE));
    }
    return true;
}

Network *ownership_train(const Training *training, BoardSize size, Error *error)
{
    TdLearner learner = {.sketch = calloc(1, sizeof(Sketch)),
                         .board = board_new(size),
                         .random = {training->seed},
                         .room = MIN(training->memory / sizeof(PointSample), MOST_SAMPLES)};
    learner.network = network_at_random(OWNERSHIP_SHAPE, &learner.random);
    learner.samples = calloc(learner.room, sizeof(PointSample));
    bool done = learner.sketch && learner.board && learner.network && learner.samples
                    ? play_and_study(&learner, training, error)
                    : FAIL_MEMORY(error);
    free(learner.sketch);
    board_free(learner.board);
    free(learner.samples);
    if (done)
        return learner.network;
    free(learner.network);
    return NULL;
}
