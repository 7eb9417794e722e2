#include "compiler/games/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* Each addition leaves a block that is not full, and such blocks slow a search. */
enum { MOST_LOOSE_BLOCKS = 32 };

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

bool games_writer_lock(GamesWriter *writer, const char *path, const Warnings *warnings,
                       Error *error)
{
    *writer = (GamesWriter){.lock = -1, .path = path};
    char *target = realpath(path, NULL);
    if (!target && !(target = strdup(path)))
        return FAIL_MEMORY(error);
    bool ok = take_lock(writer, path, target, warnings, error);
    free(target);
    return ok;
}

static bool is_worth_appending_to(const Games *games)
{
    int loose = 0;
    for (size_t i = 0; i < games->block_count; i++)
        loose += games->blocks[i].info->extent.offset && games->blocks[i].game_count < BLOCK_GAMES;
    return games->game_count >= BLOCK_GAMES && loose < MOST_LOOSE_BLOCKS;
}

bool games_writer_begin(GamesWriter *writer, const Games *kept, Error *error)
{
    writer->appends = kept && is_worth_appending_to(kept) &&
                      store_appender_begin(&writer->appender, &kept->store, writer->path);
    if (!writer->appends)
        return store_writer_begin(&writer->store, &GAME_STORE, writer->path, error);
    for (size_t i = 0; i < kept->block_count; i++)
        if (!VECTOR_PUSH(&writer->directory, *kept->blocks[i].info))
            return FAIL_MEMORY(error);
    return true;
}

bool games_writer_add(GamesWriter *writer, BlockInfo info, const void *content, Error *error)
{
    Bytes block = {content, (size_t)info.extent.size};
    info.key = (uint32_t)writer->directory.count;
    info.extent.offset = 0;
    bool written = writer->appends
                       ? store_appender_add(&writer->appender, block, &info.extent, error)
                       : store_writer_add(&writer->store, block_key(info.key).text, block, error);
    return written && (VECTOR_PUSH(&writer->directory, info) || FAIL_MEMORY(error));
}

bool games_writer_commit(GamesWriter *writer, uint64_t *file_size, Error *error)
{
    Bytes directory = {(const uint8_t *)writer->directory.items,
                       writer->directory.count * sizeof(BlockInfo)};
    return writer->appends ? store_appender_commit(&writer->appender, directory, file_size, error)
                           : store_writer_commit(&writer->store, directory, file_size, error);
}

void games_writer_end(GamesWriter *writer)
{
    store_writer_end(&writer->store);
    store_appender_end(&writer->appender);
    if (writer->lock >= 0)
        close(writer->lock);
    VECTOR_FREE(&writer->directory);
}
