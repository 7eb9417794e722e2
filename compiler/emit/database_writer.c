#include "compiler/emit/database_writer.h"

#include <errno.h>
#include <stdlib.h>

#include "compiler/emit/store_writer.h"
#include "runtime/base/file.h"
#include "runtime/base/map.h"
#include "runtime/db/database_format.h"

/* Room in the map for LMDB's own pages, and for rounding each value up to whole pages. */
enum { MAP_MARGIN = 16 << 20 };

static int put_segments(MDB_env *environment, Preamble *preamble, const SegmentImage *images)
{
    MDB_txn *transaction = NULL;
    int status = mdb_txn_begin(environment, NULL, 0, &transaction);
    if (status)
        return status;
    for (size_t i = 0; !status && i < preamble->segment_count; i++) {
        SegmentInfo *segment = &preamble->segments[i];
        status =
            store_put(transaction, segment_key(segment).text, images[i].content, &segment->offset);
    }
    if (!status)
        return mdb_txn_commit(transaction);
    mdb_txn_abort(transaction);
    return status;
}

static int write_pages(const char *path, Preamble *preamble, const SegmentImage *images)
{
    size_t map_size = MAP_MARGIN;
    for (size_t i = 0; i < preamble->segment_count; i++)
        map_size += round_up(images[i].content.size, 1 << 20);
    MDB_env *environment = NULL;
    int status = store_create(&environment, path, map_size);
    if (!status)
        status = put_segments(environment, preamble, images);
    if (environment)
        mdb_env_close(environment);
    return status;
}

static int by_offset(const void *a, const void *b)
{
    return COMPARE(((const SegmentInfo *)a)->offset, ((const SegmentInfo *)b)->offset);
}

static int write_preamble(int descriptor, Preamble *preamble)
{
    struct stat file;
    if (fstat(descriptor, &file) != 0)
        return errno;
    preamble->head.file_size = (uint64_t)file.st_size;
    qsort(preamble->segments, (size_t)preamble->segment_count, sizeof(SegmentInfo), by_offset);
    uint64_t checksum = 0;
    if (!preamble_checksum(preamble, descriptor, &checksum))
        return errno;
    preamble->head.checksum = checksum;
    return store_write_preamble(descriptor, preamble, sizeof *preamble);
}

bool database_write(const char *path, const SegmentImage *segments, size_t count, size_t *file_size,
                    Error *error)
{
    Preamble preamble;
    if (!preamble_describe(&preamble, segments, count, path, error))
        return false;
    for (size_t i = 0; i < count; i++)
        preamble.segments[i].checksum =
            hash_bytes(segments[i].content.data, segments[i].content.size, 0);
    Replacement replacement;
    if (!replacement_begin(&replacement, path, error))
        return false;
    int status = write_pages(replacement.path, &preamble, segments);
    if (!status)
        status = write_preamble(replacement.descriptor, &preamble);
    if (status) {
        replacement_abandon(&replacement);
        return store_cannot_write(path, status, error);
    }
    if (file_size)
        *file_size = (size_t)preamble.head.file_size;
    return replacement_commit(&replacement, error);
}
