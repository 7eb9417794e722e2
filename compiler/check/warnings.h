/* The named warnings (docs/reference/compiler.md). */
#ifndef COMPILER_CHECK_WARNINGS_H
#define COMPILER_CHECK_WARNINGS_H

#include "compiler/build.h"

typedef enum {
    WARNING_DUPLICATE,
    WARNING_SHADOWED,
    WARNING_CONTRADICTION,
    WARNING_NEVER_MATCHES,
    WARNING_UNUSED_LABEL,
    WARNING_LARGE_AUTOMATON,
    WARNING_BAD_RECORD,
    WARNING_TWO_MOVES,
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

#endif
