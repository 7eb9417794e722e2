#include "runtime/engine/proposals/generators.h"

#include <math.h>

#include "runtime/rank/scored_moves.h"

/* A move that is less likely gets next to nothing from the model. */
static const float LEAST_CHANCE = 0.0002F;

static void propose_ranked_moves(GeneratorInput *input)
{
    float chances[GRID_POINTS] = {0};
    for (int i = 0; i < input->learned->count; i++)
        chances[input->learned->points[i]] = input->learned->probabilities[i];
    FOR_EACH_IN_SET (point, &input->playable) {
        float weight = input->ranking[point];
        float chance = chances[point];
        if (weight >= LEAST_CHANCE)
            propose(input,
                    (Proposal){point, SOURCE_RANKING, log1pf(weight / input->tuning->model_floor),
                               .uncertainty = 1},
                    "the learned model gives it %.*f%%%s", chance < 0.001F ? 2 : 1, 100 * chance,
                    weight - chance > LEAST_CHANCE ? ", and playouts favour it" : "");
    }
}

bool generate_proposals(GeneratorInput *input)
{
    input->proposals->count = 0;
    if (input->names)
        propose_ranked_moves(input);
    /* Patterns come before the judgement is taken, since a condition may judge another board. */
    if (!input->no_written)
        propose_patterns(input);
    if (!input->no_written && board_is_small(input->board->size))
        propose_small_board_moves(input);
    if (!input->no_book)
        propose_joseki(input);
    if (input->depth < STUDY_FIGHTS)
        return !input->out_of_memory;
    input->judgement = judge_follow(input->analyst->judge, input->board);
    if (!input->judgement)
        return false;
    propose_captures(input);
    propose_life_and_death(input);
    propose_connections(input);
    propose_ko_threats(input);
    if (input->depth >= STUDY_TERRITORY)
        propose_big_points(input);
    return !input->out_of_memory;
}
