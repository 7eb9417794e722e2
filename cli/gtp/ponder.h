/* Pondering: searching in the opponent's time, so that the next move starts from a grown tree. */
#ifndef CLI_GTP_PONDER_H
#define CLI_GTP_PONDER_H

#include "cli/gtp/session.h"

/* If that was asked for and the engine has just moved, searches until a command arrives. */
void ponder(Session *session);

#endif
