/* A store: the container that pattern and game databases share (docs/internals/formats.md).
 *
 * It is an LMDB file of large values, with a directory of them and a trailer (trailer.h).
 * Katachi only ever replaces one by a rename, or appends to it (postscript.h), so a reader needs no
 * lock file. */
#ifndef RUNTIME_DB_STORE_H
#define RUNTIME_DB_STORE_H

#include <sys/stat.h>

#include "runtime/base/error.h"
#include "runtime/base/vector.h"
#include "runtime/db/store/postscript.h"

enum { STORE_VERSION = 2, SEGMENT_ALIGNMENT = 64 };

/* The label is the first value written, and begins with a StoreHead without size or checksum. By it
 * a file that has lost its trailer is still known for what it was. */
#define STORE_LABEL_KEY "label"
#define STORE_DIRECTORY_KEY "directory"

#define COMPILE_AGAIN "compile it again from its sources"
#define INDEX_AGAIN "index its games again"

typedef struct {
    const char *magic;
    const char *full_name; /* "pattern database" */
    const char *noun;      /* the same, once the kind is clear */
    const char *command;   /* that makes one */
    const char *remedy;    /* for damage */
} StoreKind;

extern const StoreKind PATTERN_STORE, GAME_STORE;

StoreHead store_head(const StoreKind *kind);

/* The kind of store that the file is or was, however damaged it is now; otherwise NULL. */
const StoreKind *store_kind_at(const char *path);

typedef enum {
    /* Opens at once, and reads only what is used. If another program writes into the file, as `cp`
     * does, the values change, and reading beyond its new end raises SIGBUS. */
    STORE_MAPPED,
    /* Works on a copy in memory, which nothing can change: for whatever runs long. */
    STORE_SNAPSHOT,
} StoreAccess;

/* A zeroed Store is closed. */
typedef struct {
    const StoreKind *kind;
    struct stat file;
    Bytes directory; /* checked, and aligned */
    struct MDB_env *environment;
    struct MDB_txn *transaction; /* stays open, since the values die with it */
    unsigned table;
    Additions additions; /* zero in version 1 */
    Bytes map; /* the whole file, if it has additions or is of version 1, which needs no LMDB */
    VECTOR(void *) copies;
} Store;

/* Checks all of the file but its large values, before LMDB reads any of it.
 * Call store_close whatever this gives. */
bool store_open(Store *store, const StoreKind *kind, const char *path, StoreAccess access,
                Error *error);
/* A value of `extent.size` bytes, aligned to SEGMENT_ALIGNMENT, until the store is closed.
 * It is at the extent's offset in version 1 and in additions; otherwise that is 0, and it has the
 * key. */
bool store_get(Store *store, const char *key, Extent extent, const uint8_t **content,
               const char *path, Error *error);
void store_close(Store *store);

/* Says that the store is damaged, and how, and gives false. */
bool store_damaged(const StoreKind *kind, const char *path, const char *how, Error *error);

/* Whether they are one file, and it has not been written to in between. */
bool same_file(const struct stat *a, const struct stat *b);

#endif
