#include "runtime/engine/proposals/generators.h"

#include <math.h>

/* The constants below were set by hand; no tuning run stands behind them. */

/* A move that professionals always play is worth this much, and the worth goes as the root. */
static const float SURE_MOVE_VALUE = 40, LEAST_CHANCE = 0.002F;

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
