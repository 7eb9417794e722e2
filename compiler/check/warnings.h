/* The named warnings (docs/reference/compiler.md). */
#ifndef COMPILER_CHECK_WARNINGS_H
#define COMPILER_CHECK_WARNINGS_H

#include "compiler/build.h"
#include "compiler/labels.h"

typedef enum {
    WARNING_DUPLICATE,
    WARNING_SHADOWED,
    WARNING_CONTRADICTION,
    WARNING_NEVER_MATCHES,
    WARNING_UNUSED_LABEL,
    WARNING_LARGE_AUTOMATON,
    WARNING_BAD_RECORD,
    WARNING_COUNT
} WarningKind;

typedef struct {
    const char *name, *meaning;
} WarningInfo;

extern const WarningInfo WARNINGS[WARNING_COUNT];

/* WARNING_COUNT if there is none of that name. */
WarningKind warning_by_name(const char *name);

/* False if the options or the pattern silence it. */
bool warning_is_wanted(const Build *build, const PatternSyntax *pattern, WarningKind kind);

void check_allowed_warnings(Build *build, const PatternSyntax *pattern);
void warn_of_unused_labels(Build *build, const PatternSyntax *pattern, const Labels *labels);
/* The warnings that need the segment's tables, and the one that needs its automaton. */
void warn_of_patterns(Build *build, SegmentBuild *segment);
void warn_of_size(Build *build, SegmentBuild *segment);

/* Where a diagram of the segment's table is drawn. */
Span diagram_span(const SegmentBuild *segment, uint32_t diagram);

#endif
