/* Builds a game database, adds to one, or merges several. */
#ifndef COMPILER_GAMES_INDEX_H
#define COMPILER_GAMES_INDEX_H

#include "runtime/base/error.h"
#include "runtime/base/parallel.h"

typedef struct {
    const char *const *paths; /* records, folders, archives and other game databases */
    size_t path_count;
    const char *output;
    int threads;
    const Warnings *warnings;
    const Progress *progress;
    bool afresh;          /* the output keeps only the games that come again */
    const char *encoding; /* of the records, if the user named one */
} IndexRequest;

typedef struct {
    size_t games; /* in the database now */
    size_t added;
    size_t duplicates, with_illegal_moves; /* among those added */
    size_t known;                          /* left out because an earlier run added them */
    size_t bad_records;
    uint64_t file_size;
} IndexReport;

/* After a failure or a kill, the database is as it was. */
bool games_index(const IndexRequest *request, IndexReport *report, Error *error);

#endif
