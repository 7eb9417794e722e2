/* The options that name KataGo as a referee. */
#ifndef CLI_OPTIONS_REFEREE_H
#define CLI_OPTIONS_REFEREE_H

#include "cli/command.h"
#include "cli/referee/referee.h"

/* clang-format off */
#define OPTIONS_REFEREE \
    {"katago", OPTION_TEXT, "PROGRAM", .help = "KataGo, as a referee (default: $KATAGO, or katago in PATH)"}, \
    {"katago-model", OPTION_TEXT, "FILE", .help = "the referee's network (default: $KATAGO_MODEL)"}, \
    {"katago-visits", OPTION_INTEGER, "N", "its visits for each position (default: 16)", .least = 2, .most = 1e5}, \
    {"katago-timeout", OPTION_NUMBER, "SECONDS", "how long to wait for each answer (default: 120)", .least = 0.01, .most = 1e6}, \
    {"no-katago", .help = "use no referee, whatever the environment names"}
/* clang-format on */

/* Starts the referee that the options or the environment name. If they name none, it succeeds and
 * gives NULL. */
bool open_referee(const Arguments *arguments, Referee **referee, Error *error);

#endif
