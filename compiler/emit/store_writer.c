#include "compiler/emit/store_writer.h"

#include <errno.h>
#include <lmdb.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Room in the map, with each value, for LMDB's own pages. */
enum { MAP_MARGIN = 1 << 20 };

/* LMDB does not say where in its file a value lies. So each large one begins with a tag, by which
 * it is found when the trailer is written. */
typedef struct {
    char mark[16];
    Extent content; /* counted from the tag's start */
} ValueTag;

static const ValueTag BLANK_TAG = {.mark = "Katachi\0value\xff\xfe"};

/* The numbers that the functions here give are 0, or for mdb_strerror. */
static bool succeeded(const StoreWriter *writer, int status, Error *error)
{
    /* LMDB reports a short write, the usual sign of a full disk, as EIO. */
    return !status || FAIL(error, "%s: cannot write it: %s%s", writer->path, mdb_strerror(status),
                           status == EIO ? " (is the disk full?)" : "");
}

/* A value of `size` bytes, with `first` at its start, `last` at its end and zeros between.
 * Each has a transaction of its own, so that LMDB holds only one in memory. */
static int put(StoreWriter *writer, const char *key, size_t size, Bytes first, Bytes last)
{
    MDB_txn *transaction = NULL;
    MDB_dbi table = 0;
    MDB_val value = {.mv_size = size};
    writer->map_size += round_up(size, MAP_MARGIN) + MAP_MARGIN;
    int status = mdb_env_set_mapsize(writer->environment, writer->map_size);
    if (status || (status = mdb_txn_begin(writer->environment, NULL, 0, &transaction)))
        return status;
    if ((status = mdb_dbi_open(transaction, NULL, 0, &table)) ||
        (status = mdb_put(transaction, table, &(MDB_val){strlen(key), (void *)key}, &value,
                          MDB_RESERVE | MDB_NOOVERWRITE))) {
        mdb_txn_abort(transaction);
        return status;
    }
    memset(value.mv_data, 0, size - last.size);
    if (first.size)
        memcpy(value.mv_data, first.data, first.size);
    if (last.size)
        memcpy((uint8_t *)value.mv_data + size - last.size, last.data, last.size);
    return mdb_txn_commit(transaction);
}

/* The label is as long as a page, so its address shows how LMDB aligns large values. */
static int put_label(StoreWriter *writer)
{
    StoreHead head = store_head(writer->kind);
    MDB_txn *transaction = NULL;
    MDB_dbi table = 0;
    MDB_val label = {0};
    int status = put(writer, STORE_LABEL_KEY, writer->page_size,
                     (Bytes){(const uint8_t *)&head, sizeof head}, (Bytes){0});
    if (status || (status = mdb_txn_begin(writer->environment, NULL, MDB_RDONLY, &transaction)))
        return status;
    if (!(status = mdb_dbi_open(transaction, NULL, 0, &table)))
        status = mdb_get(transaction, table, &(MDB_val){strlen(STORE_LABEL_KEY), STORE_LABEL_KEY},
                         &label);
    size_t start = (uintptr_t)label.mv_data % SEGMENT_ALIGNMENT;
    writer->lead = round_up(start + sizeof(ValueTag), SEGMENT_ALIGNMENT) - start;
    mdb_txn_abort(transaction);
    return status;
}

bool store_writer_begin(StoreWriter *writer, const StoreKind *kind, const char *path, Error *error)
{
    *writer = (StoreWriter){kind, path, .map_size = MAP_MARGIN};
    if (!replacement_begin(&writer->replacement, path, error))
        return false;
    MDB_stat figures = {0};
    int status = mdb_env_create(&writer->environment);
    if (!status)
        status = mdb_env_set_mapsize(writer->environment, writer->map_size);
    /* The replacement syncs the file when it is committed. */
    if (!status)
        status =
            mdb_env_open(writer->environment, descriptor_path(writer->replacement.descriptor).text,
                         MDB_NOSUBDIR | MDB_NOLOCK | MDB_NOSYNC, 0);
    if (!status)
        status = mdb_env_stat(writer->environment, &figures);
    writer->page_size = figures.ms_psize;
    return succeeded(writer, status ? status : put_label(writer), error);
}

bool store_writer_add(StoreWriter *writer, const char *key, Bytes content, Error *error)
{
    /* LMDB may move a small value, and leave an old copy behind. The trailer's checksum covers it.
     */
    bool large = content.size >= writer->page_size;
    ValueTag tag = BLANK_TAG;
    tag.content = (Extent){large ? writer->lead : 0, content.size};
    int status = put(writer, key, (size_t)tag.content.offset + content.size,
                     (Bytes){(const uint8_t *)&tag, large ? sizeof tag : 0}, content);
    return succeeded(writer, status, error);
}

typedef VECTOR(Extent) Extents;

static bool find_large_values(Bytes file, Extents *found)
{
    for (size_t at = 0; at + sizeof(ValueTag) <= file.size;) {
        const uint8_t *start = memmem(file.data + at, file.size - at - sizeof(Extent),
                                      BLANK_TAG.mark, sizeof BLANK_TAG.mark);
        if (!start)
            break;
        ValueTag tag;
        memcpy(&tag, start, sizeof tag);
        at = (size_t)(start - file.data) + sizeof tag;
        tag.content.offset += (uint64_t)(start - file.data);
        if (!extent_lies_within(tag.content, at, file.size))
            continue;
        if (!VECTOR_PUSH(found, tag.content))
            return false;
        at = (size_t)(tag.content.offset + tag.content.size);
    }
    return true;
}

static int add_trailer(int descriptor, StoreHead *head)
{
    size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    void *file = mmap(NULL, size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (file == MAP_FAILED)
        return errno;
    Extents large = {0};
    int status = !find_large_values((Bytes){file, size}, &large)              ? ENOMEM
                 : trailer_append(descriptor, large.items, large.count, head) ? 0
                                                                              : errno;
    munmap(file, size);
    VECTOR_FREE(&large);
    return status;
}

bool store_writer_commit(StoreWriter *writer, Bytes directory, uint64_t *file_size, Error *error)
{
    StoreHead head = store_head(writer->kind);
    int status = put(writer, STORE_DIRECTORY_KEY, directory.size, (Bytes){0}, directory);
    mdb_env_close(writer->environment);
    writer->environment = NULL;
    if (!succeeded(writer, status ? status : add_trailer(writer->replacement.descriptor, &head),
                   error))
        return false;
    *file_size = head.file_size;
    return replacement_commit(&writer->replacement, error);
}

void store_writer_end(StoreWriter *writer)
{
    if (writer->environment)
        mdb_env_close(writer->environment);
    writer->environment = NULL;
    replacement_abandon(&writer->replacement);
}
