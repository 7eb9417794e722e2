#include "compiler/learn/pattern_text.h"

#include <stdio.h>

#include "compiler/emit/picture_text.h"
#include "compiler/emit/shape_picture.h"
#include "runtime/base/map.h"
#include "runtime/rank/model.h"

static WeightText rounded(float number, double scale)
{
    WeightText text;
    /* Adding 0 turns -0 into 0. */
    snprintf(text.text, sizeof text.text, "%g", round(number * scale) / scale + 0.0);
    return text;
}

WeightText weight_text(float weight)
{
    return rounded(weight, 100);
}

void write_diagram(const Picture *picture, Buffer *out)
{
    buffer_add_text(out, "  diagram {\n");
    picture_write(picture, 4, out);
    buffer_add_text(out, "  }\n");
}

void write_shapes(const MinedShapes *shapes, const Fit *fit, Buffer *out)
{
    Spiral spiral;
    spiral_init(&spiral);
    for (size_t number = 1; number < shapes->count; number++) {
        const MinedShape *shape = &shapes->items[number];
        Cell cells[MAX_BOARD_AREA];
        Picture picture =
            shape_picture(&shape->cells, spiral.offsets, SHAPE_CELLS[shape->size], cells);
        buffer_printf(out, "\npattern shape-%zu {\n", number);
        write_diagram(&picture, out);
        buffer_printf(out, "  played %u\n  weight %s\n}\n", shape->played,
                      weight_text(fit->shapes[number].weight).text);
    }
}

static void write_table(const char *key, const float *numbers, int rows, int columns, double scale,
                        Buffer *out)
{
    buffer_printf(out, "\nweights \"%s\"\n", key);
    for (int i = 0; i < rows * columns; i++)
        buffer_printf(out, "%s %s%s", i % columns ? "" : " ", rounded(numbers[i], scale).text,
                      (i + 1) % columns ? "" : "\n");
}

void write_features_and_networks(const FitCore *core, Buffer *out)
{
    for (int family = 0; family < FAMILY_COUNT; family++)
        write_table(FAMILIES[family].name, &core->features.cells[family][1], FAMILIES[family].rows,
                    FAMILIES[family].columns, 100, out);
    for (MoveClass move_class = 0; move_class < MOVE_CLASS_COUNT; move_class++) {
        const NetworkFit *fit = &core->move_classes[move_class];
        write_table(network_key(move_class, false).text, (const float *)fit->exact, FACT_COUNT,
                    MOVE_HIDDEN1, 1, out);
        write_table(network_key(move_class, true).text, (const float *)fit->network.dense,
                    MOVE_DENSE_ROWS, MOVE_HIDDEN2, 1000, out);
    }
}

size_t write_pattern_weights(const PatternPriors *pattern_priors, const Strength *strengths,
                             Buffer *out)
{
    size_t seen = 0;
    Map written = {0}; /* two databases may use one name */
    buffer_add_char(out, '\n');
    for (uint32_t i = 0; i < pattern_priors->pattern_weights.count; i++) {
        const PatternWeight *pattern_weight = &pattern_priors->pattern_weights.items[i];
        if (pattern_weight->is_fixed)
            continue;
        const uint32_t *first =
            map_put(&written, hash_bytes(pattern_weight->name, strlen(pattern_weight->name), 0), i);
        out->failed |= !first;
        if (!first || *first != i)
            continue;
        seen += strengths[i].squares > 0;
        buffer_printf(out, "%sweights \"%s\" %s", strengths[i].squares > 0 ? "" : "# Never seen:\n",
                      pattern_weight->name, weight_text(pattern_weight->weight).text);
        if (!pattern_weight->is_joseki)
            buffer_printf(out, " %d", pattern_weight->value);
        buffer_add_char(out, '\n');
    }
    map_free(&written);
    return seen;
}
