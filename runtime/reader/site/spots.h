/* The points of a site are numbered from 0 as spots, so that a set of them fits in two words. */
#ifndef RUNTIME_READER_SITE_SPOTS_H
#define RUNTIME_READER_SITE_SPOTS_H

#include "runtime/base/common.h"

typedef uint8_t Spot;
__extension__ typedef unsigned __int128 Spots;

enum {
    MAX_SPOTS = 128,
    /* What a spot's neighbour can be besides another spot. */
    BEYOND_OPEN = MAX_SPOTS, /* open board, where either side is safe */
    BEYOND_BLACK,            /* safe black stones, or board that they dominate */
    BEYOND_WHITE,
    BEYOND_EDGE,
    /* What a move can be besides a spot. */
    PASS_SPOT,
    NO_SPOT,
    SPOT_NAMES,
};

static inline Spots spot_bit(int spot)
{
    return (Spots)1 << spot;
}

static inline bool spots_have(Spots spots, int spot)
{
    return (uint64_t)(spots >> spot) & 1;
}

/* The set must not be empty. */
static inline Spot spots_first(Spots spots)
{
    uint64_t low = (uint64_t)spots;
    return (Spot)(low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(spots >> 64)));
}

/* In parallel by bit fields, since the processor's own instruction cannot be taken for granted. */
static inline int spots_count(Spots spots)
{
    const uint64_t ones = UINT64_MAX;
    uint64_t low = (uint64_t)spots;
    uint64_t high = (uint64_t)(spots >> 64);
    low -= low >> 1 & ones / 3;
    high -= high >> 1 & ones / 3;
    uint64_t sum =
        (low & ones / 5) + (low >> 2 & ones / 5) + (high & ones / 5) + (high >> 2 & ones / 5);
    sum = (sum & ones / 17) + (sum >> 4 & ones / 17);
    return (int)(sum * (ones / 255) >> 56);
}

static inline int spots_count_to(Spots spots, int enough)
{
    int count = spots_count(spots);
    return MIN(count, enough);
}

static inline uint64_t spots_hash(Spots spots)
{
    return (uint64_t)spots * 0x9e3779b97f4a7c15U + (uint64_t)(spots >> 64) * 0xc2b2ae3d27d4eb4fU;
}

typedef struct {
    uint64_t bits, later;
    int base;
} SpotWalk;

static inline bool spot_walk_next(SpotWalk *walk, Spot *spot)
{
    if (!walk->bits) {
        if (!walk->later)
            return false;
        *walk = (SpotWalk){walk->later, 0, 64};
    }
    *spot = (Spot)(walk->base + __builtin_ctzll(walk->bits));
    walk->bits &= walk->bits - 1;
    return true;
}

static inline SpotWalk start_walk(Spots spots)
{
    return (SpotWalk){(uint64_t)spots, (uint64_t)(spots >> 64), 0};
}

/* Two loops, to declare two types: `break` would start the inner one again, so return instead. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_SPOT(spot, spots)                                                                 \
    for (SpotWalk spot##_walk = start_walk(spots); spot##_walk.bits | spot##_walk.later;)          \
        for (Spot spot = 0; spot_walk_next(&spot##_walk, &spot);)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
