/* A bitboard. A small board as two words of bits, so that a whole position is copied, compared and
 * flooded in a few instructions. Point (x, y) is bit y * width + x. */
#ifndef RUNTIME_EXACT_SMALL_BOARD_H
#define RUNTIME_EXACT_SMALL_BOARD_H

#include "runtime/board/board.h"

__extension__ typedef unsigned __int128 Bits;

enum { MOST_SMALL_POINTS = 121, SMALL_PASS = MOST_SMALL_POINTS, NO_BIT };

typedef struct {
    BoardSize size;
    int area, symmetries;
    Bits all, has_west, has_east, rim;
    /* Where each symmetry takes a bit, and whence. SMALL_PASS and NO_BIT stay. */
    uint8_t image[ORIENTATIONS][NO_BIT + 1], source[ORIENTATIONS][NO_BIT + 1];
} SmallGrid;

typedef struct {
    Bits of[2]; /* the side that starts, and the other */
} SmallStones;

/* The size must have at most MOST_SMALL_POINTS. */
void small_grid_init(SmallGrid *grid, BoardSize size);
SmallStones small_stones_of(const Board *board, Color starter);
int small_bit(const SmallGrid *grid, Point point);
Point small_point(const SmallGrid *grid, int bit);

/* Plays on an empty point and takes off what is captured. False for a suicide. */
bool small_play(const SmallGrid *grid, SmallStones *stones, int side, int bit);
/* The side's lead by area, with every stone counted as alive. */
int small_lead(const SmallGrid *grid, const SmallStones *stones, int side);
/* Invincible stones and their eyes, by a stricter form of Benson's algorithm: every point of an eye
 * must touch the block, even under a dead stone. So capturing dead stones never makes room for the
 * opponent to live, and the area stays safe at every step. */
Bits small_safe_area(const SmallGrid *grid, const SmallStones *stones, int side);
/* An evaluation for the mover, given both sides' safe areas. It only steers a search. */
int small_estimate(const SmallGrid *grid, const SmallStones *stones, int mover, const Bits safe[2]);

static inline int bits_count(Bits bits)
{
    uint64_t low = (uint64_t)bits;
    uint64_t high = (uint64_t)(bits >> 64);
    return __builtin_popcountll(low) + (high ? __builtin_popcountll(high) : 0);
}

/* The set must not be empty. */
static inline int bits_first(Bits bits)
{
    return (uint64_t)bits ? __builtin_ctzll((uint64_t)bits)
                          : 64 + __builtin_ctzll((uint64_t)(bits >> 64));
}

static inline Bits bits_beside(const SmallGrid *grid, Bits bits)
{
    int width = grid->size.width & 31; /* it is less anyway, and the shifts are then cheaper */
    return ((bits & grid->has_west) >> 1 | (bits & grid->has_east) << 1 | bits >> width |
            bits << width) &
           grid->all;
}

static inline Bits small_empty(const SmallGrid *grid, const SmallStones *stones)
{
    return grid->all & ~(stones->of[0] | stones->of[1]);
}

#endif
