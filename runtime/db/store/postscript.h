/* Additions: values appended to a store, so that the rest need not be written again.
 *
 *     [LMDB's pages and their trailer] [values] [a directory of all values] [Postscript] ...
 *
 * Nothing is ever overwritten, and the postscript at the file's end says which directory holds. */
#ifndef RUNTIME_DB_POSTSCRIPT_H
#define RUNTIME_DB_POSTSCRIPT_H

#include "runtime/db/store/trailer.h"

/* In a trailer's count of extents, it says that the trailer is the end of a postscript. */
#define POSTSCRIPT_MARK UINT64_MAX

typedef struct {
    uint64_t lmdb_size; /* where the first trailer ends */
    Extent directory;   /* none, if the one in LMDB still holds */
    uint64_t directory_checksum;
} Additions;

typedef struct {
    Additions additions;
    Trailer trailer; /* its checksum is that of the postscript */
} Postscript;

/* The postscript that ends a file of `file_size` bytes. */
Postscript postscript_make(Additions additions, StoreHead head, uint64_t file_size);
/* False if the postscript that ends the file is damaged. */
bool postscript_read(int descriptor, uint64_t file_size, Additions *additions);

#endif
