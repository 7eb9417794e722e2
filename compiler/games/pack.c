#include "compiler/games/pack.h"

#include <string.h>

#include "compiler/games/events.h"
#include "runtime/base/map.h"
#include "runtime/record/formats/sgf.h"
#include "runtime/record/game_info.h"

/* Two records of one game often part ways near the end, but two games never agree this long. */
enum { SIGNATURE_MOVES = 100 };

/* Followed by the events, the texts and the SGF. */
typedef struct {
    BoardSize size;
    GameEntry entry;
    GameDetails details;
    bool has_illegal_move;
} PackHeader;

/* A sum, so that the order in which stones are set up or captured does not count. */
static uint64_t signature_of(GameEvents events, BoardSize size)
{
    uint64_t sums[ORIENTATIONS] = {0}, moves = 0;
    for (size_t i = 0; i < events.count; i++) {
        GameEvent event = events.items[i];
        if ((event & EVENT_MOVE) && ++moves > SIGNATURE_MOVES)
            break;
        Point point = event_point(event, size);
        if (point == PASS)
            continue;
        uint64_t rest = moves << 32 | (event & ~(unsigned)EVENT_PLACE);
#pragma GCC unroll 8
        for (int turn = 0; turn < ORIENTATIONS; turn++)
            sums[turn] += scramble(rest | (uint64_t)point_orient(size, point, turn) << 16);
    }
    uint64_t least = UINT64_MAX, area = scramble((uint64_t)size.width * (uint64_t)size.height);
    for (int turn = 0; turn < ORIENTATIONS; turn++)
        least = MIN(least, area + sums[turn]);
    return least;
}

static void add_texts(const Record *record, const GameInfo *info, Buffer *out)
{
    const char *texts[GAME_TEXTS] = {
        [TEXT_NAME] = record->name,
        [TEXT_BLACK] = info->players[BLACK],
        [TEXT_WHITE] = info->players[WHITE],
        [TEXT_EVENT] = info->event ? info->event : info->title,
        [TEXT_DATE] = info->date,
        [TEXT_RESULT] = info->result,
    };
    for (int i = 0; i < GAME_TEXTS; i++) {
        buffer_add_text(out, texts[i] ? texts[i] : "");
        buffer_add_char(out, '\0');
    }
}

bool game_pack(const Record *record, const Warnings *warnings, Buffer *out, Error *error)
{
    GameInfo info = record_info(record);
    PackHeader header = {.size = record->size};
    header.entry = (GameEntry){.day = (uint32_t)info.day, .winner = (uint8_t)info.winner};
    buffer_extend(out, sizeof header);
    Replay replay;
    bool ok = replay_begin(&replay, record, warnings, error);
    int moves = ok ? events_of_plain_game(&replay, out) : 0;
    if (moves < 0) {
        ok = events_by_replay(&replay, out, error);
        moves = replay.board->state.move_number;
    }
    header.details.moves = (uint32_t)moves;
    header.has_illegal_move = replay.illegal_moves > 0;
    replay_end(&replay);
    size_t events_end = out->size;
    add_texts(record, &info, out);
    size_t sgf_start = out->size;
    sgf_write(record, out);
    if (!ok || out->failed)
        return ok && FAIL_MEMORY(error);

    GameEvents events = {(const GameEvent *)(out->data + sizeof header),
                         (events_end - sizeof header) / sizeof(GameEvent)};
    /* The folder is left out, since it is spelt differently from one run to the next. */
    const char *file = strrchr(record->name, '/') ? strrchr(record->name, '/') + 1 : record->name;
    header.entry.event_count = (uint32_t)events.count;
    header.details.signature = signature_of(events, record->size);
    header.details.record_size = (uint32_t)(out->size - sgf_start);
    header.details.identity =
        hash_bytes(out->data + sgf_start, out->size - sgf_start, hash_bytes(file, strlen(file), 0));
    memcpy(out->data, &header, sizeof header);
    return true;
}

PackedGame game_unpack(Bytes packed)
{
    const PackHeader *header = (const PackHeader *)packed.data;
    GameEvents events = {(const GameEvent *)(header + 1), header->entry.event_count};
    PackedGame unpacked = {
        .game = {header->size, header->entry, header->details, events, {0}},
        .has_illegal_move = header->has_illegal_move,
    };
    const char *text = (const char *)(events.items + events.count);
    for (int i = 0; i < GAME_TEXTS; i++, text += strlen(text) + 1)
        unpacked.game.texts[i] = text;
    unpacked.sgf = (Bytes){(const uint8_t *)text, header->details.record_size};
    return unpacked;
}
