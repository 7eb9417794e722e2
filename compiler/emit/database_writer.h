/* Writes segments as one database file. The same segments give the same bytes. */
#ifndef COMPILER_EMIT_DATABASE_WRITER_H
#define COMPILER_EMIT_DATABASE_WRITER_H

#include "runtime/db/database.h"

/* The guard against a slip in the output's name. It fails for the name of a source, and for a file
 * that would be missed: one that is not empty, is not a pattern database and is not called .kdb. */
bool database_may_replace(const char *path, const char *const *sources, size_t count, Error *error);

/* Replaces the file whole or not at all. `file_size` may be NULL. */
bool database_write(const char *path, const SegmentImage *segments, size_t count, size_t *file_size,
                    Error *error);

#endif
