#include "compiler/games/index.h"

#include <string.h>
#include <sys/stat.h>

#include "compiler/games/block.h"
#include "compiler/games/pack.h"
#include "compiler/games/writer.h"
#include "runtime/base/map.h"
#include "runtime/record/collection.h"

/* Games wait in memory for their blocks to fill, up to this much. */
enum { MOST_WAITING_BYTES = 64 << 20 };

typedef struct {
    const IndexRequest *request;
    IndexReport *report;
    GamesWriter writer;
    VECTOR(BlockBuilder) builders; /* one a board size */
    size_t waiting_bytes;
    Map signatures;
    Map earlier; /* how often each identity was stored before this run, and has not come again */
} Indexer;

static bool write_block(Indexer *indexer, BlockBuilder *builder, Error *error)
{
    if (!builder->game_count)
        return true;
    Buffer content = {0};
    BlockInfo info;
    bool ok = block_finish(builder, indexer->request->threads, &content, &info)
                  ? games_writer_add(&indexer->writer, info, content.data, error)
                  : FAIL_MEMORY(error);
    indexer->waiting_bytes -= builder->bytes;
    block_builder_clear(builder);
    buffer_free(&content);
    return ok;
}

static bool write_all_blocks(Indexer *indexer, Error *error)
{
    for (size_t i = 0; i < indexer->builders.count; i++)
        if (!write_block(indexer, &indexer->builders.items[i], error))
            return false;
    return true;
}

static BlockBuilder *builder_for(Indexer *indexer, BoardSize size)
{
    for (size_t i = 0; i < indexer->builders.count; i++)
        if (memcmp(&indexer->builders.items[i].size, &size, sizeof size) == 0)
            return &indexer->builders.items[i];
    return VECTOR_PUSH(&indexer->builders, (BlockBuilder){.size = size})
               ? &indexer->builders.items[indexer->builders.count - 1]
               : NULL;
}

static bool store_game(Indexer *indexer, const PackedGame *packed, Error *error)
{
    BlockBuilder *builder = builder_for(indexer, packed->game.size);
    if (!builder)
        return FAIL_MEMORY(error);
    size_t before = builder->bytes;
    block_add(builder, &packed->game, packed->sgf);
    indexer->waiting_bytes += builder->bytes - before;
    if (indexer->waiting_bytes > MOST_WAITING_BYTES)
        return write_all_blocks(indexer, error);
    return builder->game_count < BLOCK_GAMES || write_block(indexer, builder, error);
}

static bool add_game(Indexer *indexer, const PackedGame *game, Error *error)
{
    IndexReport *report = indexer->report;
    uint32_t *earlier = map_find(&indexer->earlier, game->game.details.identity);
    bool is_known = earlier && *earlier;
    if (is_known) {
        --*earlier;
        report->known++;
        if (!indexer->request->afresh)
            return true;
    }
    uint32_t *seen = map_put(&indexer->signatures, game->game.details.signature, 0);
    if (!seen)
        return FAIL_MEMORY(error);
    PackedGame flagged = *game;
    flagged.game.entry.flags = *seen ? GAME_IS_DUPLICATE : 0;
    report->duplicates += *seen;
    report->with_illegal_moves += game->has_illegal_move;
    report->added += !is_known;
    report->games++;
    *seen = 1;
    return store_game(indexer, &flagged, error);
}

typedef bool GameTaker(Indexer *indexer, const PackedGame *game, Error *error);

static bool take_each_game(Indexer *indexer, const Games *games, const GameBlock *block,
                           GameTaker *take, Error *error)
{
    RecordCache cache = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < block->game_count; i++) {
        PackedGame packed = {.game = block_game(block, i)};
        ok = games_sgf(games, block->first_game + i, &cache, &packed.sgf, error) &&
             take(indexer, &packed, error);
    }
    buffer_free(&cache.bundle);
    return ok;
}

