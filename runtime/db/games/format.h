/* The layout of a game database, shared by its reader and its writer (docs/internals/formats.md).
 *
 * It is a store whose values are blocks of games. */
#ifndef RUNTIME_DB_GAMES_FORMAT_H
#define RUNTIME_DB_GAMES_FORMAT_H

#include "runtime/board/point.h"
#include "runtime/db/store/store.h"

enum {
    BLOCK_GAMES = 4096,
    BUNDLE_GAMES = 32, /* records are compressed so many together */
    LANES = 64,        /* games that the filter tests at once */
};

typedef enum {
    SECTION_ENTRIES, /* a GameEntry a game */
    SECTION_DETAILS, /* a GameDetails a game */
    SECTION_TEXTS,   /* for each game, its GAME_TEXTS strings */
    SECTION_EVENTS,  /* then EVENT_PADDING more */
    SECTION_TIMES,   /* [Plane][point, row by row][game, up to the block's stride] */
    SECTION_BUNDLES, /* a Bundle for each BUNDLE_GAMES games */
    SECTION_RECORDS, /* SGF, compressed by zlib */
    SECTION_COUNT
} Section;

/* A row of the directory. A block's games have one board size. */
typedef struct {
    Extent extent; /* its offset is 0 if the block is in LMDB */
    uint64_t checksum;
    uint32_t width, height, game_count;
    uint32_t key;                   /* for block_key */
    Extent sections[SECTION_COUNT]; /* within the block, aligned to SEGMENT_ALIGNMENT */
} BlockInfo;

enum { GAME_IS_DUPLICATE = 1 };

/* What every search reads of a game. */
typedef struct {
    uint32_t first_event, event_count;
    uint32_t day; /* as GameInfo's */
    uint8_t winner, flags;
    uint16_t unused;
} GameEntry;

typedef struct {
    uint64_t identity;  /* of the record and its file's name, to know it when it is added again */
    uint64_t signature; /* of its opening in any orientation, to find duplicates */
    uint32_t texts;
    uint32_t moves;
    uint32_t record_offset, record_size; /* within its bundle */
} GameDetails;

typedef enum {
    TEXT_NAME,
    TEXT_BLACK,
    TEXT_WHITE,
    TEXT_EVENT,
    TEXT_DATE,
    TEXT_RESULT,
    GAME_TEXTS
} GameText;

typedef struct {
    uint32_t offset, size, full_size;
} Bundle;

/* The main line as changes to the board: the set-up, then each move followed by the stones that it
 * captures and any set-up before the next. So no search needs the rules of Go. */
typedef uint16_t GameEvent;

enum {
    EVENT_Y_SHIFT = 8,
    EVENT_PLACE = 0x1f1f, /* x in the low byte and y in the high; all ones for a pass */
    EVENT_WHITE = 0x20,
    EVENT_REMOVAL = 0x40,
    EVENT_MOVE = 0x8000,
    EVENT_PADDING = 16,
};

static inline GameEvent event_make(Color color, Point point, unsigned flags)
{
    unsigned place =
        point == PASS ? EVENT_PLACE : (unsigned)(point_y(point) << EVENT_Y_SHIFT | point_x(point));
    return (GameEvent)(place | (color == WHITE ? EVENT_WHITE : 0) | flags);
}

static inline int event_x(GameEvent event)
{
    return event & EVENT_PLACE & 0xff;
}

static inline int event_y(GameEvent event)
{
    return (event & EVENT_PLACE) >> EVENT_Y_SHIFT;
}

static inline Color event_color(GameEvent event)
{
    return event & EVENT_WHITE ? WHITE : BLACK;
}

/* EMPTY unless it is a move. */
static inline Color event_mover(GameEvent event)
{
    return (Color)(event_color(event) * ((event & EVENT_MOVE) != 0));
}

static inline Point event_point(GameEvent event, BoardSize size)
{
    return size_holds(size, event_x(event), event_y(event))
               ? point_at(event_x(event), event_y(event))
               : PASS;
}

/* Three move numbers for each point of each game. A picture can show only after all its stones have
 * first appeared, and before one of its empty points is filled for good. Past NEVER - 1 the numbers
 * are rounded to the side that lets more games through. */
typedef enum {
    PLANE_FILLED = EMPTY,
    PLANE_FIRST_BLACK = BLACK,
    PLANE_FIRST_WHITE = WHITE,
    PLANES
} Plane;

enum { NEVER = 255 };

/* An odd number of cache lines, so that the rows of a picture do not evict each other. */
static inline size_t block_stride(size_t game_count)
{
    return (round_up(game_count, LANES) / LANES | 1) * LANES;
}

static inline size_t times_row(BoardSize size, Plane plane, int x, int y)
{
    int row = ((int)plane * size.height + y) * size.width + x;
    return (size_t)row;
}

/* A block's key in LMDB. */
typedef struct {
    char text[24];
} BlockKey;

BlockKey block_key(size_t index);

#endif
