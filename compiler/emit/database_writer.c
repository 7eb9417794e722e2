#include "compiler/emit/database_writer.h"

#include <string.h>
#include <zlib.h>

#include "compiler/emit/store_writer.h"
#include "runtime/base/map.h"
#include "runtime/db/patterns.h"

enum { LEAST_PACKED_SIZE = 1 << 20, PACKING_LEVEL = 3 };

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

/* Ranking and reading have tables of their own for mined and derived patterns, so the patterns
 * themselves are read only to list, name or match them. */
static bool is_worth_packing(const SegmentInfo *segment)
{
    return (segment->kind == SEGMENT_PATTERNS || segment->kind == SEGMENT_AUTOMATON) &&
           (strcmp(segment->name, MINED_SEGMENT) == 0 ||
            strcmp(segment->name, DERIVED_SEGMENT) == 0) &&
           segment->size >= LEAST_PACKED_SIZE && segment->size <= UINT32_MAX;
}

static bool write_segment(StoreWriter *writer, SegmentInfo *segment, Bytes content, Error *error)
{
    uint8_t *packed = NULL;
    if (is_worth_packing(segment)) {
        uLongf size = compressBound(content.size);
        packed = malloc(size);
        if (!packed ||
            compress2(packed, &size, content.data, content.size, PACKING_LEVEL) != Z_OK) {
            free(packed);
            return FAIL_MEMORY(error);
        }
        segment->unpacked_size = (uint32_t)content.size;
        segment->size = size;
        content = (Bytes){packed, size};
    }
    segment->checksum = hash_bytes(content.data, content.size, 0);
    bool ok = store_writer_add(writer, segment_key(segment).text, content, error);
    free(packed);
    return ok;
}

bool database_write(const char *path, const SegmentImage *segments, size_t count, size_t *file_size,
                    Error *error)
{
    SegmentInfo directory[MOST_SEGMENTS];
    if (!segments_describe(directory, segments, count, path, error))
        return false;
    StoreWriter writer;
    bool ok = store_writer_begin(&writer, &PATTERN_STORE, path, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = write_segment(&writer, &directory[i], segments[i].content, error);
    uint64_t size = 0;
    ok = ok && store_writer_commit(&writer,
                                   (Bytes){(const uint8_t *)directory, count * sizeof *directory},
                                   &size, error);
    store_writer_end(&writer);
    if (file_size)
        *file_size = (size_t)size;
    return ok;
}
