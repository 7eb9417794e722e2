#include "compiler/games/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The database itself cannot carry the lock, since it is replaced. */
static bool take_lock(GamesWriter *writer, const char *path, const char *target,
                      const Warnings *warnings, Error *error)
{
    Buffer name = {0};
    buffer_printf(&name, "%s-lock", target);
    writer->lock = name.failed ? -1 : open(name.data, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    int status = writer->lock < 0 ? errno : 0;
    buffer_free(&name);
    if (!status && flock(writer->lock, LOCK_EX | LOCK_NB) != 0) {
        if (errno == EWOULDBLOCK)
            warnings_add(warnings, "%s: waiting for another index of it to finish", path);
        status = flock(writer->lock, LOCK_EX) == 0 ? 0 : errno;
    }
    return !status || FAIL(error, "%s: cannot write it: %s", path, strerror(status));
}

bool games_writer_begin(GamesWriter *writer, const char *path, const Warnings *warnings,
                        Error *error)
{
    *writer = (GamesWriter){.lock = -1};
    char *target = realpath(path, NULL);
    if (!target && !(target = strdup(path)))
        return FAIL_MEMORY(error);
    bool ok = take_lock(writer, path, target, warnings, error);
    free(target);
    return ok && store_writer_begin(&writer->store, &GAME_STORE, path, error);
}

bool games_writer_add(GamesWriter *writer, BlockInfo info, const void *content, Error *error)
{
    info.key = (uint32_t)writer->directory.count;
    info.extent.offset = 0;
    return store_writer_add(&writer->store, block_key(info.key).text,
                            (Bytes){content, (size_t)info.extent.size}, error) &&
           (VECTOR_PUSH(&writer->directory, info) || FAIL_MEMORY(error));
}

bool games_writer_commit(GamesWriter *writer, uint64_t *file_size, Error *error)
{
    Bytes directory = {(const uint8_t *)writer->directory.items,
                       writer->directory.count * sizeof(BlockInfo)};
    return store_writer_commit(&writer->store, directory, file_size, error);
}

void games_writer_end(GamesWriter *writer)
{
    store_writer_end(&writer->store);
    if (writer->lock >= 0)
        close(writer->lock);
    VECTOR_FREE(&writer->directory);
}
