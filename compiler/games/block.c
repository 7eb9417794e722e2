#include "compiler/games/block.h"

#include <libdeflate.h>
#include <string.h>

#include "runtime/base/map.h"
#include "runtime/base/parallel.h"

void block_add(BlockBuilder *builder, const StoredGame *game, Bytes sgf)
{
    Buffer *bundle = &builder->bundles[builder->game_count++ / BUNDLE_GAMES];
    GameEntry entry = game->entry;
    GameDetails details = game->details;
    entry.first_event = (uint32_t)(builder->events.size / sizeof(GameEvent));
    entry.event_count = (uint32_t)game->events.count;
    details.texts = (uint32_t)builder->texts.size;
    details.record_offset = (uint32_t)bundle->size;
    builder->size = game->size;
    buffer_add(&builder->entries, &entry, sizeof entry);
    buffer_add(&builder->details, &details, sizeof details);
    for (int i = 0; i < GAME_TEXTS; i++)
        buffer_add(&builder->texts, game->texts[i], strlen(game->texts[i]) + 1);
    buffer_add(&builder->events, game->events.items, game->events.count * sizeof(GameEvent));
    buffer_add(bundle, sgf.data, sgf.size);
    builder->bytes +=
        sgf.size + game->events.count * sizeof(GameEvent) + builder->texts.size - details.texts;
}

typedef struct {
    const BlockBuilder *builder;
    uint8_t *times;
    Buffer compressed[BLOCK_GAMES / BUNDLE_GAMES];
} Finishing;

/* `times` is the game's column. */
static void note_times(GameEvents events, BoardSize size, uint8_t *times, size_t stride)
{
    int moves = 0;
    for (size_t i = 0; i < events.count; i++) {
        GameEvent event = events.items[i];
        moves += (event & EVENT_MOVE) && moves < NEVER;
        if (event_point(event, size) == PASS)
            continue;
        int x = event_x(event);
        int y = event_y(event);
        bool removal = event & EVENT_REMOVAL;
        uint8_t *first = &times[stride * times_row(size, (Plane)event_color(event), x, y)];
        times[stride * times_row(size, PLANE_FILLED, x, y)] = (uint8_t)(removal ? NEVER : moves);
        if (!removal && *first == NEVER)
            *first = (uint8_t)MIN(moves, NEVER - 1);
    }
}

/* A zlib stream, which libdeflate writes about twice as fast as zlib does. */
static bool compress_bundle(const Buffer *bundle, Buffer *out)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    size_t most = libdeflate_zlib_compress_bound(compressor, bundle->size), size = 0;
    void *room = buffer_extend(out, most);
    if (compressor && room && !bundle->failed)
        size = libdeflate_zlib_compress(compressor, buffer_text(bundle), bundle->size, room, most);
    libdeflate_free_compressor(compressor);
    buffer_truncate(out, size);
    return size > 0;
}

static bool finish_bundle(void *context, size_t index, int thread)
{
    (void)thread;
    Finishing *finishing = context;
    const BlockBuilder *builder = finishing->builder;
    const GameEntry *entries = (const GameEntry *)builder->entries.data;
    const GameEvent *events = (const GameEvent *)buffer_text(&builder->events);
    for (size_t game = index * BUNDLE_GAMES;
         game < MIN(builder->game_count, (index + 1) * BUNDLE_GAMES); game++)
        note_times((GameEvents){events + entries[game].first_event, entries[game].event_count},
                   builder->size, finishing->times + game, block_stride(builder->game_count));

    return compress_bundle(&builder->bundles[index], &finishing->compressed[index]);
}

static void begin_section(Buffer *content, BlockInfo *info, Section section, const Buffer *bytes)
{
    if (section)
        info->sections[section - 1].size = content->size - info->sections[section - 1].offset;
    buffer_align(content, SEGMENT_ALIGNMENT);
    info->sections[section].offset = content->size;
    if (bytes) {
        buffer_add(content, bytes->data, bytes->size);
        content->failed |= bytes->failed;
    }
}

static void add_records(const Finishing *finishing, size_t bundles, Buffer *content,
                        BlockInfo *info)
{
    begin_section(content, info, SECTION_BUNDLES, NULL);
    Bundle bundle = {0};
    for (size_t i = 0; i < bundles; i++) {
        bundle = (Bundle){bundle.offset + bundle.size, (uint32_t)finishing->compressed[i].size,
                          (uint32_t)finishing->builder->bundles[i].size};
        buffer_add(content, &bundle, sizeof bundle);
    }
    begin_section(content, info, SECTION_RECORDS, NULL);
    for (size_t i = 0; i < bundles; i++)
        buffer_add(content, finishing->compressed[i].data, finishing->compressed[i].size);
    info->sections[SECTION_RECORDS].size = content->size - info->sections[SECTION_RECORDS].offset;
}

bool block_finish(const BlockBuilder *builder, int threads, Buffer *content, BlockInfo *info)
{
    BoardSize size = builder->size;
    *info = (BlockInfo){.width = (uint32_t)size.width,
                        .height = (uint32_t)size.height,
                        .game_count = (uint32_t)builder->game_count};
    begin_section(content, info, SECTION_ENTRIES, &builder->entries);
    begin_section(content, info, SECTION_DETAILS, &builder->details);
    begin_section(content, info, SECTION_TEXTS, &builder->texts);
    begin_section(content, info, SECTION_EVENTS, &builder->events);
    buffer_extend(content, EVENT_PADDING * sizeof(GameEvent));
    begin_section(content, info, SECTION_TIMES, NULL);
    size_t times_size = times_row(size, PLANES, 0, 0) * block_stride(builder->game_count);
    Finishing finishing = {builder, buffer_extend(content, times_size), {{0}}};
    if (!finishing.times)
        return false;
    memset(finishing.times, NEVER, times_size);
    size_t bundles = round_up(builder->game_count, BUNDLE_GAMES) / BUNDLE_GAMES;
    bool ok = parallel_run(bundles, threads, finish_bundle, &finishing);
    add_records(&finishing, bundles, content, info);
    for (size_t i = 0; i < bundles; i++)
        buffer_free(&finishing.compressed[i]);
    info->extent.size = content->size;
    info->checksum = hash_bytes(content->data, content->size, 0);
    return ok && !content->failed;
}

void block_builder_clear(BlockBuilder *builder)
{
    buffer_free(&builder->entries);
    buffer_free(&builder->details);
    buffer_free(&builder->texts);
    buffer_free(&builder->events);
    for (size_t i = 0; i < COUNT_OF(builder->bundles); i++)
        buffer_free(&builder->bundles[i]);
    builder->game_count = builder->bytes = 0;
}
