#include "compiler/emit/store_appender.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "runtime/base/file.h"
#include "runtime/base/map.h"

/* A postscript so aligned lies within one sector, and is written whole or not at all. */
enum { POSTSCRIPT_ALIGNMENT = 128 };
_Static_assert(sizeof(Postscript) <= POSTSCRIPT_ALIGNMENT, "a postscript must not cross a sector");

bool store_appender_begin(StoreAppender *appender, const Store *store, const char *path)
{
    *appender = (StoreAppender){0};
    if (!store->environment || store->file.st_nlink != 1 || !(store->file.st_mode & 0222))
        return false;
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct stat file;
    if (fstat(descriptor, &file) != 0 || !same_file(&file, &store->file)) {
        close(descriptor);
        return false;
    }
    uint64_t size = (uint64_t)file.st_size;
    *appender = (StoreAppender){store->kind, path, descriptor, store->additions, size, size};
    return true;
}

/* It is on the disk before anything else is written. */
static bool write_at(StoreAppender *appender, uint64_t offset, Bytes bytes, Error *error)
{
    appender->size = MAX(appender->size, offset + bytes.size);
    return (lseek(appender->descriptor, (off_t)offset, SEEK_SET) >= 0 &&
            descriptor_write(appender->descriptor, bytes) &&
            fdatasync(appender->descriptor) == 0) ||
           FAIL(error, "%s: cannot write it: %s", appender->path, strerror(errno));
}

static bool write_postscript(StoreAppender *appender, uint64_t from, Additions additions,
                             Error *error)
{
    uint64_t offset = round_up(from, POSTSCRIPT_ALIGNMENT);
    Postscript postscript =
        postscript_make(additions, store_head(appender->kind), offset + sizeof postscript);
    return write_at(appender, offset, (Bytes){(const uint8_t *)&postscript, sizeof postscript},
                    error);
}

/* The old postscript is first repeated beyond the new value, so that the file always ends in one.
 */
bool store_appender_add(StoreAppender *appender, Bytes content, Extent *place, Error *error)
{
    *place = (Extent){round_up(appender->size, SEGMENT_ALIGNMENT), content.size};
    return write_postscript(appender, place->offset + place->size, appender->standing, error) &&
           write_at(appender, place->offset, content, error);
}

bool store_appender_commit(StoreAppender *appender, Bytes directory, uint64_t *file_size,
                           Error *error)
{
    Additions additions = {appender->standing.lmdb_size,
                           .directory_checksum = hash_bytes(directory.data, directory.size, 0)};
    if (appender->size > appender->committed_size) {
        if (!store_appender_add(appender, directory, &additions.directory, error) ||
            !write_postscript(appender, appender->size, additions, error))
            return false;
        appender->standing = additions;
    }
    *file_size = appender->committed_size = appender->size;
    return true;
}

void store_appender_end(StoreAppender *appender)
{
    if (!appender->kind)
        return;
    /* If this fails, the last postscript still names what was committed. */
    if (appender->size > appender->committed_size)
        (void)!ftruncate(appender->descriptor, (off_t)appender->committed_size);
    close(appender->descriptor);
    *appender = (StoreAppender){0};
}
