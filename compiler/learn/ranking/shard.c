#include "compiler/learn/ranking/shard.h"

#include <string.h>

#include "compiler/learn/state_file.h"

enum { BLOCK_LABEL, BLOCK_MOVES, BLOCK_COUNT };
static const StateKind SHARD = {"shard", BLOCK_COUNT};

typedef struct {
    uint64_t digest; /* of all the games, not only this shard's */
    ShardPlace place;
} ShardLabel;

bool shard_write(const char *path, GameSpan games, ShardPlace place, const CorpusSource *source,
                 Error *error)
{
    size_t first = games.count * (place.number - 1) / place.count;
    size_t end = games.count * place.number / place.count;
    ShardLabel label = {games_digest(games), place};
    Harvest harvest = {0};
    bool ok = harvest_games(&harvest, (GameSpan){games.items + first, end - first}, source->threads,
                            source->progress) ||
              FAIL_MEMORY(error);
    Bytes blocks[BLOCK_COUNT] = {
        {(const uint8_t *)&label, sizeof label},
        {(const uint8_t *)harvest.items, harvest.count * sizeof(Neighbourhood)}};
    ok = ok && state_file_write(path, SHARD, blocks, error);
    VECTOR_FREE(&harvest);
    return ok;
}

typedef struct {
    uint64_t digest;
    uint32_t count; /* of shards, by the first one */
    bool seen[MOST_SHARDS + 1];
} Merging;

static bool check_label(Merging *merging, const char *path, Bytes block, Error *error)
{
    ShardLabel label = {0};
    memcpy(&label, block.data, MIN(block.size, sizeof label));
    ShardPlace place = label.place;
    if (label.digest != merging->digest || place.number > place.count || place.count > MOST_SHARDS)
        return FAIL(error,
                    "%s: the shard is of other games; give every step the same games, --seed, "
                    "--size and --games",
                    path);
    if (merging->count && place.count != merging->count)
        return FAIL(error, "%s: this is one of %u shards, and those before it are of %u", path,
                    place.count, merging->count);
    if (merging->seen[place.number])
        return FAIL(error, "%s: shard %u/%u is given twice", path, place.number, place.count);
    merging->count = place.count;
    merging->seen[place.number] = true;
    return true;
}

bool shards_merge(const char *const *paths, size_t count, GameSpan games, Harvest *harvest,
                  Error *error)
{
    Merging merging = {.digest = games_digest(games)};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        Buffer content = {0};
        Bytes blocks[BLOCK_COUNT];
        ok = state_file_read(paths[i], SHARD, &content, blocks, error) &&
             check_label(&merging, paths[i], blocks[BLOCK_LABEL], error) &&
             (harvest_merge(harvest, (const Neighbourhood *)blocks[BLOCK_MOVES].data,
                            blocks[BLOCK_MOVES].size / sizeof(Neighbourhood)) ||
              FAIL_MEMORY(error));
        buffer_free(&content);
    }
    for (uint32_t number = 1; ok && number <= merging.count; number++)
        ok = merging.seen[number] || FAIL(error, "shard %u/%u is missing", number, merging.count);
    return ok;
}
