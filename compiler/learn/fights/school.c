#include "compiler/learn/fights/school.h"

#include <string.h>

enum { MOST_TRIES = 1000 };

/* Set by hand: the records' share of a batch, and the share of all lessons that are still drawn. */
static const double PLAYED_SHARE = 0.12, WINDOW_SHARE = 0.3;

static void *zeroed_and_aligned(size_t size)
{
    void *memory = aligned_alloc(64, round_up(size, 64));
    return memory ? memset(memory, 0, size) : NULL;
}

School *school_new(const GraphWeights *weights, GameSpan games, int threads, uint64_t seed)
{
    School *school = zeroed_and_aligned(sizeof *school);
    if (!school)
        return NULL;
    school->random = (Random){seed};
    school->most_lessons = SIZE_MAX;
    optimiser_start(&school->optimiser, weights, &school->random);
    school->model = fight_model_new(&school->optimiser.average);
    school->threads = zeroed_and_aligned((size_t)threads * sizeof *school->threads);
    bool ok = school->model && school->threads;
    for (; ok && school->thread_count < threads; school->thread_count++) {
        SchoolThread *thread = &school->threads[school->thread_count];
        ok = fight_source_open(&thread->source, games, school->model, 0);
        thread->pupil.board = thread->source.board;
    }
    if (ok)
        return school;
    school_free(school);
    return NULL;
}

void school_free(School *school)
{
    if (!school)
        return;
    for (int i = 0; i < school->thread_count; i++) {
        fight_source_close(&school->threads[i].source);
        VECTOR_FREE(&school->threads[i].fresh);
    }
    free(school->threads);
    fight_model_free(school->model);
    VECTOR_FREE(&school->lessons);
    free(school);
}

/* Each thread has a fixed share of the work, and each piece its own stream of random numbers, so
 * that a run can be repeated. */
static SchoolThread *begin_piece(School *school, size_t share, int piece)
{
    SchoolThread *own = &school->threads[share];
    own->source.random = (Random){scramble(school->random.state + (uint64_t)piece)};
    own->source.evaluator.model = school->model;
    return own;
}

static bool spar_once(SchoolThread *own)
{
    DrawnFight fight;
    return !draw_fight_patiently(&own->source, &fight) ||
           spar(&own->source, &fight, &own->fresh, &own->visits);
}

static bool spar_share(void *context, size_t share, int thread)
{
    (void)thread;
    School *school = context;
    bool ok = true;
    for (int piece = (int)share; ok && piece < school->round_fights; piece += school->thread_count)
        ok = spar_once(begin_piece(school, share, piece));
    return ok;
}

bool school_spar(School *school, int fights)
{
    FightModel *model = fight_model_new(&school->optimiser.average);
    if (!model)
        return false;
    fight_model_free(school->model);
    school->model = model;
    random_next(&school->random);
    school->round_fights = fights;
    bool ok = parallel_run((size_t)school->thread_count, school->thread_count, spar_share, school);
    FightLessons *lessons = &school->lessons;
    if (lessons->count > school->most_lessons) {
        size_t kept = school->most_lessons * 3 / 4;
        memmove(lessons->items, lessons->items + lessons->count - kept,
                kept * sizeof *lessons->items);
        lessons->count = kept;
    }
    for (SchoolThread *thread = school->threads; thread < school->threads + school->thread_count;
         thread++) {
        for (size_t i = 0; i < thread->fresh.count; i++)
            ok = ok && VECTOR_PUSH(lessons, thread->fresh.items[i]);
        school->lessons_made += thread->fresh.count;
        school->visits += thread->visits;
        thread->fresh.count = thread->visits = 0;
    }
    school->fights += (uint64_t)fights;
    return ok;
}

static bool study_one(const School *school, SchoolThread *own)
{
    Random *random = &own->source.random;
    size_t count = school->lessons.count;
    FightLesson lesson;
    if (count && random_fraction(random) >= PLAYED_SHARE) {
        /* Older lessons came from a weaker network, and are drawn less often. */
        double age = random_fraction(random) * random_fraction(random);
        double window = MIN((double)count, 20000 + WINDOW_SHARE * (double)count);
        lesson = school->lessons.items[count - 1 - (size_t)(age * window)];
    } else {
        int tries = 0;
        while (!draw_played_move(&own->source, &lesson))
            if (++tries == MOST_TRIES)
                return true;
        lesson.heads |= count ? 0 : 1 << HEAD_POLICY;
    }
    return lesson_study(&lesson, &school->packed, &school->model->shapes, &own->pupil);
}

static bool study_share(void *context, size_t share, int thread)
{
    (void)thread;
    School *school = context;
    bool ok = true;
    for (int piece = (int)share; ok && piece < BATCH_LESSONS; piece += school->thread_count)
        ok = study_one(school, begin_piece(school, share, piece));
    return ok;
}

static void move_losses(LessonLosses *sums, LessonLosses *more)
{
    sums->value_loss += more->value_loss;
    sums->values += more->values;
    for (int head = 0; head < NODE_HEADS; head++) {
        sums->move_loss[head] += more->move_loss[head];
        sums->first_moves[head] += more->first_moves[head];
        sums->moves[head] += more->moves[head];
    }
    *more = (LessonLosses){0};
}

bool school_study(School *school, int steps, float rate, LessonLosses *losses)
{
    GraphWeights *gradient = &school->threads[0].pupil.gradient;
    for (int step = 0; step < steps; step++) {
        packed_weights_fill(&school->packed, &school->optimiser.weights);
        random_next(&school->random);
        if (!parallel_run((size_t)school->thread_count, school->thread_count, study_share, school))
            return false;
        for (int i = 0; i < school->thread_count; i++) {
            if (i)
                weights_move_into(gradient, &school->threads[i].pupil.gradient);
            move_losses(losses, &school->threads[i].pupil.losses);
        }
        optimiser_step(&school->optimiser, gradient, rate);
        memset(gradient, 0, sizeof *gradient);
    }
    return true;
}
