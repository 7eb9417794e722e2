/* The matcher's inner loops, once for each kind of processor. They take their work in batches, so
 * that cache misses overlap, and that what one leaf finds decides no branch. */
#ifndef RUNTIME_MATCH_KERNEL_H
#define RUNTIME_MATCH_KERNEL_H

#include "runtime/match/matcher.h"

/* A view is the board as one colour sees it, with room for the longest step on every side.
 * Each byte is a Seen times sizeof(Lanes), and so the offset of its lanes in a Column. */
enum { VIEW_SIZE = 2 * LONGEST_STEP + MAX_BOARD_SIZE * VIEW_STRIDE };

/* A leaf at the anchor that `view` points to. */
typedef struct {
    Lanes alive;
    const Leaf *leaf;
    const uint8_t *view;
    Hit run;         /* like its hits, but for their shape */
    unsigned groups; /* how many were read */
    bool in_doubt;   /* for the kernel's own use */
} LeafTest;

/* Some of 64 lanes of a leaf. */
typedef struct {
    uint64_t lanes;
    const uint32_t *entries;
    Hit run;
} LaneWord;

typedef struct {
    /* Sets each one's `alive` and `groups`. It overwrites the list. */
    void (*test)(LeafTest **tests, size_t count);
    /* Writes a hit for each lane, and gives their number. There must be room for 64 a word, and
     * KERNEL_OVERRUN more. */
    size_t (*list)(const LaneWord *words, size_t count, Hit *hits);
} Kernel;

enum { KERNEL_OVERRUN = 16 };

/* A test that has read so many groups must read on while one of these is alive. */
static inline const Lanes *lanes_in_doubt(const LeafTest *test, unsigned groups)
{
    static const Lanes NONE;
    const Lanes *undecided = leaf_undecided(test->leaf);
    const Lanes *lanes = undecided ? &undecided[groups - 1] : &test->alive;
    return groups < test->leaf->groups ? lanes : &NONE;
}

extern const Kernel PORTABLE_KERNEL;
/* NULL where the processor has no vector path within the limit. */
const Kernel *vector_kernel(MatcherPath widest);

static inline Hit entry_hit(uint32_t entry, Hit run)
{
    return (Hit){entry / 2, run.anchor, (uint16_t)(run.color ^ (entry % 2) * (BLACK ^ WHITE))};
}

#endif
