/* The layout of a database file, shared by its reader and its writer (docs/internals/formats.md).
 *
 * LMDB trusts its file, so a damaged one must be refused before LMDB sees it. A preamble in the
 * unused part of LMDB's first page therefore holds the file's size and checksums of every byte. */
#ifndef RUNTIME_DB_DATABASE_FORMAT_H
#define RUNTIME_DB_DATABASE_FORMAT_H

#include "runtime/db/store.h"

#define DATABASE_MAGIC "Katachi patterns"
#define COMPILE_AGAIN "compile it again from its sources"

enum { DATABASE_VERSION = 1, MOST_SEGMENTS = 48 };

extern const StoreKind PATTERN_STORE;

typedef struct {
    StoreHead head;
    uint64_t segment_count;
    SegmentInfo segments[MOST_SEGMENTS]; /* in the order of their offsets */
} Preamble;

_Static_assert(PREAMBLE_OFFSET + sizeof(Preamble) <= 4096, "the preamble fits the first page");

/* A segment's key in LMDB, such as "1/library". */
typedef struct {
    char text[SEGMENT_NAME_SIZE + 16];
} SegmentKey;

SegmentKey segment_key(const SegmentInfo *segment);

/* Fills in the segments, but for their offsets and checksums. False if they are too many. */
bool preamble_describe(Preamble *preamble, const SegmentImage *images, size_t count,
                       const char *path, Error *error);

/* What `preamble->head.checksum` should be. False, with errno set, if the file cannot be read. */
bool preamble_checksum(const Preamble *preamble, int descriptor, uint64_t *checksum);

#endif
