/* Signals that stand for trouble with a file, turned into ordinary errors. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

/* Each program calls this first. */
void signals_prepare(void);

#endif
