/* Writes a game database block by block: beside its target, or at the end of a large one.
 * The target reads as it did until the commit. */
#ifndef COMPILER_GAMES_WRITER_H
#define COMPILER_GAMES_WRITER_H

#include "compiler/emit/store_appender.h"
#include "compiler/emit/store_writer.h"
#include "runtime/db/games/games.h"

typedef struct {
    int lock;
    const char *path;
    bool appends;
    StoreWriter store;
    StoreAppender appender;
    VECTOR(BlockInfo) directory;
} GamesWriter;

/* Waits, saying so, until no other writer has the file. Call games_writer_end whatever this gives.
 */
bool games_writer_lock(GamesWriter *writer, const char *path, const Warnings *warnings,
                       Error *error);
/* `kept` is the database now at the path, or NULL if none of it is to be kept. If the writer then
 * `appends`, it has all those blocks already; otherwise it starts empty. */
bool games_writer_begin(GamesWriter *writer, const Games *kept, Error *error);
bool games_writer_add(GamesWriter *writer, BlockInfo info, const void *content, Error *error);
bool games_writer_commit(GamesWriter *writer, uint64_t *file_size, Error *error);
/* Drops whatever was not committed. */
void games_writer_end(GamesWriter *writer);

#endif
