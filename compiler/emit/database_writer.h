/* Writes segments as one database file. The same segments give the same bytes. */
#ifndef COMPILER_EMIT_DATABASE_WRITER_H
#define COMPILER_EMIT_DATABASE_WRITER_H

#include "runtime/db/database.h"

/* Replaces the file whole or not at all. `file_size` may be NULL. */
bool database_write(const char *path, const SegmentImage *segments, size_t count, size_t *file_size,
                    Error *error);

#endif
