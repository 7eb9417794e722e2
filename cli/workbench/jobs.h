/* Long work. Each job is a forked copy of the server, which has only one thread: it shares the
 * knowledge at no cost, streams its progress and its answer, and is killed when its client hangs
 * up. So any work can be cancelled at once, and none can block or crash the server. */
#ifndef CLI_WORKBENCH_JOBS_H
#define CLI_WORKBENCH_JOBS_H

#include <microhttpd.h>

#include "cli/workbench/request.h"

enum { MOST_JOBS = 16 };

typedef struct {
    struct MHD_Connection *connection; /* NULL where there is no job */
    pid_t process;
    int output, socket;
    bool waiting; /* its connection is suspended until there is output */
    bool cancelled;
} WorkbenchJob;

/* Zeroed, there are none. */
typedef struct {
    WorkbenchJob items[MOST_JOBS];
} WorkbenchJobs;

/* The response that will carry the job's output; NULL if it cannot be started. */
struct MHD_Response *jobs_start(WorkbenchJobs *jobs, struct MHD_Connection *connection,
                                RouteRequest *request, Route *route);

/* Runs a quick route in a forked copy, and waits for its answer. It is for reading a game database,
 * which is too large for a snapshot, and whose reader dies if another program cuts it short. */
json_t *run_isolated(RouteRequest *request, Route *route);

/* Adds what the jobs wait for to a select(), and then wakes those that it has found ready. */
void jobs_watch(const WorkbenchJobs *jobs, fd_set *readable, int *highest);
void jobs_wake(WorkbenchJobs *jobs, const fd_set *readable);
void jobs_cancel(WorkbenchJobs *jobs);

#endif
