#include "runtime/rank/model.h"

#include <stdio.h>

#include "runtime/db/weights.h"

NetworkKey network_key(MoveClass move_class, bool dense)
{
    static const char *const names[MOVE_CLASS_COUNT] = {
        "contact", "diagonal", "jump", "knight", "nearby", "low", "third-line", "high"};
    NetworkKey key;
    snprintf(key.text, sizeof key.text, "%s-%s", names[move_class], dense ? "mixing" : "rows");
    return key;
}

static bool check_length(Numbers numbers, size_t length, const char *key, Error *error)
{
    return numbers.count == length || FAIL(error,
                                           "the model's weights \"%s\" are %zu number%s, and this "
                                           "version of Katachi needs %zu; "
                                           "run 'katachi learn' again",
                                           key, numbers.count, plural(numbers.count), length);
}

/* Like the reader's guides, these serve any library that brings none. */
static bool load_features(RankModel *model, Library *library, Error *error)
{
    WeightTables tables;
    if (!library_weights(library, MODEL_SEGMENT, SCOPE_OR_STANDARD, &tables, error))
        return false;
    for (int family = 0; family < FAMILY_COUNT; family++) {
        Numbers numbers = weights_find(&tables, FAMILIES[family].name);
        if (!numbers.items)
            continue;
        if (!check_length(numbers, (size_t)family_cells((FeatureFamily)family),
                          FAMILIES[family].name, error))
            return false;
        memcpy(&model->features.cells[family][1], numbers.items, numbers.count * sizeof(float));
    }
    return true;
}

static bool load_move_class(MoveNetwork *network, const WeightTables *tables, MoveClass move_class,
                            Error *error)
{
    NetworkKey rows_key = network_key(move_class, false);
    NetworkKey dense_key = network_key(move_class, true);
    Numbers rows = weights_find(tables, rows_key.text);
    Numbers dense = weights_find(tables, dense_key.text);
    if (!check_length(rows, (size_t)FACT_COUNT * MOVE_HIDDEN1, rows_key.text, error) ||
        !check_length(dense, (size_t)MOVE_DENSE_ROWS * MOVE_HIDDEN2, dense_key.text, error))
        return false;
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        for (int i = 0; i < MOVE_HIDDEN1; i++) {
            int unit = (int)rows.items[fact * MOVE_HIDDEN1 + i];
            network->embeddings[fact][i] =
                (int16_t)MAX(-LARGEST_EMBEDDING, MIN(unit, LARGEST_EMBEDDING));
        }
    }
    memcpy(network->dense, dense.items, sizeof network->dense);
    return true;
}

static bool load_networks(RankModel *model, Library *library, Error *error)
{
    WeightTables tables;
    if (!library_weights(library, MODEL_SEGMENT, SCOPE_NAMED, &tables, error))
        return false;
    if (!weights_find(&tables, network_key(0, false).text).items)
        return true;
    model->networks = aligned_alloc(CACHE_LINE, MOVE_CLASS_COUNT * sizeof *model->networks);
    bool ok = model->networks || FAIL_MEMORY(error);
    for (int move_class = 0; ok && move_class < MOVE_CLASS_COUNT; move_class++)
        ok = load_move_class(&model->networks[move_class], &tables, (MoveClass)move_class, error);
    return ok;
}

/* Shapes are weighed together, so those of two databases cannot be added: the first one's serve. */
static bool load_shapes(RankModel *model, Library *library, Error *error)
{
    static const uint64_t no_slot = 0;
    static const ShapeNode no_shape = {0};
    model->shapes = (ShapeIndex){&no_slot, &no_shape, .slot_count = 1, .node_count = 1};
    Segments segments;
    if (!library_segments(library, SEGMENT_SHAPES, MINED_SEGMENT, SCOPE_NAMED, &segments, error))
        return false;
    return segments.count == 0 || shape_index_open(&model->shapes, segments.items[0].content) ||
           database_damaged(segments.items[0].database, segments.items[0].info, error);
}

RankModel *rank_model_open(Library *library, Error *error)
{
    RankModel *model = calloc(1, sizeof *model);
    if ((model || FAIL_MEMORY(error)) && load_features(model, library, error) &&
        load_networks(model, library, error) && load_shapes(model, library, error) &&
        pattern_priors_open(&model->pattern_priors, library, &model->shapes, error))
        return model;
    rank_model_free(model);
    return NULL;
}

void rank_model_free(RankModel *model)
{
    if (!model)
        return;
    pattern_priors_free(&model->pattern_priors);
    free(model->networks);
    free(model);
}
