#include "compiler/learn/fights/fight_training.h"

#include <math.h>

#include "compiler/learn/fights/school.h"

enum {
    FIGHTS_A_ROUND = 60,
    STUDIES_A_LESSON = 2,
    /* A random network first learns the records' moves, so that its self-play makes some sense. */
    MOST_FIRST_STEPS = 300,
};

/* Steady at first, and falling to nearly nothing over the last third. A trained network is changed
 * more gently, unless the run is long. */
static float rate_at(const FightTraining *run, size_t done)
{
    const float long_run = 200000;
    float fights = (float)run->training->games;
    float highest = run->start ? MIN(0.03F + fights / long_run, 1) : 1;
    return highest * MIN(0.03F + 3 * (1 - (float)done / fights), 1);
}

static bool run_rounds(School *school, const FightTraining *run, Error *error)
{
    LessonLosses losses = {0};
    size_t fights = run->training->games;
    if (!run->start && !school_study(school, (int)MIN(fights / 10, MOST_FIRST_STEPS), 1, &losses))
        return FAIL_MEMORY(error);
    uint64_t studied = 0;
    for (size_t done = 0; done < fights; done += FIGHTS_A_ROUND) {
        if (!training_goes_on(run->training, "Playing fights", done, fights, error))
            return false;
        if (!school_spar(school, (int)MIN(fights - done, FIGHTS_A_ROUND)))
            return FAIL_MEMORY(error);
        if (!school->lessons_made)
            return FAIL(error, "the games hold no fight to learn from");
        uint64_t due =
            (school->lessons_made * STUDIES_A_LESSON + BATCH_LESSONS - 1) / BATCH_LESSONS;
        if (!school_study(school, (int)(due - studied), rate_at(run, done), &losses))
            return FAIL_MEMORY(error);
        studied = due;
    }
    return true;
}

GraphWeights *fights_train(const FightTraining *run, Error *error)
{
    School *school = school_new(run->start, run->games, run->threads, run->training->seed);
    GraphWeights *weights = malloc(sizeof *weights);
    bool done = (school && weights) || FAIL_MEMORY(error);
    if (done) {
        school->most_lessons = MAX(run->training->memory / sizeof(FightLesson) / 2, BATCH_LESSONS);
        done = run_rounds(school, run, error);
        *weights = school->optimiser.average;
    }
    school_free(school);
    if (done)
        return weights;
    free(weights);
    return NULL;
}

bool fight_weights_save(GraphWeights *weights, const LearnedFolder *folder, LearnedFile file,
                        Error *error)
{
    Buffer text = {0};
    bool sound = true;
    learned_file_begin(folder, file, &text);
    WeightsPart part;
    for (int i = 0; fight_weights_part(i, &part); i++) {
        buffer_printf(&text, "\nweights \"%s\"\n", part.name);
        for (size_t row = 0; row < part.rows; row++)
            sound &=
                weights_write_row(&text, part_numbers(weights, &part) + row * CHANNELS, CHANNELS);
    }
    return weights_file_finish(folder, file, &text, sound, error);
}
