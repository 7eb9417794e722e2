#include "cli/workbench/server.h"

#include <errno.h>
#include <netinet/in.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { IDLE_SECONDS = 120 };

static int listen_on_loopback(int *port, Error *error)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    if (listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(listener, MOST_CONNECTIONS) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    error_format(error, "cannot listen on port %d: %s; choose another with --port", *port,
                 strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

static int watch_for_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGCHLD);
    signal(SIGPIPE, SIG_IGN);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, 0);
}

bool server_start(Server *server, Workbench *workspace, int port, Error *error)
{
    *server = (Server){.workspace = workspace, .port = port};
    int listener = listen_on_loopback(&server->port, error);
    if (listener < 0)
        return false;
    server->signals = watch_for_signals();
    server->daemon = MHD_start_daemon(
        MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, server_answer, server, MHD_OPTION_LISTEN_SOCKET,
        listener, MHD_OPTION_NOTIFY_COMPLETED, server_forget, server, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_END);
    return (server->daemon && server->signals >= 0) ||
           FAIL(error, "cannot start the web server: %s", strerror(errno));
}

/* False once the server is to stop. */
static bool wait_for_work(Server *server)
{
    fd_set readable, writable, failed;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&failed);
    FD_SET(server->signals, &readable);
    int highest = server->signals;
    MHD_get_fdset2(server->daemon, &readable, &writable, &failed, &highest, FD_SETSIZE);
    jobs_watch(&server->jobs, &readable, &highest);
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    bool timed = MHD_get_timeout(server->daemon, &milliseconds) == MHD_YES;
    struct timeval timeout = {(time_t)(milliseconds / 1000),
                              (suseconds_t)(milliseconds % 1000 * 1000)};
    if (select(highest + 1, &readable, &writable, &failed, timed ? &timeout : NULL) < 0)
        return errno == EINTR;
    jobs_wake(&server->jobs, &readable);
    struct signalfd_siginfo received;
    if (!FD_ISSET(server->signals, &readable))
        return true;
    jobs_reap(&server->jobs);
    return read(server->signals, &received, sizeof received) > 0 && received.ssi_signo == SIGCHLD;
}

void server_run(Server *server)
{
    while (wait_for_work(server))
        MHD_run(server->daemon);
    jobs_cancel(&server->jobs);
    MHD_stop_daemon(server->daemon);
    close(server->signals);
}
