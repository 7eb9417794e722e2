/* The compiler's passes for what learning writes. */
#ifndef COMPILER_EMIT_LEARNED_SEGMENTS_H
#define COMPILER_EMIT_LEARNED_SEGMENTS_H

#include "compiler/build.h"

/* `weights` statements stand in their own segments, alone, and name nothing twice. Playout patterns
 * fit a lookup table. */
void learned_check(Build *build, SegmentBuild *segment);
/* The form of the segment that ranking or playouts read, if it has one. */
void learned_emit(Build *build, SegmentBuild *segment);

#endif
