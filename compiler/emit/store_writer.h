/* The writer of a store (runtime/db/store/store.h). The old file stays whole until the commit. */
#ifndef COMPILER_EMIT_STORE_WRITER_H
#define COMPILER_EMIT_STORE_WRITER_H

#include "runtime/base/file.h"
#include "runtime/db/store/store.h"

typedef struct {
    const StoreKind *kind;
    const char *path;
    Replacement replacement;
    struct MDB_env *environment;
    size_t map_size, page_size;
    size_t lead; /* so many bytes before a large value's content align it in the map */
} StoreWriter;

/* Call store_writer_end whatever this gives. */
bool store_writer_begin(StoreWriter *writer, const StoreKind *kind, const char *path, Error *error);
/* Adds a value under a new key. Its checksum is for the caller to keep, in the directory. */
bool store_writer_add(StoreWriter *writer, const char *key, Bytes content, Error *error);
/* Adds the directory and the trailer, and puts the file in place. */
bool store_writer_commit(StoreWriter *writer, Bytes directory, uint64_t *file_size, Error *error);
/* Drops whatever was not committed. It also takes a zeroed writer. */
void store_writer_end(StoreWriter *writer);

#endif
