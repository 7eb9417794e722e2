#include "cli/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/base/clock.h"

/* In a group of its own, so that whatever a shell command starts can be ended with it. */
static int spawn(pid_t *process, char *const *program, int input, int output, bool hears_errors)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t usual;
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (hears_errors)
        posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int failure = posix_spawnp(process, program[0], &actions, &attributes, program, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool child_start(Child *child, char *const *program, bool hears_errors, Error *error)
{
    memset(child, 0, sizeof *child);
    /* Writing to a child that has crashed should fail, and no more. */
    signal(SIGPIPE, SIG_IGN);
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    int failure = pipe2(input, O_CLOEXEC) || pipe2(output, O_CLOEXEC)
                      ? errno
                      : spawn(&child->process, program, input[0], output[1], hears_errors);
    close(input[0]);
    close(output[1]);
    if (failure) {
        close(input[1]);
        close(output[0]);
        child->process = 0;
        return FAIL(error, "cannot run %s: %s", program[0], strerror(failure));
    }
    child->input = input[1];
    child->output.descriptor = output[0];
    return true;
}

double child_stop(Child *child, double patience)
{
    if (!child->process)
        return 0;
    close(child->input);
    close(child->output.descriptor);
    struct rusage usage = {0};
    double deadline = wall_seconds() + patience;
    while (wait4(child->process, &child->status, WNOHANG, &usage) == 0) {
        if (wall_seconds() >= deadline)
            kill(-child->process, SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    child->process = 0;
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}
