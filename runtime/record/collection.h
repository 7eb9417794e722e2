/* Walking over many games: files, folders and archives, on several threads, in a repeatable order.
 * A bad record is named in a warning and counted, and the walk goes on. */
#ifndef RUNTIME_RECORD_COLLECTION_H
#define RUNTIME_RECORD_COLLECTION_H

#include "runtime/base/buffer.h"
#include "runtime/base/parallel.h"
#include "runtime/record/archives.h"
#include "runtime/record/record.h"

/* A kind of file that holds records, and that a higher layer knows how to read. */
typedef struct {
    bool (*recognises)(const char *path);
    bool (*members)(const char *path, MemberReader *reader, void *context, Error *error);
} Container;

/* One game, for the length of one call. */
typedef struct {
    const Record *record;
    size_t file_number;       /* from 0; with game_number it is the same on any number of threads */
    int game_number;          /* within the file, from 1 */
    int thread;               /* below the walk's `threads`, for state kept by thread */
    Buffer *result;           /* empty; what is added here reaches `collect` */
    const Warnings *warnings; /* for replay_begin: these too come out in order */
} GameVisit;

typedef struct {
    /* Called on any thread, in any order. False stops the walk with this error. */
    bool (*visit)(void *context, const GameVisit *game, Error *error);
    /* Optional. Called on the caller's thread in the order of the games, while no visit runs, with
     * each result that is not empty, aligned to 8 bytes. False stops the walk with this error. */
    bool (*collect)(void *context, Bytes result, Error *error);
    void *context;
    int threads;       /* 0 is 1 */
    size_t most_files; /* stops after so many, for a sample; 0 is all */
    const Warnings *warnings;
    const Progress *progress;
    const Container *container; /* optional; read only where it is named, not in a folder */
    const char *encoding;       /* of the records, if the user named one */

    /* Filled in by the walk. */
    size_t games, bad_records;
} CollectionWalk;

/* Files inside folders and archives that are not game records, and are not named like one, are
 * passed over. False if a path does not exist, a callback fails, or `progress` asks to stop. */
bool collection_walk(CollectionWalk *walk, const char *const *paths, size_t path_count,
                     Error *error);

/* Whether the path is a folder, an archive or that kind of container. */
bool is_collection(const char *path, const Container *container);

/* Whether a file that was found in a folder is one that a walk would take for a record. */
bool is_record_file(const char *path);

#endif
