/* Training the reader's network: rounds of self-play on fights from game records, each followed by
 * gradient descent on the recent lessons, with some of the records' own moves among them. */
#ifndef COMPILER_LEARN_FIGHTS_SCHOOL_H
#define COMPILER_LEARN_FIGHTS_SCHOOL_H

#include "compiler/learn/fights/optimiser.h"
#include "compiler/learn/fights/sparring.h"

enum { BATCH_LESSONS = 256 };

typedef struct {
    Pupil pupil;
    FightSource source;
    FightLessons fresh;
    uint64_t visits;
} SchoolThread;

typedef struct {
    Optimiser optimiser;
    PackedWeights packed;
    FightModel *model; /* of the average weights, as they were at the start of the round */
    Random random;
    int thread_count;
    SchoolThread *threads;
    FightLessons lessons; /* the oldest first */
    size_t most_lessons;
    int round_fights;
    uint64_t fights, visits, lessons_made;
} School;

/* Starts from `weights`, or at random if that is NULL. NULL when memory runs out. */
School *school_new(const GraphWeights *weights, GameSpan games, int threads, uint64_t seed);
void school_free(School *school);

/* Both are false when memory runs out. */
bool school_spar(School *school, int fights);
/* Until there are lessons from self-play, the played moves teach the policy too. Adds to `losses`.
 */
bool school_study(School *school, int steps, float rate, LessonLosses *losses);

#endif
