/* Opening a game database, and checking its directory and its blocks. */
#include <stdio.h>
#include <string.h>

#include "runtime/base/map.h"
#include "runtime/db/games/games.h"

BlockKey block_key(size_t index)
{
    BlockKey key;
    snprintf(key.text, sizeof key.text, "%010zu", index);
    return key;
}

bool is_games_file(const char *path)
{
    return store_kind_at(path) == &GAME_STORE;
}

static bool block_is_well_formed(const BlockInfo *block)
{
    if (block->width > MAX_BOARD_SIZE || block->height > MAX_BOARD_SIZE ||
        !size_is_valid((BoardSize){(int)block->width, (int)block->height}) || !block->game_count ||
        block->game_count > BLOCK_GAMES)
        return false;
    uint64_t games = block->game_count;
    const uint64_t least[SECTION_COUNT] = {
        [SECTION_ENTRIES] = games * sizeof(GameEntry),
        [SECTION_DETAILS] = games * sizeof(GameDetails),
        [SECTION_EVENTS] = EVENT_PADDING * sizeof(GameEvent),
        [SECTION_TIMES] = block_stride(games) * PLANES * block->width * block->height,
        [SECTION_BUNDLES] = round_up(games, BUNDLE_GAMES) / BUNDLE_GAMES * sizeof(Bundle),
    };
    for (int i = 0; i < SECTION_COUNT; i++)
        if (!extent_lies_within(block->sections[i], 0, block->extent.size) ||
            block->sections[i].offset % SEGMENT_ALIGNMENT || block->sections[i].size < least[i])
            return false;
    return true;
}

static bool find_blocks(Games *games, Error *error)
{
    Bytes directory = games->store.directory;
    games->file_size = (uint64_t)games->store.file.st_size;
    games->block_count = directory.size / sizeof(BlockInfo);
    if (!(games->blocks = calloc(games->block_count + 1, sizeof *games->blocks)))
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < games->block_count; i++) {
        const BlockInfo *info = (const BlockInfo *)directory.data + i;
        if (!block_is_well_formed(info))
            return store_damaged(&GAME_STORE, games->path, "its directory is wrong", error);
        GameBlock *block = &games->blocks[i];
        *block = (GameBlock){
            info, NULL, {(int)info->width, (int)info->height}, games->game_count, info->game_count};
        games->game_count += info->game_count;
        if (!store_get(&games->store, block_key(info->key).text, info->extent, &block->content,
                       games->path, error))
            return false;
    }
    return true;
}

Games *games_open(const char *path, Error *error)
{
    Games *games = calloc(1, sizeof *games);
    if (((games && (games->path = strdup(path))) || FAIL_MEMORY(error)) &&
        store_open(&games->store, &GAME_STORE, path, STORE_MAPPED, error) &&
        find_blocks(games, error))
        return games;
    games_close(games);
    return NULL;
}

void games_close(Games *games)
{
    if (!games)
        return;
    store_close(&games->store);
    free(games->blocks);
    free(games->path);
    free(games);
}

bool games_check_block(const Games *games, const GameBlock *block, Error *error)
{
    return hash_bytes(block->content, (size_t)block->info->extent.size, 0) ==
               block->info->checksum ||
           FAIL(error,
                "%s: the game database is damaged: the checksum of games %zu to %zu is "
                "wrong; " INDEX_AGAIN,
                games->path, block->first_game + 1, block->first_game + block->game_count);
}
