#include "compiler/games/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "compiler/emit/store_writer.h"

/* Room in the map, with each value, for LMDB's own pages. */
enum { MAP_MARGIN = 1 << 20 };

/* The database itself cannot carry the lock, since it is replaced. */
static bool take_lock(GamesWriter *writer, const char *target, const Warnings *warnings,
                      Error *error)
{
    Buffer name = {0};
    buffer_printf(&name, "%s-lock", target);
    writer->lock = name.failed ? -1 : open(name.data, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    int status = writer->lock < 0 ? errno : 0;
    buffer_free(&name);
    if (!status && flock(writer->lock, LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK)
            warnings_add(warnings, "%s: waiting for another index of it to finish", writer->path);
        status = flock(writer->lock, LOCK_EX) == 0 ? 0 : errno;
    }
    return !status || store_cannot_write(writer->path, status, error);
}

bool games_writer_begin(GamesWriter *writer, const char *path, const Warnings *warnings,
                        Error *error)
{
    *writer = (GamesWriter){path, .lock = -1, .replacement.descriptor = -1, .map_size = MAP_MARGIN};
    char *target = realpath(path, NULL);
    if (!target && !(target = strdup(path)))
        return FAIL_MEMORY(error);
    bool ok = take_lock(writer, target, warnings, error);
    free(target);
    if (!ok || !replacement_begin(&writer->replacement, path, error))
        return false;
    int status = store_create(&writer->environment, writer->replacement.path, writer->map_size);
    return !status || store_cannot_write(writer->path, status, error);
}

/* One transaction a value, so that LMDB holds only one in memory. */
static int put_value(GamesWriter *writer, Bytes content, uint64_t *offset)
{
    MDB_txn *transaction = NULL;
    writer->map_size += round_up(content.size, MAP_MARGIN) + MAP_MARGIN;
    int status = mdb_env_set_mapsize(writer->environment, writer->map_size);
    if (status || (status = mdb_txn_begin(writer->environment, NULL, 0, &transaction)))
        return status;
    status = store_put(transaction, block_key(writer->directory.count).text, content, offset);
    if (!status)
        return mdb_txn_commit(transaction);
    mdb_txn_abort(transaction);
    return status;
}

bool games_writer_add(GamesWriter *writer, BlockInfo info, const void *content, Error *error)
{
    info.key = (uint32_t)writer->directory.count;
    int status = put_value(writer, (Bytes){content, (size_t)info.extent.size}, &info.extent.offset);
    if (status)
        return store_cannot_write(writer->path, status, error);
    return VECTOR_PUSH(&writer->directory, info) || FAIL_MEMORY(error);
}

static int write_preamble(int descriptor, GamesPreamble *preamble)
{
    struct stat file;
    if (fstat(descriptor, &file) != 0)
        return errno;
    preamble->head.file_size = (uint64_t)file.st_size;
    void *bytes = mmap(NULL, (size_t)file.st_size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (bytes == MAP_FAILED)
        return errno;
    preamble->head.checksum = games_checksum(bytes, preamble);
    munmap(bytes, (size_t)file.st_size);
    return store_write_preamble(descriptor, preamble, sizeof *preamble);
}

static int by_offset(const void *a, const void *b)
{
    return COMPARE(((const BlockInfo *)a)->extent.offset, ((const BlockInfo *)b)->extent.offset);
}

bool games_writer_commit(GamesWriter *writer, uint64_t *file_size, Error *error)
{
    GamesPreamble preamble = {.head = store_head(&GAME_STORE)};
    /* LMDB may put a small block into pages that it has freed. */
    VECTOR_SORT(&writer->directory, by_offset);
    Bytes directory = {(const uint8_t *)writer->directory.items,
                       writer->directory.count * sizeof(BlockInfo)};
    preamble.directory.size = directory.size;
    int status = put_value(writer, directory, &preamble.directory.offset);
    mdb_env_close(writer->environment);
    writer->environment = NULL;
    if (status || (status = write_preamble(writer->replacement.descriptor, &preamble)))
        return store_cannot_write(writer->path, status, error);
    *file_size = preamble.head.file_size;
    return replacement_commit(&writer->replacement, error);
}

void games_writer_end(GamesWriter *writer)
{
    if (writer->environment)
        mdb_env_close(writer->environment);
    replacement_abandon(&writer->replacement);
    if (writer->lock >= 0)
        close(writer->lock);
    VECTOR_FREE(&writer->directory);
}
