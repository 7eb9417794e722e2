/* Writes a game database block by block beside its target, which stays whole until the commit. */
#ifndef COMPILER_GAMES_WRITER_H
#define COMPILER_GAMES_WRITER_H

#include "compiler/emit/store_writer.h"
#include "runtime/db/games/format.h"

typedef struct {
    int lock;
    StoreWriter store;
    VECTOR(BlockInfo) directory;
} GamesWriter;

/* Waits, saying so, until no other writer has the file. Call games_writer_end whatever this gives.
 */
bool games_writer_begin(GamesWriter *writer, const char *path, const Warnings *warnings,
                        Error *error);
bool games_writer_add(GamesWriter *writer, BlockInfo info, const void *content, Error *error);
bool games_writer_commit(GamesWriter *writer, uint64_t *file_size, Error *error);
/* Drops whatever was not committed. */
void games_writer_end(GamesWriter *writer);

#endif
