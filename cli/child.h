/* Another program, run as a child process and spoken to a line at a time. */
#ifndef CLI_CHILD_H
#define CLI_CHILD_H

#include <sys/types.h>

#include "cli/gtp/lines.h"
#include "runtime/base/error.h"

typedef struct {
    pid_t process; /* 0 if none is running */
    int input;     /* its standard input */
    Lines output;
    int status; /* as waitpid gives it, once it has been stopped */
} Child;

/* Runs a program, with its arguments ending in NULL. A name with no slash is looked for in PATH.
 * With `hears_errors`, its standard error joins its output. */
bool child_start(Child *child, char *const *program, bool hears_errors, Error *error);
/* Closes its input, and ends it if it still runs after `patience` seconds. Gives the processor time
 * that it used. */
double child_stop(Child *child, double patience);

#endif
