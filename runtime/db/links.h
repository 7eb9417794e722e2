/* Makes the pattern tables of several databases behave as one. A pattern replaces those of its name
 * in later tables, and `overrides` goes by name, whichever tables the two are in. */
#ifndef RUNTIME_DB_LINKS_H
#define RUNTIME_DB_LINKS_H

#include "runtime/base/arena.h"
#include "runtime/db/patterns.h"

typedef struct {
    PatternTable *table;
    Bytes overrides; /* its SEGMENT_OVERRIDES, or nothing */
} LinkedTable;

/* Sets PATTERN_REPLACED, PATTERN_OVERRIDDEN and `foreign`, in copies of the patterns that live in
 * the arena. False when memory runs out. */
bool tables_link(const LinkedTable *tables, size_t count, Arena *arena);

/* Takes the next text, with its NUL, off the front of a segment. NULL at its end. */
const char *bytes_take_text(Bytes *rest);

#endif
