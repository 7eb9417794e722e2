/* The `playout` patterns as one lookup table, which is all that a SEGMENT_PLAYOUT holds. */
#ifndef RUNTIME_DB_PLAYOUT_TABLE_H
#define RUNTIME_DB_PLAYOUT_TABLE_H

#include "runtime/db/library.h"

/* An index has two bits for each neighbour, a Seen from the mover's side, in this order from the
 * low bits. Above them is a bit for each of 1, 3, 4 and 6, set if the block there is in atari.
 *
 *     0 1 2
 *     3 * 4
 *     5 6 7
 */
enum {
    PLAYOUT_CELLS = 8,
    PLAYOUT_ATARI_SHIFT = 2 * PLAYOUT_CELLS,
    PLAYOUT_INDEXES = 1 << (PLAYOUT_ATARI_SHIFT + 4),
    PLAYOUT_AVERAGE = 256, /* the strength of an average move; 0 means never */
};

static const Offset PLAYOUT_OFFSETS[PLAYOUT_CELLS] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                                      {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
/* The same, as steps on a board. */
static const int PLAYOUT_STEPS[PLAYOUT_CELLS] = {-STRIDE - 1, -STRIDE,    -STRIDE + 1, -1,
                                                 1,           STRIDE - 1, STRIDE,      STRIDE + 1};
/* Each cell's bit among those for atari, or 0. */
static const unsigned PLAYOUT_ATARI_BITS[PLAYOUT_CELLS] = {0, 1, 0, 2, 4, 0, 8, 0};

_Static_assert((int)SEEN_EMPTY == EMPTY && (int)SEEN_OWN == BLACK && (int)SEEN_OTHER == WHITE &&
                   (int)SEEN_OFF == OFF_BOARD,
               "Black sees colours as they are");

/* An index for Black, without the bits for atari. */
static inline uint32_t playout_cells(const uint8_t colors[GRID_POINTS], Point point)
{
    uint32_t cells = 0;
    for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
        cells |= (uint32_t)colors[point + PLAYOUT_STEPS[cell]] << 2 * cell;
    return cells;
}

/* Such cells as the other side sees them. */
static inline uint32_t playout_swap_sides(uint32_t cells)
{
    return (cells & 0x5555) << 1 | (cells >> 1 & 0x5555);
}

static inline Seen playout_seen(uint32_t index, int cell)
{
    return (Seen)(index >> 2 * cell & 3);
}

static inline bool playout_in_atari(uint32_t index, int cell)
{
    return index >> PLAYOUT_ATARI_SHIFT & PLAYOUT_ATARI_BITS[cell];
}

/* What a diagram, turned so, asks of one of the eight points around its `*`. */
Cell cell_beside_move(const Picture *picture, const Diagram *diagram, int orientation, int cell);

/* Works an empty point's index out from scratch. */
uint32_t playout_index(const Board *board, Color color, Point point);

/* `learn` numbers its shapes from 1 after this name. That is how a learned table is told from a
 * written one, since files that it wrote earlier carry no other mark. */
#define LEARNED_SHAPE_NAME "playout-"

/* Fills in PLAYOUT_INDEXES strengths. The named databases' weights add up, except that only the
 * first learned table counts. The standard database's serve if they have none. */
bool playout_table_load(Library *library, uint16_t *strengths, Error *error);

/* What the segment's `weights` statements set (patterns/playout/urgency.pat). */
typedef enum {
    ODDS_BESIDE,
    ODDS_DIAGONAL,
    ODDS_JUMP,
    ODDS_RESCUE_BY_CAPTURE,
    ODDS_ESCAPE,
    ODDS_NARROW_ESCAPE,
    ODDS_COUNTER_ATTACK,
    ODDS_GAIN_LIBERTIES,
    ODDS_FILL_LIBERTY,
    ODDS_CAPTURE,
    ODDS_DEADLY_ATARI,
    ODDS_VITAL_POINT,
    ODDS_KNOWN_REPLY,
    PLAYOUT_ODDS
} PlayoutOdds;

extern const char *const PLAYOUT_ODDS_NAMES[PLAYOUT_ODDS];

/* Small enough that a playout's sums of weights fit their integers. */
enum { LARGEST_PLAYOUT_ODDS = 2000 };

/* Each is the first named database's, or else the standard one's, or else 0. */
bool playout_odds_load(Library *library, float odds[PLAYOUT_ODDS], Error *error);

#endif
