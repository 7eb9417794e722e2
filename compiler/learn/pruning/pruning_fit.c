#include "compiler/learn/pruning/pruning_fit.h"

#include <math.h>

#include "compiler/learn/backpropagation.h"

/* The constants below were set by hand, with GNU Go's capture.tst in view. */

static const float FIRST_RATE = 0.003F;
/* A move whose odds are off by less than this is not worth a step. */
static const float SMALLEST_SURPRISE = 0.002F;

enum { ROUNDS = 100, EPOCHS = 3 };

/* One step toward giving all the odds to the right move. */
static void learn(Network *network, const LessonMove *moves, const CaptureLesson *lesson,
                  NetworkTrace *traces, float rate)
{
    float weights[MAX_BOARD_AREA + FLOAT_LANES], chances[MAX_BOARD_AREA + FLOAT_LANES];
    for (int i = 0; i < lesson->count; i++)
        weights[i] = (float)M_LN2 * ((float)moves[i].score / SCORE_A_BIT +
                                     network_output(network, moves[i].inputs.on, &traces[i]));
    softmax(weights, lesson->count, chances);
    for (int i = 0; i < lesson->count; i++) {
        float surprise = (float)(i == lesson->chosen) - chances[i];
        if (fabsf(surprise) >= SMALLEST_SURPRISE)
            network_adjust(network, moves[i].inputs.on, &traces[i], rate * surprise);
    }
}

Network *pruning_train(const CaptureLessons *lessons, const Training *training, Error *error)
{
    Random random = {training->seed};
    Network *network = network_at_random(PRUNING_SHAPE, &random);
    NetworkTrace *traces = calloc(MAX_BOARD_AREA, sizeof *traces);
    size_t count = MIN(lessons->lessons.count, INT32_MAX);
    bool fine = (network && traces) || FAIL_MEMORY(error);
    for (size_t round = 0; fine && round < ROUNDS; round++) {
        float rate = FIRST_RATE * (float)(ROUNDS - round) / ROUNDS;
        for (size_t step = 0; step * ROUNDS < EPOCHS * count; step++) {
            const CaptureLesson *lesson =
                &lessons->lessons.items[random_below(&random, (int)count)];
            learn(network, &lessons->moves.items[lesson->first], lesson, traces, rate);
        }
        fine = training_goes_on(training, "Learning", round + 1, ROUNDS, error);
    }
    free(traces);
    if (fine)
        return network;
    free(network);
    return NULL;
}

static void check_lesson(PruningScore *score, const Network *network, const LessonMove *moves,
                         const CaptureLesson *lesson)
{
    int scores[MAX_BOARD_AREA] = {0}, best = INT16_MIN, rank = 0;
    NetworkTrace trace;
    for (int i = 0; i < lesson->count; i++) {
        scores[i] = moves[i].score;
        if (network)
            scores[i] += score_of_output(network_output(network, moves[i].inputs.on, &trace));
        best = MAX(best, scores[i]);
    }
    for (int i = 0; i < lesson->count; i++) {
        rank += scores[i] >= scores[lesson->chosen];
        score->candidates_kept += best - scores[i] <= PRUNING_MARGIN;
    }
    score->lessons++;
    score->first += rank == 1;
    score->in_three += rank <= 3;
    score->kept += best - scores[lesson->chosen] <= PRUNING_MARGIN;
    score->candidates += lesson->count;
}

PruningScore pruning_check(const Network *network, const CaptureLessons *lessons, Teacher teacher)
{
    PruningScore score = {0};
    for (size_t i = 0; i < lessons->lessons.count; i++) {
        const CaptureLesson *lesson = &lessons->lessons.items[i];
        if (lesson->teacher == teacher)
            check_lesson(&score, network, &lessons->moves.items[lesson->first], lesson);
    }
    return score;
}
