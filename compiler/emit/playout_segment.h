/* Writes the content of a SEGMENT_PLAYOUT. */
#ifndef COMPILER_EMIT_PLAYOUT_SEGMENT_H
#define COMPILER_EMIT_PLAYOUT_SEGMENT_H

#include "runtime/base/buffer.h"
#include "runtime/db/patterns.h"

/* Whether the pattern looks only at the eight points around its `*`, and asks nothing but `atari`
 * of the four beside it. */
bool playout_pattern_fits(const PatternTable *table, const Pattern *pattern);
/* The weights of the patterns that match at a point add up. False when memory runs out. */
bool playout_segment_compile(const PatternTable *table, Buffer *out);

#endif
