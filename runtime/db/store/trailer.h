/* The trailer: checksums after the last page of an LMDB file, which LMDB never reads.
 *
 * LMDB has no checksums and trusts its file, so a damaged file must be refused before LMDB sees it.
 * The trailer has the file's size and one checksum of all its bytes, whatever LMDB keeps in them.
 * To keep opening quick, it leaves out the large values, which have checksums of their own.
 *
 *     [LMDB's pages] [an Extent for each value left out] [their count] [StoreHead]
 */
#ifndef RUNTIME_DB_TRAILER_H
#define RUNTIME_DB_TRAILER_H

#include "runtime/base/common.h"

enum {
    /* Reads differently on a machine of another byte order or word size. */
    MACHINE_MARK = 0x01020300 + sizeof(size_t),
    STORE_MAGIC_SIZE = 16,
};

typedef struct {
    uint64_t offset, size;
} Extent;

static inline bool extent_lies_within(Extent extent, uint64_t from, uint64_t to)
{
    return extent.offset >= from && extent.offset <= to && extent.size <= to - extent.offset;
}

/* What a file says of itself, in every format version. */
typedef struct {
    char magic[STORE_MAGIC_SIZE];
    uint32_t machine;
    uint32_t version;
    uint64_t file_size;
    uint64_t checksum; /* of the whole file but this field, and what has checksums of its own */
} StoreHead;

typedef struct {
    uint64_t extent_count;
    StoreHead head;
} Trailer;

/* Appends the trailer, filling in the head's size and checksum. The extents are in the file's
 * order. False, with errno set, on failure. */
bool trailer_append(int descriptor, const Extent *left_out, size_t count, StoreHead *head);

/* Whether the file is as the trailer says. It must have the size that `trailer->head` gives. */
bool trailer_is_intact(int descriptor, const Trailer *trailer);

#endif
