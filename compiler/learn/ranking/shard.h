/* A harvest in parts, each of which a process of its own may make. */
#ifndef COMPILER_LEARN_RANKING_SHARD_H
#define COMPILER_LEARN_RANKING_SHARD_H

#include "compiler/learn/ranking/harvest.h"

typedef struct {
    uint32_t number, count; /* the first is number 1 */
} ShardPlace;

enum { MOST_SHARDS = 10000 };

/* Harvests one part of the games into a file, with the threads and progress of their source. */
bool shard_write(const char *path, GameSpan games, ShardPlace place, const CorpusSource *source,
                 Error *error);

/* Gives what harvest_games would. It is an error unless these are all the shards of these games. */
bool shards_merge(const char *const *paths, size_t count, GameSpan games, Harvest *harvest,
                  Error *error);

#endif
