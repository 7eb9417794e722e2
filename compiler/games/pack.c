#include "compiler/games/pack.h"

#include <string.h>

#include "runtime/base/map.h"
#include "runtime/record/formats/sgf.h"
#include "runtime/record/game_info.h"
#include "runtime/record/replay.h"

/* Two records of one game often part ways near the end, but two games never agree this long. */
enum { SIGNATURE_MOVES = 100 };
/* A few bytes of SGF can set a whole board up, again and again. */
enum { MOST_EVENTS = 100 * 1000 };

/* Followed by the events, the texts and the SGF. */
typedef struct {
    BoardSize size;
    GameEntry entry;
    GameDetails details;
    bool has_illegal_move;
} PackHeader;

static void add_event(Buffer *out, GameEvent event)
{
    buffer_add(out, &event, sizeof event);
}

/* Adds what turns `stones` into the board's, and brings them up to date. */
static void add_changes(Buffer *out, PointSet stones[3], const Board *board)
{
    for (int adding = 0; adding <= 1; adding++) {
        for (Color color = BLACK; color <= WHITE; color++) {
            PointSet changed = adding ? board->points[color] : stones[color];
            set_subtract(&changed, adding ? &stones[color] : &board->points[color]);
            FOR_EACH_IN_SET (point, &changed)
                add_event(out, event_make(color, point, adding ? 0 : EVENT_REMOVAL));
        }
    }
    memcpy(stones, board->points, sizeof board->points);
}

static bool add_events(Replay *replay, Buffer *out, Error *error)
{
    const Board *board = replay->board;
    PointSet stones[3] = {0};
    add_changes(out, stones, board);
    while (replay->next) {
        if (out->size > sizeof(PackHeader) + MOST_EVENTS * sizeof(GameEvent)) {
            warnings_add(replay->warnings,
                         "%s: past the limit of %d stones played, set up or captured; only %d "
                         "moves can be searched",
                         replay->record->name, MOST_EVENTS, board->state.move_number);
            break;
        }
        Move move = replay_next(replay);
        int captured = board->state.captures[BLACK] + board->state.captures[WHITE];
        if (!replay_step(replay, error))
            return false;
        if (replay->legality == MOVE_OFF_BOARD || replay->legality == MOVE_OCCUPIED)
            move.point = PASS;
        add_event(out, event_make(move.color, move.point, EVENT_MOVE));
        if (move.point != PASS)
            set_add(&stones[move.color], move.point);
        if (replay->was_set_up ||
            captured != board->state.captures[BLACK] + board->state.captures[WHITE])
            add_changes(out, stones, board);
    }
    return true;
}

/* A sum, so that the order in which stones are set up or captured does not count. */
static uint64_t signature_of(GameEvents events, BoardSize size)
{
    uint64_t least = UINT64_MAX;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        uint64_t sum = scramble((uint64_t)size.width * (uint64_t)size.height);
        uint64_t moves = 0;
        for (size_t i = 0; i < events.count; i++) {
            GameEvent event = events.items[i];
            if ((event & EVENT_MOVE) && ++moves > SIGNATURE_MOVES)
                break;
            Point point = point_orient(size, event_point(event, size), orientation);
            if (point != PASS)
                sum += scramble(moves << 32 | (uint64_t)point << 16 |
                                (event & ~(unsigned)EVENT_PLACE));
        }
        least = MIN(least, sum);
    }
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
    bool ok = replay_begin(&replay, record, warnings, error) && add_events(&replay, out, error);
    header.details.moves = ok ? (uint32_t)replay.board->state.move_number : 0;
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
