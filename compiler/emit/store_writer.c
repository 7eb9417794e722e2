#include "compiler/emit/store_writer.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

int store_create(MDB_env **environment, const char *path, size_t map_size)
{
    int status = mdb_env_create(environment);
    if (!status)
        status = mdb_env_set_mapsize(*environment, map_size);
    return status ? status
                  : mdb_env_open(*environment, path, MDB_NOSUBDIR | MDB_NOLOCK | MDB_NOSYNC, 0666);
}

int store_put(MDB_txn *transaction, const char *key, Bytes content, uint64_t *offset)
{
    MDB_dbi table = 0;
    MDB_stat figures = {0};
    int status = mdb_env_stat(mdb_txn_env(transaction), &figures);
    if (!status)
        status = mdb_dbi_open(transaction, NULL, 0, &table);
    /* A value as long as a page gets pages of its own, and so a known place and alignment. */
    MDB_val value = {.mv_size = MAX(VALUE_LEAD + content.size, figures.ms_psize)};
    if (!status)
        status = mdb_put(transaction, table, &(MDB_val){strlen(key), (void *)key}, &value,
                         MDB_RESERVE | MDB_NOOVERWRITE);
    if (status)
        return status;
    *offset = store_offset(value.mv_data, figures.ms_psize);
    memset(value.mv_data, 0, figures.ms_psize);
    if (content.size)
        memcpy((uint8_t *)value.mv_data + VALUE_LEAD, content.data, content.size);
    return 0;
}

int store_write_preamble(int descriptor, const void *preamble, size_t size)
{
    errno = EIO;
    return pwrite(descriptor, preamble, size, PREAMBLE_OFFSET) == (ssize_t)size ? 0 : errno;
}

bool store_cannot_write(const char *path, int status, Error *error)
{
    /* LMDB reports a short write, the usual sign of a full disk, as EIO. */
    return FAIL(error, "%s: cannot write it: %s%s", path, mdb_strerror(status),
                status == EIO ? " (is the disk full?)" : "");
}
