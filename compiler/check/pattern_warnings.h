/* The passes that warn of patterns: unused labels, diagrams that never match, overlaps and size. */
#ifndef COMPILER_CHECK_PATTERN_WARNINGS_H
#define COMPILER_CHECK_PATTERN_WARNINGS_H

#include "compiler/check/warnings.h"
#include "compiler/labels.h"

void warn_of_unused_labels(Build *build, const PatternSyntax *pattern, const Labels *labels);
/* The warnings that need the segment's tables. */
void warn_of_patterns(Build *build, SegmentBuild *segment);
/* The one that needs its automaton, and what that must know of the syntax. */
void note_origins(Build *build, SegmentBuild *segment);
void warn_of_size(Build *build, SegmentBuild *segment);

#endif
