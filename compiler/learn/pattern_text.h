/* Writes learned weights and shapes in the pattern language. */
#ifndef COMPILER_LEARN_PATTERN_TEXT_H
#define COMPILER_LEARN_PATTERN_TEXT_H

#include "compiler/learn/ranking/fit.h"
#include "runtime/base/buffer.h"

/* To two places, with no needless zeros or sign. */
typedef struct {
    char text[24];
} WeightText;

WeightText weight_text(float weight);

/* A pattern's `diagram` part. */
void write_diagram(const Picture *picture, Buffer *out);

void write_shapes(const MinedShapes *shapes, const Fit *fit, Buffer *out);
void write_features_and_networks(const FitCore *core, Buffer *out);
/* Gives the number of those that some game showed. The others keep their authors' values. */
size_t write_pattern_weights(const PatternPriors *pattern_priors, const Strength *strengths,
                             Buffer *out);

#endif
