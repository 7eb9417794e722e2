/* Work outside the server. Each job is a forked copy of the server, which has only one thread: it
 * shares the knowledge at no cost, sends a status and then its text, and is killed when its client
 * hangs up. So any work can be cancelled at once, and none can block, bloat or crash the server. */
#ifndef CLI_WORKBENCH_JOBS_H
#define CLI_WORKBENCH_JOBS_H

#include <microhttpd.h>

#include "cli/workbench/request.h"

enum { MOST_CONNECTIONS = 64, MOST_LONG_JOBS = 16 };

typedef enum {
    PACE_QUICK,
    PACE_SLOW, /* it gives way to quick work */
    PACE_LONG, /* the same, and only MOST_LONG_JOBS run at a time */
} JobPace;

typedef struct {
    struct MHD_Connection *connection; /* NULL where there is no job */
    pid_t process;                     /* 0 once it has ended */
    int output, socket;
    JobPace pace;
    bool waiting; /* its connection is suspended until there is output */
    bool cancelled;
    bool in_line;  /* the last line that was passed on has no end yet */
    bool finished; /* all of its text has been passed on */
} WorkbenchJob;

/* Zeroed, there are none. */
typedef struct {
    WorkbenchJob items[MOST_CONNECTIONS];
} WorkbenchJobs;

/* Runs in the job's process. It calls job_send_status, and then may write text. */
typedef void JobWork(void *context, FILE *out);
void job_send_status(FILE *out, HttpStatus status);

/* NULL if it cannot be started. Call job_end, which takes NULL, when done with it. */
WorkbenchJob *jobs_start(WorkbenchJobs *jobs, struct MHD_Connection *connection, JobPace pace,
                         JobWork *work, void *context);
void job_end(WorkbenchJob *job);

/* False if there is none yet, and then the connection is suspended until there is. A job that has
 * died or was cancelled has HTTP_FAILED. */
bool job_read_status(WorkbenchJob *job, HttpStatus *status);
/* After that: the response that carries its text, and ends in an error if the job dies. */
struct MHD_Response *job_response(WorkbenchJob *job);

/* Adds what the jobs wait for to a select(), and then wakes those that it has found ready. */
void jobs_watch(const WorkbenchJobs *jobs, fd_set *readable, int *highest);
void jobs_wake(WorkbenchJobs *jobs, const fd_set *readable);
/* Collects the processes that have ended, without waiting for any. */
void jobs_reap(WorkbenchJobs *jobs);
void jobs_cancel(WorkbenchJobs *jobs);

#endif
