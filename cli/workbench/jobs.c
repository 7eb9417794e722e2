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

/* A job that has done its work ends its text with this. */
static const char END_MARK = '\0';

void job_send_status(FILE *out, HttpStatus status)
{
    fwrite(&status, sizeof status, 1, out);
    fflush(out);
}

static _Noreturn void run(JobWork *work, void *context, int output)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* A socket that stayed open here would not close when the server closes it. */
    for (int other = STDERR_FILENO + 1; other < FD_SETSIZE; other++)
        if (other != output && getsockname(other, &(struct sockaddr){0}, &(socklen_t){0}) == 0)
            close(other);
    FILE *out = fdopen(output, "w");
    if (out) {
        work(context, out);
        fputc(END_MARK, out);
        fclose(out);
    }
    _exit(0);
}

static WorkbenchJob *free_place(WorkbenchJobs *jobs, JobPace pace)
{
    WorkbenchJob *place = NULL;
    int long_jobs = 0;
    for (WorkbenchJob *job = jobs->items; job < jobs->items + MOST_CONNECTIONS; job++) {
        place = job->connection ? place : job;
        long_jobs += job->pace == PACE_LONG;
    }
    return pace == PACE_LONG && long_jobs == MOST_LONG_JOBS ? NULL : place;
}

WorkbenchJob *jobs_start(WorkbenchJobs *jobs, struct MHD_Connection *connection, JobPace pace,
                         JobWork *work, void *context)
{
    WorkbenchJob *job = free_place(jobs, pace);
    int ends[2];
    if (!job || pipe(ends) != 0)
        return NULL;
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *job = (WorkbenchJob){connection, fork(), ends[0], socket, .pace = pace};
    if (job->process == 0)
        run(work, context, ends[1]);
    close(ends[1]);
    if (job->process < 0 || fcntl(job->output, F_SETFL, O_NONBLOCK) != 0) {
        job_end(job);
        return NULL;
    }
    if (pace != PACE_QUICK)
        setpriority(PRIO_PROCESS, (id_t)job->process, getpriority(PRIO_PROCESS, 0) + JOB_NICENESS);
    return job;
}

void job_end(WorkbenchJob *job)
{
    if (!job)
        return;
    if (job->process > 0)
        kill(job->process, SIGKILL);
    close(job->output);
    *job = (WorkbenchJob){0};
}

/* Negative if there is nothing yet, and then the connection is suspended. 0 at the end. */
static ssize_t read_or_wait(WorkbenchJob *job, void *block, size_t size)
{
    ssize_t got = job->cancelled ? 0 : read(job->output, block, size);
    if (got >= 0 || (errno != EAGAIN && errno != EINTR))
        return MAX(got, 0);
    job->waiting = true;
    MHD_suspend_connection(job->connection);
    return -1;
}

bool job_read_status(WorkbenchJob *job, HttpStatus *status)
{
    ssize_t got = read_or_wait(job, status, sizeof *status);
    if (got != sizeof *status)
        *status = HTTP_FAILED;
    return got >= 0;
}

static ssize_t pass_on(void *context, uint64_t position, char *block, size_t size)
{
    (void)position;
    WorkbenchJob *job = context;
    if (job->finished)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (job->cancelled)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    ssize_t got = read_or_wait(job, block, size);
    if (got < 0)
        return 0;
    job->finished = got == 0 || block[got - 1] == END_MARK;
    if (got == 0)
        return snprintf(block, size, "%s{\"error\":\"the work stopped without an answer\"}\n",
                        job->in_line ? "\n" : "");
    job->in_line = block[got - 1] != '\n';
    got -= job->finished;
    return got ? got : MHD_CONTENT_READER_END_OF_STREAM;
}

struct MHD_Response *job_response(WorkbenchJob *job)
{
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, pass_on, job, NULL);
}

void jobs_reap(WorkbenchJobs *jobs)
{
    for (pid_t ended = 0; (ended = waitpid(-1, NULL, WNOHANG)) > 0;)
        for (WorkbenchJob *job = jobs->items; job < jobs->items + MOST_CONNECTIONS; job++)
            job->process = job->process == ended ? 0 : job->process;
}

void jobs_watch(const WorkbenchJobs *jobs, fd_set *readable, int *highest)
{
    for (const WorkbenchJob *job = jobs->items; job < jobs->items + MOST_CONNECTIONS; job++) {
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
    for (WorkbenchJob *job = jobs->items; job < jobs->items + MOST_CONNECTIONS; job++) {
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
    for (WorkbenchJob *job = jobs->items; job < jobs->items + MOST_CONNECTIONS; job++) {
        job->cancelled = true;
        resume(job);
    }
}
