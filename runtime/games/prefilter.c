#include "runtime/games/prefilter.h"

#include <string.h>

/* A picture has more rows than the processor follows by itself. */
enum { FETCHED_AHEAD = 2 * LANES };

typedef struct {
    const uint8_t *items[MAX_BOARD_AREA + MOST_DIAGRAM_MOVES];
    int count;
} TimeRows;

/* How many of a cell's four neighbours the picture wants a stone on. */
static int stones_beside(const Symmetry *symmetry, int x, int y)
{
    int count = 0;
    for (int side = 0; side < 4; side++) {
        int next_x = x + NEIGHBOUR_STEPS[side] % STRIDE,
            next_y = y + NEIGHBOUR_STEPS[side] / STRIDE;
        count +=
            !picture_sides_beyond(&symmetry->turned, next_x, next_y) &&
            !(symmetry->cells[next_y * symmetry->turned.width + next_x].accepts & ACCEPT_EMPTY);
    }
    return count;
}

/* The rows that say when each needed stone first came, and when each needed space was filled. */
static void choose_rows(const GameBlock *block, const SymmetryPlace *place, TimeRows *stones,
                        TimeRows *spaces)
{
    const Symmetry *symmetry = place->symmetry;
    const uint8_t *times = block_section(block, SECTION_TIMES).data;
    size_t stride = block_stride(block->game_count);
    uint8_t played[MAX_BOARD_AREA] = {0};
    for (int i = 0; i < symmetry->source->move_count; i++)
        played[symmetry->sequence[i].point] = (uint8_t)symmetry->sequence[i].color;
    stones->count = spaces->count = 0;
    int early = 0;
    for (int y = place->from.y; y <= place->to.y; y++) {
        for (int x = place->from.x; x <= place->to.x; x++) {
            int cell = place_cell(place, x, y);
            unsigned accepts = played[cell]
                                   ? 1U << played[cell]
                                   : symmetry->cells[cell].accepts & (unsigned)ACCEPT_ON_BOARD;
            for (Color color = EMPTY; color <= WHITE; color++) {
                TimeRows *rows = color == EMPTY ? spaces : stones;
                if (accepts == 1U << color)
                    rows->items[rows->count++] =
                        times + stride * times_row(block->size, (Plane)color, x, y);
            }
            /* A space beside a stone is the likeliest to be filled too soon, so it comes first. */
            if (accepts == 1U << EMPTY &&
                stones_beside(symmetry, x - place->corner.x, y - place->corner.y)) {
                const uint8_t *row = spaces->items[spaces->count - 1];
                spaces->items[spaces->count - 1] = spaces->items[early];
                spaces->items[early++] = row;
            }
        }
    }
}

static inline bool any_in_time(const uint8_t *earliest, const uint8_t *latest)
{
    uint8_t spare[LANES / 4] = {0};
#pragma GCC unroll 4
    for (int part = 0; part < LANES; part += LANES / 4)
        for (int lane = 0; lane < LANES / 4; lane++)
            spare[lane] |= MAX(latest[part + lane], earliest[part + lane]) ^ earliest[part + lane];
    uint64_t words[2];
    memcpy(words, spare, sizeof words);
    return words[0] | words[1];
}

/* False as soon as no game is left. These loops have a fixed length so that the compiler keeps them
 * in vector registers. */
static inline __attribute__((always_inline)) bool
prefilter_lanes(const TimeRows *stones, const TimeRows *spaces, size_t first, const uint8_t *wanted,
                uint8_t *restrict deadlines)
{
    enum { ROWS_BETWEEN_LOOKS = 8 };
    uint8_t earliest[LANES] = {0};
    uint8_t latest[LANES];
    memcpy(latest, wanted + first, LANES);
    for (int row = 0; row < stones->count; row++) {
        const uint8_t *times = stones->items[row] + first;
        __builtin_prefetch(times + FETCHED_AHEAD);
#pragma GCC unroll 4
        for (int lane = 0; lane < LANES; lane++)
            earliest[lane] = MAX(earliest[lane], times[lane]);
    }
    int row = 0;
    do {
        for (int end = MIN(row + ROWS_BETWEEN_LOOKS, spaces->count); row < end; row++) {
            const uint8_t *times = spaces->items[row] + first;
            __builtin_prefetch(times + FETCHED_AHEAD);
#pragma GCC unroll 4
            for (int lane = 0; lane < LANES; lane++)
                latest[lane] = MIN(latest[lane], times[lane]);
        }
        if (!any_in_time(earliest, latest))
            return false;
    } while (row < spaces->count);
    for (int lane = 0; lane < LANES; lane++)
        deadlines[lane] = earliest[lane] < latest[lane] ? latest[lane] : 0;
    return true;
}

size_t prefilter_block(const GameBlock *block, const SymmetryPlace *place, const uint8_t *wanted,
                       size_t start, size_t end, Candidate candidates[BLOCK_GAMES])
{
    TimeRows stones;
    TimeRows spaces;
    choose_rows(block, place, &stones, &spaces);
    size_t count = 0;
    for (size_t first = start; first < end; first += LANES) {
        uint8_t deadlines[LANES];
        if ((!wanted[first] && !memchr(wanted + first, NEVER, LANES)) ||
            !prefilter_lanes(&stones, &spaces, first, wanted, deadlines))
            continue;
        for (size_t lane = 0; lane < LANES; lane += sizeof(uint64_t)) {
            uint64_t any = 0;
            memcpy(&any, deadlines + lane, sizeof any);
            for (size_t i = lane; any && i < lane + sizeof any; i++) {
                candidates[count] = (Candidate){(uint16_t)(first + i), deadlines[i]};
                count += deadlines[i] != 0;
            }
        }
    }
    return count;
}
