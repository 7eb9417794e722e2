/* The sources of the standard library, which its database carries. Through them any file can use
 * the standard named conditions, override a standard pattern, or begin as a copy of one. */
#ifndef COMPILER_STANDARD_SOURCES_H
#define COMPILER_STANDARD_SOURCES_H

#include "dsl/syntax.h"
#include "runtime/db/database.h"

/* Zeroed, it has not been read yet. Where there is no standard database, it stays empty. */
typedef struct {
    VECTOR(const PatternSyntax *) patterns;
    VECTOR(const ConditionSyntax *) conditions;
    bool was_read;
    Arena arena;
} StandardSources;

/* Does nothing the second time. The two look-ups call it, and give NULL for an unknown name. */
void standard_sources_read(StandardSources *sources);
const ConditionSyntax *standard_condition(StandardSources *sources, const char *name);
const PatternSyntax *standard_pattern(StandardSources *sources, const char *name);
void standard_sources_free(StandardSources *sources);

/* Adds a file to the content of a SEGMENT_SOURCES. */
void standard_sources_add(Buffer *content, const char *name, const Source *source);

#endif
