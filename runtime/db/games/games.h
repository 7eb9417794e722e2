/* A game database, which `katachi index` writes. It never changes once open, so threads may share
 * it. Opening checks all but the blocks' contents; a damaged block cannot crash a reader. */
#ifndef RUNTIME_DB_GAMES_GAMES_H
#define RUNTIME_DB_GAMES_GAMES_H

#include "runtime/base/buffer.h"
#include "runtime/board/board.h"
#include "runtime/db/games/format.h"
#include "runtime/record/record.h"

typedef struct {
    const BlockInfo *info;
    const uint8_t *content;
    BoardSize size;
    size_t first_game, game_count;
} GameBlock;

typedef struct {
    char *path;
    GameBlock *blocks;
    size_t block_count, game_count;
    uint64_t file_size;
    Store store;
} Games;

/* Whether the file is a game database, sound or not. */
bool is_games_file(const char *path);
Games *games_open(const char *path, Error *error);
void games_close(Games *games);

/* Checks one block's content. */
bool games_check_block(const Games *games, const GameBlock *block, Error *error);

static inline Bytes block_section(const GameBlock *block, Section section)
{
    Extent extent = block->info->sections[section];
    return (Bytes){block->content + extent.offset, (size_t)extent.size};
}

typedef struct {
    const GameEvent *items; /* EVENT_PADDING more may be read */
    size_t count;
} GameEvents;

static inline const GameEntry *block_entry(const GameBlock *block, size_t index)
{
    return (const GameEntry *)block_section(block, SECTION_ENTRIES).data + index;
}

static inline const GameDetails *block_details(const GameBlock *block, size_t index)
{
    return (const GameDetails *)block_section(block, SECTION_DETAILS).data + index;
}

static inline GameEvents block_events(const GameBlock *block, size_t index)
{
    Bytes section = block_section(block, SECTION_EVENTS);
    const GameEntry *entry = block_entry(block, index);
    const GameEvent *events = (const GameEvent *)section.data;
    bool sound = (uint64_t)entry->first_event + entry->event_count + EVENT_PADDING <=
                 section.size / sizeof(GameEvent);
    return sound ? (GameEvents){events + entry->first_event, entry->event_count}
                 : (GameEvents){events, 0};
}

/* One game. It points into the database. */
typedef struct {
    BoardSize size;
    GameEntry entry;
    GameDetails details;
    GameEvents events;
    const char *texts[GAME_TEXTS]; /* "" where the record is silent */
} StoredGame;

StoredGame block_game(const GameBlock *block, size_t index);
/* Games are numbered from 0 to game_count - 1. */
const GameBlock *games_block_of(const Games *games, size_t number);
StoredGame games_game(const Games *games, size_t number);

/* Reads records, keeping the last bundle at hand. Zero it first, and free `bundle` after. */
typedef struct {
    Buffer bundle;
    const Bundle *source;
} RecordCache;

/* A game's whole record as SGF, until the cache is next used. */
bool games_sgf(const Games *games, size_t number, RecordCache *cache, Bytes *sgf, Error *error);
Record *games_record(const Games *games, size_t number, Error *error);

/* Brings a board that has seen `*done` of the events on to the position after `moves` moves, as a
 * replay of the record would. False when memory runs out. */
bool events_play(GameEvents events, size_t *done, int moves, Board *board);

#endif
