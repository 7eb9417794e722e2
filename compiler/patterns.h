/* Checks a segment's patterns, and turns them into tables and an automaton. */
#ifndef COMPILER_PATTERNS_H
#define COMPILER_PATTERNS_H

#include "compiler/build.h"

enum { MOST_PATTERNS = 2000000, MOST_DIAGRAMS = 256 }; /* in a segment; in a pattern */

/* If there has been no error, leaves the segment's `table` open. */
void patterns_check(Build *build, SegmentBuild *segment);
/* Emits nothing for a segment with no patterns, unless it is all that there is. */
void patterns_emit(Build *build, SegmentBuild *segment);

/* The automaton of a checked segment's enabled diagrams. False after it has reported an error. */
bool patterns_automaton(Build *build, const SegmentBuild *segment, Anchoring anchoring, Buffer *out,
                        AutomatonSummary *summary);

#endif
