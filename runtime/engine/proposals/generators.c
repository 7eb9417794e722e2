#include "runtime/engine/proposals/generators.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

/* The constants below were set by hand; no tuning run stands behind them. */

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

void propose(GeneratorInput *input, Proposal proposal, const char *format, ...)
{
    if (!set_has(&input->playable, proposal.move))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(proposal.text, sizeof proposal.text, format, arguments);
    va_end(arguments);
    input->out_of_memory |= !VECTOR_PUSH(input->proposals, proposal);
}

static void propose_ranked_moves(GeneratorInput *input)
{
    FOR_EACH_IN_SET (point, &input->playable) {
        float chance = input->ranking[point];
        if (chance >= LEAST_CHANCE)
            propose(input,
                    (Proposal){point, SOURCE_RANKING, SURE_MOVE_VALUE * sqrtf(chance),
                               .uncertainty = 1},
                    "the learned model gives it %.1f%%", 100 * chance);
    }
}

bool generate_proposals(GeneratorInput *input)
{
    input->proposals->count = 0;
    propose_ranked_moves(input);
    /* Patterns come before the judgement is taken, since a condition may judge another board. */
    propose_patterns(input);
    propose_joseki(input);
    input->judgement = judge_follow(input->analyst->judge, input->board);
    if (!input->judgement)
        return false;
    propose_captures(input);
    propose_life_and_death(input);
    propose_connections(input);
    propose_ko_threats(input);
    propose_big_points(input);
    return !input->out_of_memory;
}
