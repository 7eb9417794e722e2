/* Writes the content of a SEGMENT_SHAPES. Both give false only when memory runs out. */
#ifndef COMPILER_EMIT_SHAPE_SEGMENT_H
#define COMPILER_EMIT_SHAPE_SEGMENT_H

#include "compiler/learn/ranking/harvest.h"
#include "runtime/base/buffer.h"
#include "runtime/db/patterns.h"

/* From the patterns of the mined segment. */
bool shape_segment_compile(const PatternTable *table, Buffer *out);
/* For shapes that have no weights yet. Each keeps its number as a node. */
bool shape_segment_of_harvest(const MinedShapes *shapes, Buffer *out);

#endif
