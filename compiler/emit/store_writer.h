/* Writing what runtime/db/store.h reads. The numbers given are 0, or for mdb_strerror. */
#ifndef COMPILER_EMIT_STORE_WRITER_H
#define COMPILER_EMIT_STORE_WRITER_H

#include <lmdb.h>

#include "runtime/db/store.h"

/* Opens a Replacement's file, which is synced when that is committed. Close `*environment` unless
 * it is NULL, whatever this gives. */
int store_create(MDB_env **environment, const char *path, size_t map_size);
/* Adds a value under a new key, and says where its content lies in the file. */
int store_put(MDB_txn *transaction, const char *key, Bytes content, uint64_t *offset);
int store_write_preamble(int descriptor, const void *preamble, size_t size);

/* Fills in the error, and gives false. */
bool store_cannot_write(const char *path, int status, Error *error);

#endif
