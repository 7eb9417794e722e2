/* A compiled database: one LMDB file of named segments (docs/internals/formats.md).
 * It never changes once open, so threads may share it. */
#ifndef RUNTIME_DB_DATABASE_H
#define RUNTIME_DB_DATABASE_H

#include "runtime/db/store/store.h"

/* These numbers are stored in files: add to them, and never reuse one. */
typedef enum {
    SEGMENT_PATTERNS = 1,  /* names, diagrams, conditions and moves */
    SEGMENT_AUTOMATON = 2, /* finds the diagrams of the SEGMENT_PATTERNS of the same name */
    SEGMENT_JOSEKI = 3,
    SEGMENT_WEIGHTS = 4,
    SEGMENT_PLAYOUT = 5,
    SEGMENT_SHAPES = 6, /* the mined shapes again, for ranking */
    SEGMENT_MOVE_AUTOMATON =
        7,              /* the library's diagrams again, anchored on their `*`, for ranking */
    SEGMENT_SPACES = 8, /* the derived patterns again, for the life-and-death reader */
    SEGMENT_SOURCES =
        9, /* of the standard library: for each file, its name and text, each with a NUL */
    SEGMENT_OVERRIDES = 10,    /* of other databases' patterns: the two names, each with a NUL */
    SEGMENT_JOSEKI_LINES = 11, /* the written lines of joseki, as sources of patterns */
} SegmentKind;

#define SOURCES_SEGMENT "sources"

enum { SEGMENT_NAME_SIZE = 32, MOST_SEGMENTS = 48 };

/* A row of the directory. */
typedef struct {
    char name[SEGMENT_NAME_SIZE];
    uint32_t kind;
    uint32_t unpacked_size;  /* if what is stored is a zlib stream, and otherwise 0 */
    uint64_t digest;         /* of what it was built from, so that a later compile can reuse it */
    uint64_t offset;         /* in a file of format version 1, and otherwise 0 */
    uint64_t size, checksum; /* of what is stored */
} SegmentInfo;

/* A segment that is not in a file. */
typedef struct {
    SegmentKind kind;
    const char *name;
    uint64_t digest;
    Bytes content;
} SegmentImage;

/* A segment's key in LMDB, such as "1/library". */
typedef struct {
    char text[SEGMENT_NAME_SIZE + 16];
} SegmentKey;

SegmentKey segment_key(const SegmentInfo *segment);

/* Fills in a directory, but for its checksums. False if the segments are too many. */
bool segments_describe(SegmentInfo directory[MOST_SEGMENTS], const SegmentImage *images,
                       size_t count, const char *path, Error *error);

typedef struct Database Database;

/* Checks all of the file but its segments' contents, before LMDB reads any of it. */
Database *database_open(const char *path, StoreAccess access, Error *error);
/* A database in memory, of copies of these segments. `name` stands for its path in messages. */
Database *database_from_images(const char *name, const SegmentImage *images, size_t count,
                               Error *error);
/* Gives the same database, which now needs one more database_close. It takes NULL. */
Database *database_share(Database *database);
void database_close(Database *database);

const char *database_path(const Database *database);
/* Whether the path names the file that is open. */
bool database_is_at(const Database *database, const char *path);
/* Whether its own path now names another file than the one that is open. */
bool database_was_replaced(const Database *database);

size_t database_segment_count(const Database *database);
const SegmentInfo *database_segment(const Database *database, size_t index);
/* NULL if there is none. */
const SegmentInfo *database_find(const Database *database, SegmentKind kind, const char *name);

/* A segment's content, aligned to SEGMENT_ALIGNMENT, until the database is closed. It lies in
 * LMDB's map unless it was packed. The first call checks its checksum, and unpacks it. */
bool database_read(Database *database, const SegmentInfo *segment, Bytes *content, Error *error);

/* For a reader that finds a segment malformed: says so in the usual words, and gives false. */
bool database_damaged(const Database *database, const SegmentInfo *segment, Error *error);

#endif
