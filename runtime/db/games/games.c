#include "runtime/db/games/games.h"

#include <string.h>
#include <zlib.h>

#include "runtime/record/load.h"

/* No text shrinks more under zlib. */
enum { MOST_COMPRESSION = 1100 };

StoredGame block_game(const GameBlock *block, size_t index)
{
    StoredGame game = {
        .size = block->size,
        .entry = *block_entry(block, index),
        .details = *block_details(block, index),
        .events = block_events(block, index),
    };
    Bytes texts = block_section(block, SECTION_TEXTS);
    size_t at = game.details.texts;
    for (int i = 0; i < GAME_TEXTS; i++) {
        const uint8_t *end =
            at < texts.size ? memchr(texts.data + at, '\0', texts.size - at) : NULL;
        game.texts[i] = end ? (const char *)texts.data + at : "";
        at = end ? (size_t)(end + 1 - texts.data) : texts.size;
    }
    return game;
}

const GameBlock *games_block_of(const Games *games, size_t number)
{
    size_t low = 0;
    for (size_t high = games->block_count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(games->blocks[middle].first_game <= number ? &low : &high) = middle;
    }
    return &games->blocks[low];
}

StoredGame games_game(const Games *games, size_t number)
{
    const GameBlock *block = games_block_of(games, number);
    return block_game(block, number - block->first_game);
}

static bool unpack_bundle(const GameBlock *block, const Bundle *bundle, Buffer *out)
{
    Bytes records = block_section(block, SECTION_RECORDS);
    if ((uint64_t)bundle->offset + bundle->size > records.size ||
        bundle->full_size / MOST_COMPRESSION > bundle->size)
        return false;
    buffer_truncate(out, 0);
    uLongf size = bundle->full_size;
    Bytef *room = buffer_extend(out, size);
    return room && uncompress(room, &size, records.data + bundle->offset, bundle->size) == Z_OK;
}

bool games_sgf(const Games *games, size_t number, RecordCache *cache, Bytes *sgf, Error *error)
{
    const GameBlock *block = games_block_of(games, number);
    size_t index = number - block->first_game;
    const Bundle *bundle =
        (const Bundle *)block_section(block, SECTION_BUNDLES).data + index / BUNDLE_GAMES;
    if (cache->source != bundle)
        cache->source = unpack_bundle(block, bundle, &cache->bundle) ? bundle : NULL;
    if (cache->bundle.failed)
        return FAIL_MEMORY(error);
    GameDetails details = block_game(block, index).details;
    if (!cache->source ||
        (uint64_t)details.record_offset + details.record_size > cache->bundle.size)
        return FAIL(error, "%s: the game database is damaged: the record of game %zu is unreadable",
                    games->path, number + 1);
    *sgf = (Bytes){buffer_bytes(&cache->bundle).data + details.record_offset, details.record_size};
    return true;
}

Record *games_record(const Games *games, size_t number, Error *error)
{
    RecordCache cache = {0};
    Bytes sgf;
    Record *record =
        games_sgf(games, number, &cache, &sgf, error)
            ? record_parse(sgf, games_game(games, number).texts[TEXT_NAME], NULL, error)
            : NULL;
    buffer_free(&cache.bundle);
    return record;
}

/* Applies the run of events that set points to one colour, and stops on the last of them. */
static void set_up_run(GameEvents events, size_t *done, Board *board)
{
    enum { KIND = EVENT_MOVE | EVENT_REMOVAL | EVENT_WHITE };
    GameEvent first = events.items[*done];
    Color color = first & EVENT_REMOVAL ? EMPTY : event_color(first);
    GameEvent alike = color ? KIND : KIND & ~EVENT_WHITE;
    PointSet points = {0};
    for (; *done < events.count && !((events.items[*done] ^ first) & alike); ++*done)
        set_add(&points, event_point(events.items[*done], board->size));
    --*done;
    set_remove(&points, PASS);
    board_set_points(board, &points, color);
}

bool events_play(GameEvents events, size_t *done, int moves, Board *board)
{
    for (; *done < events.count; ++*done) {
        GameEvent event = events.items[*done];
        Point point = event_point(event, board->size);
        if (!(event & EVENT_MOVE)) {
            /* For a captured stone this finds nothing left to do. */
            set_up_run(events, done, board);
        } else if (board->state.move_number >= moves) {
            board_set_to_move(board, event_color(event));
            break;
        } else if (!board_force(board, event_color(event), board_at(board, point) ? PASS : point)) {
            return false;
        }
    }
    return true;
}
