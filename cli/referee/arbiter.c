#include "cli/referee/arbiter.h"

#include <math.h>
#include <string.h>

#include "cli/output.h"

/* More than any board and komi can give. */
static const double LARGEST_LEAD = 10000;

static bool ask(void *referee, const Board *board, const Terms *terms, Move then, Outcome *outcome,
                Error *error)
{
    RefereeQuestion question = {board, terms->komi, terms->counting == COUNT_AREA, then,
                                .wants_ownership = true};
    RefereeOpinion opinion;
    *outcome = (Outcome){.lead = NAN};
    if (!referee_ask(referee, &question, &opinion, error)) {
        if (referee_is_lost(referee))
            return false;
        warnings_add(&STDERR_WARNINGS, "move %d: %s", board->state.move_number + 1, error->message);
        return true;
    }
    outcome->lead = (float)fmin(fmax(opinion.black_lead, -LARGEST_LEAD), LARGEST_LEAD);
    memcpy(outcome->owners, opinion.ownership, sizeof outcome->owners);
    if (opinion.move_count)
        outcome->line = variation_of(opinion.moves[0].line, opinion.moves[0].line_length);
    return true;
}

Arbiter arbiter_of(Referee *referee)
{
    return (Arbiter){ask, referee};
}
