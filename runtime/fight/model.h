/* The reader's network, and its weights as a pattern database holds them. */
#ifndef RUNTIME_FIGHT_MODEL_H
#define RUNTIME_FIGHT_MODEL_H

#include "runtime/db/library.h"
#include "runtime/fight/features.h"
#include "runtime/network/graph_network.h"

/* Read-only, so threads may share one. */
typedef struct {
    GraphNetwork *network;
    ShapeNumbers shapes;
} FightModel;

/* NULL when memory runs out. */
FightModel *fight_model_new(const GraphWeights *weights);
void fight_model_free(FightModel *model);

/* The weights are stored in parts, each under its name. */
typedef struct {
    char name[48];
    size_t first_row, rows; /* of GraphWeights */
} WeightsPart;

/* False past the last. */
bool fight_weights_part(int index, WeightsPart *part);

static inline float *part_numbers(GraphWeights *weights, const WeightsPart *part)
{
    return (float *)weights + part->first_row * CHANNELS;
}

/* Those of the first named database that has them, or else the standard one's. `*weights` is NULL
 * if there are none, and otherwise to be freed. */
bool fight_weights_load(Library *library, GraphWeights **weights, Error *error);
/* The same as a model. */
bool fight_model_load(Library *library, FightModel **model, Error *error);

#endif
