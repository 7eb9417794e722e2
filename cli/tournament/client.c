#include "cli/tournament/client.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/base/clock.h"

static const double QUITTING_SECONDS = 2;

/* In a group of its own, so that whatever a shell command starts can be ended with it. */
static int spawn(pid_t *process, char *const *program, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t usual;
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int failure = posix_spawn(process, program[0], &actions, &attributes, program, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool client_start(GtpClient *client, char *const *program, double timeout, Error *error)
{
    memset(client, 0, sizeof *client);
    /* Writing to an engine that has crashed should lose it the game, and no more. */
    signal(SIGPIPE, SIG_IGN);
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    int failure = pipe2(input, O_CLOEXEC) || pipe2(output, O_CLOEXEC)
                      ? errno
                      : spawn(&client->process, program, input[0], output[1]);
    close(input[0]);
    close(output[1]);
    if (failure) {
        close(input[1]);
        close(output[0]);
        client->process = 0;
        return FAIL(error, "cannot run %s: %s", program[0], strerror(failure));
    }
    client->commands = input[1];
    client->replies.descriptor = output[0];
    client->timeout = timeout;
    return true;
}

double client_stop(GtpClient *client)
{
    if (!client->process)
        return 0;
    client->timeout = QUITTING_SECONDS;
    client_ask(client, "quit");
    close(client->commands);
    close(client->replies.descriptor);
    struct rusage usage = {0};
    double deadline = wall_seconds() + (client->lost ? 0 : QUITTING_SECONDS);
    while (wait4(client->process, NULL, WNOHANG, &usage) == 0) {
        if (wall_seconds() >= deadline)
            kill(-client->process, SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    client->process = 0;
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

/* Lines before the reply, such as a greeting, are skipped. */
static bool read_reply(GtpClient *client)
{
    double deadline = wall_seconds() + client->timeout;
    char status = '\0';
    while (wall_seconds() < deadline && lines_next(&client->replies, deadline)) {
        const char *line = client->replies.line;
        if (status && line[strspn(line, " ")] == '\0')
            return status == '=';
        if (!status && (*line == '=' || *line == '?')) {
            status = *line++;
            snprintf(client->reply, sizeof client->reply, "%.200s", line + strspn(line, " "));
        }
    }
    client->lost = true;
    if (wall_seconds() < deadline)
        snprintf(client->reply, sizeof client->reply, "it ended");
    else
        snprintf(client->reply, sizeof client->reply, "it gave no answer in %g seconds",
                 client->timeout);
    return false;
}

bool client_ask(GtpClient *client, const char *format, ...)
{
    if (client->lost)
        return false;
    char command[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    /* If this fails, so does the reading. */
    dprintf(client->commands, "%s\n", command);
    return read_reply(client);
}
