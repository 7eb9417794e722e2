#include "cli/signals.h"

#include <signal.h>
#include <unistd.h>

#include "cli/command.h"

/* A command that does not run long reads its databases in place (runtime/db/store/store.h). */
static void report_lost_database(int signal_number)
{
    static const char MESSAGE[] = "katachi: error: a database was cut short or written over while "
                                  "it was being read; run the command again\n";
    (void)signal_number;
    (void)!write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    _exit(EXIT_BAD_INPUT);
}

void signals_prepare(void)
{
    /* A write past a size limit should fail, and be cleaned up, like one to a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGBUS, report_lost_database);
}
