#include "runtime/fight/evaluator.h"

#include <math.h>
#include <xxhash.h>

#include "runtime/fight/eye_count.h"
#include "runtime/search/best_first.h"

typedef struct KeptEstimate {
    uint64_t key;
    Estimate estimate;
} KeptEstimate;

/* The table is only addressed at random, so its first part serves until it has been well used. */
enum { FIRST_KEPT = 1024 };

void evaluator_forget(Evaluator *evaluator)
{
    free(evaluator->kept);
    evaluator->kept = NULL;
    evaluator->hits = evaluator->misses = 0;
}

static int16_t in_units(float logit)
{
    return (int16_t)(MIN(MAX(logit, -60), 60) * LOGIT_UNIT);
}

static KeptEstimate *slot_for(Evaluator *evaluator, uint64_t key)
{
    size_t most = evaluator->memory / sizeof(KeptEstimate);
    if (!evaluator->kept && most)
        evaluator->kept = calloc(most, sizeof(KeptEstimate));
    size_t used = FIRST_KEPT;
    while (used < evaluator->misses && used < most)
        used *= 8;
    return evaluator->kept ? &evaluator->kept[key % MIN(used, most)] : NULL;
}

static void ask_network(Evaluator *evaluator, const Graph *graph, Estimate *estimate)
{
    uint64_t key =
        XXH3_64bits(graph->features, (size_t)graph->node_count * sizeof *graph->features);
    key =
        XXH3_64bits_withSeed(graph->rows, (size_t)graph->row_count * sizeof *graph->rows, key) | 1;
    KeptEstimate *slot = slot_for(evaluator, key);
    if (slot && slot->key == key) {
        evaluator->hits++;
        *estimate = slot->estimate;
        return;
    }
    evaluator->misses++;
    GraphLogits logits;
    graph_network_run(evaluator->model->network, graph, &logits);
    *estimate =
        (Estimate){in_units(logits.whole[HEAD_VALUE]), in_units(logits.whole[HEAD_PASS]), {0}};
    for (int node = 0; node < graph->first_count; node++)
        estimate->moves[node] = in_units(logits.nodes[HEAD_POLICY][node]);
    if (slot)
        *slot = (KeptEstimate){key, *estimate};
}

static void prefer_liberties(const FateGraph *fate, Estimate *estimate)
{
    *estimate = (Estimate){0};
    for (int node = 0; node < fate->graph.first_count; node++) {
        for (int i = 0; i < ROW_NEIGHBOURS; i++) {
            uint8_t near = fate->graph.rows[node].near[i];
            if (near != NO_NODE && fate->share[near])
                estimate->moves[node] = 3 * LOGIT_UNIT;
        }
    }
}

/* The table is sure where the network only inclines, and knows sekis that it takes for deaths.
 * Death rests on the wall too, so is less sure than life. */
static void count_eyes(const SpaceTable *spaces, const FateGraph *fate, const FightView *view,
                       Estimate *estimate)
{
    enum {
        LIVES = 20 * LOGIT_UNIT,
        DIES = -8 * LOGIT_UNIT,
        SURE_OF_LIFE = 9 * LOGIT_UNIT,
        SURELY_NOT_DEAD = 4 * LOGIT_UNIT
    };
    int sign = view->board->state.to_move == view->target->owner ? 1 : -1;
    int value = sign * estimate->value;
    int held = 0;
    for (int node = fate->graph.first_count; node < fate->graph.node_count; node++)
        held += fate->share[node];
    for (int node = fate->graph.first_count; node < fate->graph.node_count; node++) {
        Point stone = fate->places[node];
        if (fate->share[node] < view->target->needed)
            continue;
        if (value < SURE_OF_LIFE && lives_by_spaces(spaces, view->board, stone, view->zone))
            value = LIVES;
        else if (value > DIES && value < SURELY_NOT_DEAD &&
                 held - fate->share[node] < view->target->needed &&
                 dies_by_spaces(spaces, view->board, stone))
            value = DIES;
    }
    estimate->value = (int16_t)(sign * value);
}

void evaluator_estimate(Evaluator *evaluator, FateGraph *fate, const FightView *view,
                        Estimate *estimate)
{
    if (evaluator->model) {
        fate_graph_describe(fate, view, &evaluator->model->shapes);
        ask_network(evaluator, &fate->graph, estimate);
    } else {
        prefer_liberties(fate, estimate);
    }
    if (evaluator->spaces.slots && view->target->kind == TARGET_GROUP)
        count_eyes(&evaluator->spaces, fate, view, estimate);
}

void evaluator_natural_moves(const Evaluator *evaluator, FateGraph *fate, const FightView *view,
                             float *shares)
{
    GraphLogits logits = {0};
    if (evaluator->model) {
        fate_graph_describe(fate, view, &evaluator->model->shapes);
        graph_network_run(evaluator->model->network, &fate->graph, &logits);
    }
    float sum = 0;
    for (int node = 0; node < fate->graph.first_count; node++)
        sum += shares[node] = expf(MIN(MAX(logits.nodes[HEAD_NATURAL][node], -40), 40));
    for (int node = 0; node < fate->graph.first_count; node++)
        shares[node] /= sum;
}
