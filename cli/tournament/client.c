#include "cli/tournament/client.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "runtime/base/clock.h"

static const double QUITTING_SECONDS = 2;

bool client_start(GtpClient *client, char *const *program, double timeout, Error *error)
{
    memset(client, 0, sizeof *client);
    client->timeout = timeout;
    return child_start(&client->child, program, false, error);
}

double client_stop(GtpClient *client)
{
    if (!client->child.process)
        return 0;
    client->timeout = QUITTING_SECONDS;
    client_ask(client, "quit");
    return child_stop(&client->child, client->lost ? 0 : QUITTING_SECONDS);
}

/* Lines before the reply, such as a greeting, are skipped. */
static bool read_reply(GtpClient *client)
{
    double deadline = wall_seconds() + client->timeout;
    char status = '\0';
    while (wall_seconds() < deadline && lines_next(&client->child.output, deadline)) {
        const char *line = client->child.output.line;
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
    dprintf(client->child.input, "%s\n", command);
    return read_reply(client);
}
