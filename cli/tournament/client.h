/* A GTP engine as a child process. */
#ifndef CLI_TOURNAMENT_CLIENT_H
#define CLI_TOURNAMENT_CLIENT_H

#include "cli/child.h"

typedef struct {
    Child child;
    double timeout;
    bool lost;       /* it ended, or did not answer in time */
    char reply[256]; /* the first line of its last reply, or what went wrong */
} GtpClient;

/* Runs a program, with its arguments ending in NULL. Call client_stop whatever this gives. */
bool client_start(GtpClient *client, char *const *program, double timeout, Error *error);
/* Asks it to quit, and ends it if it does not. Gives the processor time that it used. */
double client_stop(GtpClient *client);

/* False if the engine refuses the command, or is lost. */
bool client_ask(GtpClient *client, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
