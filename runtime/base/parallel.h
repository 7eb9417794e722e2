/* A parallel loop: independent jobs, spread over the processor's cores. */
#ifndef RUNTIME_BASE_PARALLEL_H
#define RUNTIME_BASE_PARALLEL_H

#include "runtime/base/common.h"

enum { MOST_THREADS = 256 };

/* How many cores this process may use. */
int core_count(void);

/* One job. `thread` is below the thread count. Returning false stops the jobs not yet begun. */
typedef bool ParallelJob(void *context, size_t index, int thread);

/* Runs jobs 0 to `count` - 1, handed out in order. The caller's thread is thread 0.
 * False if a job returned false. */
bool parallel_run(size_t count, int threads, ParallelJob *job, void *context);

/* Where long work reports how far it is, from one thread at a time. `total` is 0 if unknown.
 * Returning false asks the work to stop. A zeroed Progress, or NULL, hears nothing. */
typedef struct {
    bool (*report)(void *context, const char *stage, size_t done, size_t total);
    void *context;
} Progress;

static inline bool progress_report(const Progress *progress, const char *stage, size_t done,
                                   size_t total)
{
    return !progress || !progress->report ||
           progress->report(progress->context, stage, done, total);
}

#endif
