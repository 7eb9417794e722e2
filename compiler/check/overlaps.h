/* The warnings that compare patterns: duplicate, shadowed and contradiction. */
#ifndef COMPILER_CHECK_OVERLAPS_H
#define COMPILER_CHECK_OVERLAPS_H

#include "compiler/build.h"

/* Duplicates are found among any number of diagrams. The other two compare pairs of those that give
 * a verdict on a move and whose conditions allow it, and past this many are not looked for. */
enum { MOST_COMPARED_DIAGRAMS = 10000 };

void warn_of_overlaps(Build *build, const SegmentBuild *segment);

#endif
