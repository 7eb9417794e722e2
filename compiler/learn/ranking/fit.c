#include "compiler/learn/ranking/fit.h"

#include "compiler/emit/shape_segment.h"
#include "compiler/learn/ranking/refit.h"

bool fit_start(Fit *fit, const MinedShapes *shapes, const PatternPriors *pattern_priors,
               uint64_t seed)
{
    *fit = (Fit){.core = aligned_alloc(CACHE_LINE, sizeof *fit->core),
                 .shapes = calloc(shapes->count, sizeof *fit->shapes),
                 .pattern_weights = pattern_weights_start(pattern_priors),
                 .pattern_priors = pattern_priors,
                 .seed = seed,
                 .nodes = calloc(shapes->count, sizeof *fit->nodes)};
    if (!fit->core || !fit->shapes || !fit->pattern_weights || !fit->nodes ||
        !shape_segment_of_harvest(shapes, &fit->segment) ||
        !shape_index_open(&fit->index, buffer_bytes(&fit->segment)))
        return false;
    fit->index.nodes = fit->nodes;
    for (size_t i = 0; i < shapes->count; i++)
        fit->shapes[i].parent = shapes->items[i].parent;
    memset(fit->core, 0, sizeof *fit->core);
    Random random = {seed};
    for (int move_class = 0; move_class < MOVE_CLASS_COUNT; move_class++)
        network_fit_start(&fit->core->move_classes[move_class], &random);
    return true;
}

void fit_total_shapes(Fit *fit)
{
    for (size_t i = 1; i < fit->index.node_count; i++)
        fit->nodes[i].weight = fit->nodes[fit->shapes[i].parent].weight + fit->shapes[i].weight;
}

void fit_free(Fit *fit)
{
    free(fit->core);
    free(fit->shapes);
    free(fit->pattern_weights);
    free(fit->nodes);
    buffer_free(&fit->segment);
    *fit = (Fit){0};
}
