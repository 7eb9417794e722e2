#include "compiler/emit/database_writer.h"

#include "compiler/emit/store_writer.h"
#include "runtime/base/map.h"

bool database_may_replace(const char *path, const char *const *sources, size_t count, Error *error)
{
    if (path_ends_with(path, ".pat") || path_ends_with(path, ".sgf"))
        return FAIL(error, "%s: that is the name of a source, not of a database to write", path);
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return true;
    const StoreKind *kind = store_kind_at(path);
    bool disposable = kind == &PATTERN_STORE || !file.st_size || path_ends_with(path, ".kdb");
    const char *what = kind == &GAME_STORE ? "a game database"
                       : disposable        ? NULL
                                           : "not a pattern database";
    for (size_t i = 0; i < count; i++) {
        struct stat source;
        if (stat(sources[i], &source) == 0 && same_file(&source, &file))
            what = "one of the sources";
    }
    return !what ||
           FAIL(error, "%s: it is %s, so it was left as it is; choose another name", path, what);
}

bool database_write(const char *path, const SegmentImage *segments, size_t count, size_t *file_size,
                    Error *error)
{
    SegmentInfo directory[MOST_SEGMENTS];
    if (!segments_describe(directory, segments, count, path, error))
        return false;
    StoreWriter writer;
    bool ok = store_writer_begin(&writer, &PATTERN_STORE, path, error);
    for (size_t i = 0; ok && i < count; i++) {
        Bytes content = segments[i].content;
        directory[i].checksum = hash_bytes(content.data, content.size, 0);
        ok = store_writer_add(&writer, segment_key(&directory[i]).text, content, error);
    }
    uint64_t size = 0;
    ok = ok && store_writer_commit(&writer,
                                   (Bytes){(const uint8_t *)directory, count * sizeof *directory},
                                   &size, error);
    store_writer_end(&writer);
    if (file_size)
        *file_size = (size_t)size;
    return ok;
}
