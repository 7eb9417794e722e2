/* Appends values to a store (runtime/db/store/postscript.h). Until the commit, and after a kill at
 * any moment before it, the file reads as it did. The caller keeps other writers away. */
#ifndef COMPILER_EMIT_STORE_APPENDER_H
#define COMPILER_EMIT_STORE_APPENDER_H

#include "runtime/db/store/store.h"

/* A zeroed one has ended. */
typedef struct {
    const StoreKind *kind;
    const char *path;
    int descriptor;
    Additions standing; /* as last committed */
    uint64_t committed_size, size;
} StoreAppender;

/* False if the open store at `path` must be replaced instead: if it is of version 1, is read-only,
 * or has a second name, as a backup made of hard links gives it. */
bool store_appender_begin(StoreAppender *appender, const Store *store, const char *path);
bool store_appender_add(StoreAppender *appender, Bytes content, Extent *place, Error *error);
bool store_appender_commit(StoreAppender *appender, Bytes directory, uint64_t *file_size,
                           Error *error);
/* Cuts off whatever was not committed. */
void store_appender_end(StoreAppender *appender);

#endif
