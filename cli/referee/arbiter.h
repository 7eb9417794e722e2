/* The referee as the source of a review's costs. */
#ifndef CLI_REFEREE_ARBITER_H
#define CLI_REFEREE_ARBITER_H

#include "cli/referee/referee.h"
#include "runtime/review/outcome.h"

/* The referee must outlive it. A position that the referee refuses is passed over, with a warning.
 */
Arbiter arbiter_of(Referee *referee);

#endif
