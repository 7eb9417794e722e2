#include "cli/workbench/jobs.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BLOCK_SIZE = 1 << 15, JOB_NICENESS = 5 };

static _Noreturn void work(RouteRequest *request, Route *route, int output)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* A socket that stayed open here would not close when the server closes it. */
    for (int other = STDERR_FILENO + 1; other < FD_SETSIZE; other++)
        if (other != output && getsockname(other, &(struct sockaddr){0}, &(socklen_t){0}) == 0)
            close(other);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + JOB_NICENESS);
    request->progress = fdopen(output, "w");
    char *answer = request->progress ? request_answer(request, route) : NULL;
    if (answer) {
        fprintf(request->progress, "%s\n", answer);
        fclose(request->progress);
    }
    _exit(0);
}

static ssize_t pass_on(void *context, uint64_t position, char *block, size_t size)
{
    (void)position;
    WorkbenchJob *job = context;
    if (job->cancelled)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    ssize_t got = read(job->output, block, size);
    if (got >= 0 || (errno != EAGAIN && errno != EINTR))
        return got > 0 ? got : MHD_CONTENT_READER_END_OF_STREAM;
    job->waiting = true;
    job->http->suspend_connection(job->connection);
    return 0;
}

static void end_job(void *context)
{
    WorkbenchJob *job = context;
    if (job->process > 0) {
        kill(job->process, SIGKILL);
        waitpid(job->process, NULL, 0);
    }
    close(job->output);
    *job = (WorkbenchJob){0};
}

struct MHD_Response *jobs_start(WorkbenchJobs *jobs, const Http *http,
                                struct MHD_Connection *connection, RouteRequest *request,
                                Route *route)
{
    WorkbenchJob *job = jobs->items;
    while (job < jobs->items + MOST_JOBS && job->connection)
        job++;
    int ends[2];
    if (job == jobs->items + MOST_JOBS || pipe(ends) != 0)
        return NULL;
    int socket =
        http->get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *job = (WorkbenchJob){http, connection, fork(), ends[0], .socket = socket};
    if (job->process == 0)
        work(request, route, ends[1]);
    close(ends[1]);
    struct MHD_Response *response = job->process > 0 && fcntl(job->output, F_SETFL, O_NONBLOCK) == 0
                                        ? http->create_response_from_callback(
                                              MHD_SIZE_UNKNOWN, BLOCK_SIZE, pass_on, job, end_job)
                                        : NULL;
    if (!response)
        end_job(job);
    return response;
}

void jobs_watch(const WorkbenchJobs *jobs, fd_set *readable, int *highest)
{
    for (const WorkbenchJob *job = jobs->items; job < jobs->items + MOST_JOBS; job++) {
        if (!job->waiting)
            continue;
        FD_SET(job->output, readable);
        FD_SET(job->socket, readable);
        *highest = MAX(*highest, MAX(job->output, job->socket));
    }
}

static void resume(WorkbenchJob *job)
{
    if (job->waiting)
        job->http->resume_connection(job->connection);
    job->waiting = false;
}

void jobs_wake(WorkbenchJobs *jobs, const fd_set *readable)
{
    for (WorkbenchJob *job = jobs->items; job < jobs->items + MOST_JOBS; job++) {
        if (!job->waiting)
            continue;
        /* A client that is waiting for its answer has nothing to say but that it has gone. */
        job->cancelled = FD_ISSET(job->socket, readable);
        if (job->cancelled || FD_ISSET(job->output, readable))
            resume(job);
    }
}

void jobs_cancel(WorkbenchJobs *jobs)
{
    for (WorkbenchJob *job = jobs->items; job < jobs->items + MOST_JOBS; job++) {
        job->cancelled = true;
        resume(job);
    }
}
