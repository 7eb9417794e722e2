#include "runtime/fight/model.h"

#include <stdio.h>
#include <string.h>

#include "runtime/db/weights.h"

FightModel *fight_model_new(const GraphWeights *weights)
{
    FightModel *model = malloc(sizeof *model);
    if (!model)
        return NULL;
    model->network = graph_network_new(weights, graph_best_kernel());
    if (!model->network) {
        free(model);
        return NULL;
    }
    shape_numbers_init(&model->shapes);
    return model;
}

void fight_model_free(FightModel *model)
{
    if (model)
        free(model->network);
    free(model);
}

static bool name_part(WeightsPart *part, const char *name, float *numbers, size_t rows)
{
    snprintf(part->name, sizeof part->name, "%s", name);
    part->numbers = numbers;
    part->count = rows * CHANNELS;
    return true;
}

bool fight_weights_part(GraphWeights *weights, int index, WeightsPart *part)
{
#define FAMILY_ROW(family, count, name) {name, FEATURE_##family, count},
    static const struct {
        const char *name;
        int first, count;
    } FAMILIES[] = {FOR_EACH_FEATURE_FAMILY(FAMILY_ROW)};
    static const char *const LAYERS[BLOCK_LAYERS] = {"pool", "first-points", "first-blocks",
                                                     "second-points", "second-blocks"};
    if (index < (int)COUNT_OF(FAMILIES))
        return name_part(part, FAMILIES[index].name, weights->embeddings[FAMILIES[index].first],
                         (size_t)FAMILIES[index].count);
    int layer = index - (int)COUNT_OF(FAMILIES);
    if (layer < LAYER_SUMMARY) {
        char name[sizeof part->name];
        snprintf(name, sizeof name, "layer-%d-%s", layer / BLOCK_LAYERS + 1,
                 LAYERS[layer % BLOCK_LAYERS]);
        return name_part(part, name, weights->layers[layer][0], LAYER_INPUTS);
    }
    switch (layer - LAYER_SUMMARY) {
    case 0:
        return name_part(part, "summary", weights->layers[layer][0], LAYER_INPUTS);
    case 1:
        return name_part(part, "biases", weights->biases[0], GRAPH_LAYERS);
    case 2:
        return name_part(part, "move-heads", weights->node_heads[0], NODE_HEADS);
    case 3:
        return name_part(part, "value-and-pass-heads", weights->graph_heads[0], GRAPH_HEADS);
    default:
        return false;
    }
}

bool fight_weights_load(Library *library, GraphWeights **weights, Error *error)
{
    WeightTables tables;
    *weights = NULL;
    if (!library_weights(library, READING_SEGMENT, SCOPE_OR_STANDARD, &tables, error))
        return false;
    if (tables.count == 0)
        return true;
    GraphWeights *loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return FAIL_MEMORY(error);
    WeightsPart part;
    for (int i = 0; fight_weights_part(loaded, i, &part); i++) {
        Numbers numbers = weights_find(&tables, part.name);
        if (numbers.count != part.count) {
            free(loaded);
            return FAIL(error,
                        "the weights \"%s\" of the segment " READING_SEGMENT
                        " have %zu numbers, and the "
                        "reader's network needs %zu; train it again",
                        part.name, numbers.count, part.count);
        }
        memcpy(part.numbers, numbers.items, part.count * sizeof(float));
    }
    *weights = loaded;
    return true;
}
