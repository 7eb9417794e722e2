#include "runtime/base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

/* Reading recurses deeply, and the default differs by C library: musl's is 128 kB. */
enum { THREAD_STACK_SIZE = 8 << 20 };

typedef struct {
    ParallelJob *job;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_int threads_started;
    atomic_bool stopped;
} Jobs;

int core_count(void)
{
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0)
        return 1;
    return MIN(CPU_COUNT(&cores), MOST_THREADS);
}

static void take_jobs(Jobs *jobs, int thread)
{
    while (!jobs->stopped) {
        size_t index = jobs->next++;
        if (index >= jobs->count)
            return;
        if (!jobs->job(jobs->context, index, thread))
            jobs->stopped = true;
    }
}

static void *worker(void *context)
{
    Jobs *jobs = context;
    take_jobs(jobs, ++jobs->threads_started);
    return NULL;
}

bool parallel_run(size_t count, int threads, ParallelJob *job, void *context)
{
    Jobs jobs = {.job = job, .context = context, .count = count};
    pthread_t workers[MOST_THREADS];
    int started = 0;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    while (started + 1 < MIN(threads, MOST_THREADS) && (size_t)started + 1 < count &&
           pthread_create(&workers[started], &attributes, worker, &jobs) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    take_jobs(&jobs, 0);
    while (started--)
        pthread_join(workers[started], NULL);
    return !jobs.stopped;
}