/* A full block is copied as it is. The games of the others make room for those to come. */
static bool keep_block(Indexer *indexer, const Games *games, const GameBlock *block, Error *error)
{
    for (size_t i = 0; i < block->game_count; i++) {
        GameDetails details = *block_details(block, i);
        uint32_t *count = map_put(&indexer->earlier, details.identity, 0);
        if (!count || !map_put(&indexer->signatures, details.signature, !indexer->request->afresh))
            return FAIL_MEMORY(error);
        ++*count;
    }
    if (indexer->request->afresh)
        return true;
    indexer->report->games += block->game_count;
    if (indexer->writer.appends)
        return true;
    return block->game_count == BLOCK_GAMES
               ? games_writer_add(&indexer->writer, *block->info, block->content, error)
               : take_each_game(indexer, games, block, store_game, error);
}

static bool read_database(Indexer *indexer, const char *path, bool own, Error *error)
{
    Games *games = games_open(path, error);
    bool ok = games && (!own || games_writer_begin(&indexer->writer,
                                                   indexer->request->afresh ? NULL : games, error));
    bool is_copied = !own || !indexer->writer.appends;
    for (size_t i = 0; ok && i < games->block_count; i++) {
        const GameBlock *block = &games->blocks[i];
        ok = (progress_report(indexer->request->progress, own ? "Keeping games" : "Merging games",
                              block->first_game, games->game_count) ||
              FAIL(error, "stopped")) &&
             (!is_copied || games_check_block(games, block, error)) &&
             (own ? keep_block(indexer, games, block, error)
                  : take_each_game(indexer, games, block, add_game, error));
    }
    games_close(games);
    return ok;
}

static bool pack_visited(void *context, const GameVisit *game, Error *error)
{
    (void)context;
    return game_pack(game->record, game->warnings, game->result, error);
}

static bool add_packed(void *context, Bytes packed, Error *error)
{
    PackedGame game = game_unpack(packed);
    return add_game(context, &game, error);
}

static bool read_inputs(Indexer *indexer, Error *error)
{
    const IndexRequest *request = indexer->request;
    VECTOR(const char *) records = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < request->path_count; i++) {
        const char *path = request->paths[i];
        ok = is_games_file(path) ? read_database(indexer, path, false, error)
                                 : VECTOR_PUSH(&records, path) || FAIL_MEMORY(error);
    }
    CollectionWalk walk = {pack_visited,
                           add_packed,
                           indexer,
                           request->threads,
                           .encoding = request->encoding,
                           .warnings = request->warnings,
                           .progress = request->progress};
    ok = ok && collection_walk(&walk, records.items, records.count, error);
    indexer->report->bad_records = walk.bad_records;
    VECTOR_FREE(&records);
    return ok;
}

/* An empty file, such as mktemp leaves, is no database to add to. */
static bool has_content(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && (file.st_size > 0 || !S_ISREG(file.st_mode));
}

bool games_index(const IndexRequest *request, IndexReport *report, Error *error)
{
    const char *output = request->output;
    *report = (IndexReport){0};
    if (has_content(output) && !is_games_file(output))
        return FAIL(error, "%s: it is not a Katachi game database, so it was left as it is",
                    output);
    Indexer indexer = {.request = request, .report = report};
    bool ok = games_writer_lock(&indexer.writer, output, request->warnings, error) &&
              (has_content(output) ? read_database(&indexer, output, true, error)
                                   : games_writer_begin(&indexer.writer, NULL, error)) &&
              read_inputs(&indexer, error);
    if (ok && !report->added && !report->known)
        ok = FAIL(error, "%s%s: no readable game record was found", request->paths[0],
                  request->path_count > 1 ? " and the others" : "");
    ok = ok && write_all_blocks(&indexer, error) &&
         games_writer_commit(&indexer.writer, &report->file_size, error);
    games_writer_end(&indexer.writer);
    for (size_t i = 0; i < indexer.builders.count; i++)
        block_builder_clear(&indexer.builders.items[i]);
    VECTOR_FREE(&indexer.builders);
    map_free(&indexer.signatures);
    map_free(&indexer.earlier);
    return ok;
}
