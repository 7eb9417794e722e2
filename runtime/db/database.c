#include "runtime/db/database.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "runtime/base/map.h"

struct Database {
    char *path;
    atomic_int sharers; /* besides its first owner */
    Store store;        /* closed, where there is no file */
    size_t segment_count;
    SegmentInfo segments[MOST_SEGMENTS];
    const uint8_t *contents[MOST_SEGMENTS];
    void *copies[MOST_SEGMENTS]; /* the contents, where there is no file */
    void *_Atomic unpacked[MOST_SEGMENTS];
    atomic_bool checked[MOST_SEGMENTS];
};

SegmentKey segment_key(const SegmentInfo *segment)
{
    SegmentKey key;
    snprintf(key.text, sizeof key.text, "%u/%s", segment->kind, segment->name);
    return key;
}

bool segments_describe(SegmentInfo directory[MOST_SEGMENTS], const SegmentImage *images,
                       size_t count, const char *path, Error *error)
{
    if (count > MOST_SEGMENTS)
        return FAIL(error, "%s: a database holds at most %d segments", path, MOST_SEGMENTS);
    for (size_t i = 0; i < count; i++) {
        directory[i] = (SegmentInfo){
            .kind = images[i].kind, .digest = images[i].digest, .size = images[i].content.size};
        strncpy(directory[i].name, images[i].name, SEGMENT_NAME_SIZE - 1);
    }
    return true;
}

static void destroy(Database *database)
{
    if (!database)
        return;
    store_close(&database->store);
    for (size_t i = 0; i < MOST_SEGMENTS; i++) {
        free(database->copies[i]);
        free(database->unpacked[i]);
    }
    free(database->path);
    free(database);
}

static bool find_segments(Database *database, Error *error)
{
    Bytes directory = database->store.directory;
    if (directory.size > sizeof database->segments)
        return store_damaged(&PATTERN_STORE, database->path, "its directory is wrong", error);
    memcpy(database->segments, directory.data, directory.size);
    database->segment_count = directory.size / sizeof(SegmentInfo);
    for (size_t i = 0; i < database->segment_count; i++) {
        SegmentInfo *segment = &database->segments[i];
        segment->name[SEGMENT_NAME_SIZE - 1] = '\0';
        if (!store_get(&database->store, segment_key(segment).text,
                       (Extent){segment->offset, segment->size}, &database->contents[i],
                       database->path, error))
            return false;
    }
    return true;
}

Database *database_open(const char *path, StoreAccess access, Error *error)
{
    Database *database = calloc(1, sizeof *database);
    if (((database && (database->path = strdup(path))) || FAIL_MEMORY(error)) &&
        store_open(&database->store, &PATTERN_STORE, path, access, error) &&
        find_segments(database, error))
        return database;
    destroy(database);
    return NULL;
}

Database *database_from_images(const char *name, const SegmentImage *images, size_t count,
                               Error *error)
{
    Database *database = calloc(1, sizeof *database);
    bool ok = (database && (database->path = strdup(name))) || FAIL_MEMORY(error);
    ok = ok && segments_describe(database->segments, images, count, name, error);
    for (size_t i = 0; ok && i < count; i++) {
        Bytes content = images[i].content;
        void *copy =
            aligned_alloc(SEGMENT_ALIGNMENT, round_up(content.size + 1, SEGMENT_ALIGNMENT));
        if (copy && content.size)
            memcpy(copy, content.data, content.size);
        database->contents[i] = database->copies[i] = copy;
        database->checked[i] = true;
        database->segment_count++;
        ok = copy || FAIL_MEMORY(error);
    }
    if (ok)
        return database;
    destroy(database);
    return NULL;
}

Database *database_share(Database *database)
{
    if (database)
        database->sharers++;
    return database;
}

void database_close(Database *database)
{
    if (database && database->sharers-- == 0)
        destroy(database);
}

const char *database_path(const Database *database)
{
    return database->path;
}

bool database_is_at(const Database *database, const char *path)
{
    struct stat other;
    return stat(path, &other) == 0 && same_file(&other, &database->store.file);
}

bool database_was_replaced(const Database *database)
{
    struct stat now;
    return database->store.kind && stat(database->path, &now) == 0 &&
           !same_file(&now, &database->store.file);
}

size_t database_segment_count(const Database *database)
{
    return database->segment_count;
}

const SegmentInfo *database_segment(const Database *database, size_t index)
{
    return &database->segments[index];
}

const SegmentInfo *database_find(const Database *database, SegmentKind kind, const char *name)
{
    for (size_t i = 0; i < database->segment_count; i++) {
        const SegmentInfo *segment = &database->segments[i];
        if (segment->kind == kind && strcmp(segment->name, name) == 0)
            return segment;
    }
    return NULL;
}

/* Two threads may both do the work, and then the first to finish is kept. */
static bool unpack(Database *database, size_t index, Error *error)
{
    enum { DEFLATE_BEST_RATIO = 1032 };
    const SegmentInfo *segment = &database->segments[index];
    uLongf size = segment->unpacked_size;
    if (size / DEFLATE_BEST_RATIO > segment->size)
        return database_damaged(database, segment, error);
    void *content = aligned_alloc(SEGMENT_ALIGNMENT, round_up(size, SEGMENT_ALIGNMENT));
    int status = content ? uncompress(content, &size, database->contents[index], segment->size)
                         : Z_MEM_ERROR;
    bool ok = status == Z_OK && size == segment->unpacked_size;
    void *none = NULL;
    if (!ok || !atomic_compare_exchange_strong(&database->unpacked[index], &none, content))
        free(content);
    return ok || (status == Z_MEM_ERROR ? FAIL_MEMORY(error)
                                        : database_damaged(database, segment, error));
}

bool database_read(Database *database, const SegmentInfo *segment, Bytes *content, Error *error)
{
    size_t index = (size_t)(segment - database->segments);
    *content = (Bytes){database->contents[index], (size_t)segment->size};
    if (!database->checked[index] &&
        hash_bytes(content->data, content->size, 0) != segment->checksum)
        return FAIL(error,
                    "%s: the database is damaged: the checksum of its '%s' segment is "
                    "wrong; " COMPILE_AGAIN,
                    database->path, segment->name);
    database->checked[index] = true;
    if (!segment->unpacked_size)
        return true;
    if (!database->unpacked[index] && !unpack(database, index, error))
        return false;
    *content = (Bytes){database->unpacked[index], segment->unpacked_size};
    return true;
}

bool database_damaged(const Database *database, const SegmentInfo *segment, Error *error)
{
    return FAIL(error, "%s: the database is damaged: its '%s' segment is malformed; " COMPILE_AGAIN,
                database->path, segment->name);
}
