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

static bool name_part(WeightsPart *part, const char *name, size_t first_row, size_t rows)
{
    *part = (WeightsPart){.first_row = first_row, .rows = rows};
    snprintf(part->name, sizeof part->name, "%s", name);
    return true;
}

bool fight_weights_part(int index, WeightsPart *part)
{
#define FAMILY_ROW(family, count, name) {name, FEATURE_##family, count},
    static const struct {
        const char *name;
        size_t first, count;
    } FAMILIES[] = {FOR_EACH_FEATURE_FAMILY(FAMILY_ROW)};
    static const char *const LAYERS[BLOCK_LAYERS] = {"pool", "first-points", "first-blocks",
                                                     "second-points", "second-blocks"};
    if (index < (int)COUNT_OF(FAMILIES))
        return name_part(part, FAMILIES[index].name, FAMILIES[index].first, FAMILIES[index].count);
    int layer = index - (int)COUNT_OF(FAMILIES);
    size_t first_row = FIRST_ROW(layers) + (size_t)layer * LAYER_INPUTS;
    if (layer < LAYER_SUMMARY) {
        char name[sizeof part->name];
        snprintf(name, sizeof name, "layer-%d-%s", layer / BLOCK_LAYERS + 1,
                 LAYERS[layer % BLOCK_LAYERS]);
        return name_part(part, name, first_row, LAYER_INPUTS);
    }
    switch (layer - LAYER_SUMMARY) {
    case 0:
        return name_part(part, "summary", first_row, LAYER_INPUTS);
    case 1:
        return name_part(part, "biases", FIRST_ROW(biases), GRAPH_LAYERS);
    case 2:
        return name_part(part, "move-heads", FIRST_ROW(node_heads), NODE_HEADS);
    case 3:
        return name_part(part, "value-and-pass-heads", FIRST_ROW(graph_heads), GRAPH_HEADS);
    default:
        return false;
    }
}

/* `tables` is left empty if there are no weights, and otherwise has every part. */
static bool find_weights(Library *library, WeightTables *tables, Error *error)
{
    if (!library_weights(library, READING_SEGMENT, SCOPE_OR_STANDARD, tables, error))
        return false;
    WeightsPart part;
    for (int i = 0; tables->count && fight_weights_part(i, &part); i++) {
        size_t count = weights_find(tables, part.name).count;
        if (count != part.rows * CHANNELS)
            return FAIL(error,
                        "the weights \"%s\" of the segment " READING_SEGMENT
                        " have %zu numbers, and the reader's network needs %zu; train it again",
                        part.name, count, part.rows * CHANNELS);
    }
    return true;
}

bool fight_weights_load(Library *library, GraphWeights **weights, Error *error)
{
    WeightTables tables;
    *weights = NULL;
    if (!find_weights(library, &tables, error))
        return false;
    if (tables.count && !(*weights = calloc(1, sizeof **weights)))
        return FAIL_MEMORY(error);
    WeightsPart part;
    for (int i = 0; *weights && fight_weights_part(i, &part); i++)
        memcpy(part_numbers(*weights, &part), weights_find(&tables, part.name).items,
               part.rows * sizeof(float[CHANNELS]));
    return true;
}

bool fight_model_load(Library *library, FightModel **model, Error *error)
{
    WeightTables tables;
    *model = NULL;
    if (!find_weights(library, &tables, error))
        return false;
    if (tables.count && !(*model = fight_model_new(NULL)))
        return FAIL_MEMORY(error);
    WeightsPart part;
    for (int i = 0; *model && fight_weights_part(i, &part); i++)
        graph_network_set_rows((*model)->network, part.first_row, part.rows,
                               weights_find(&tables, part.name).items);
    return true;
}
