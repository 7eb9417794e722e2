#include "cli/workbench/jobs.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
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
    MHD_suspend_connection(job->connection);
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

struct MHD_Response *jobs_start(WorkbenchJobs *jobs, struct MHD_Connection *connection,
                                RouteRequest *request, Route *route)
{
    WorkbenchJob *job = jobs->items;
    while (job < jobs->items + MOST_JOBS && job->connection)
        job++;
    int ends[2];
    if (job == jobs->items + MOST_JOBS || pipe(ends) != 0)
        return NULL;
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *job = (WorkbenchJob){connection, fork(), ends[0], .socket = socket};
    if (job->process == 0)
        work(request, route, ends[1]);
    close(ends[1]);
    struct MHD_Response *response =
        job->process > 0 && fcntl(job->output, F_SETFL, O_NONBLOCK) == 0
            ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, pass_on, job, end_job)
            : NULL;
    if (!response)
        end_job(job);
    return response;
}

json_t *run_isolated(RouteRequest *request, Route *route)
{
    int ends[2];
    if (pipe(ends) != 0)
        return REFUSE(request, "cannot start the work: %s", strerror(errno));
    pid_t process = fork();
    if (process == 0) {
        char *text = request_answer(request, route);
        _exit(!text || !descriptor_write(ends[1], (Bytes){(const uint8_t *)text, strlen(text)}));
    }
    close(ends[1]);
    Buffer text = {0};
    char block[BLOCK_SIZE];
    for (ssize_t got = 0; (got = read(ends[0], block, sizeof block)) > 0;)
        buffer_add(&text, block, (size_t)got);
    close(ends[0]);
    if (process > 0)
        waitpid(process, NULL, 0);
    json_t *answer = json_loadb(buffer_text(&text), text.size, JSON_ALLOW_NUL, NULL);
    buffer_free(&text);
    const char *why = answer ? json_string_value(json_object_get(answer, "error"))
                             : "the game database changed while it was being read; try again";
    if (!why)
        return answer;
    error_format(&request->error, "%s", why);
    json_decref(answer);
    return NULL;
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
        MHD_resume_connection(job->connection);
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
