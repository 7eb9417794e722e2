#include "runtime/engine/proposals/generators.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

/* A move that professionals always play is worth this much, and the worth goes as the root. */
static const float SURE_MOVE_VALUE = 40, LEAST_CHANCE = 0.002F;

const char *proposal_source_name(ProposalSource source)
{
    static const char *const NAMES[] = {
        [SOURCE_PATTERN] = "pattern",       [SOURCE_JOSEKI] = "joseki",
        [SOURCE_RANKING] = "ranking",       [SOURCE_CAPTURE] = "capture",
        [SOURCE_CONNECTION] = "connection", [SOURCE_LIFE] = "life",
        [SOURCE_TERRITORY] = "territory",   [SOURCE_KO] = "ko",
        [SOURCE_ENDGAME] = "endgame",
    };
    return NAMES[source];
}

void propose(Situation *situation, Proposal proposal, const char *format, ...)
{
    if (!set_has(&situation->playable, proposal.move))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(proposal.text, sizeof proposal.text, format, arguments);
    va_end(arguments);
    situation->out_of_memory |= !VECTOR_PUSH(situation->proposals, proposal);
}

static void propose_ranked_moves(Situation *situation)
{
    FOR_EACH_IN_SET (point, &situation->playable) {
        float chance = situation->ranking[point];
        if (chance >= LEAST_CHANCE)
            propose(situation,
                    (Proposal){point, SOURCE_RANKING, SURE_MOVE_VALUE * sqrtf(chance),
                               .uncertainty = 1},
                    "the learned model gives it %.1f%%", 100 * chance);
    }
}

bool generate_proposals(Situation *situation)
{
    situation->proposals->count = 0;
    propose_ranked_moves(situation);
    /* Patterns come before the judgement is taken, since a condition may judge another board. */
    propose_patterns(situation);
    propose_joseki(situation);
    situation->judgement = judge_follow(situation->analyst->judge, situation->board);
    if (!situation->judgement)
        return false;
    propose_captures(situation);
    propose_life_and_death(situation);
    propose_connections(situation);
    propose_ko_threats(situation);
    propose_big_points(situation);
    return !situation->out_of_memory;
}
