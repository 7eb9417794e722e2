#include "runtime/match/kernel.h"

static unsigned test_leaf(const Leaf *leaf, const uint8_t *view, Lanes *alive)
{
    const Column *column = leaf_columns(leaf);
    const int16_t *step = leaf->steps;
    Lanes lanes = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
    const Lanes *undecided = leaf_undecided(leaf);
    unsigned group = 0;
    do {
#pragma GCC unroll 8
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            const Lanes *accepts = (const Lanes *)((const uint8_t *)column++ + view[*step++]);
            for (int word = 0; word < LANE_WORDS; word++)
                lanes.words[word] &= accepts->words[word];
        }
    } while (++group < leaf->groups && lanes_meet(&lanes, undecided ? undecided++ : &lanes));
    *alive = lanes;
    return group;
}

static size_t list_lanes(const Leaf *leaf, const Lanes *lanes, Hit run, Hit *hits)
{
    size_t count = 0;
    for (int word = 0; word < LANE_WORDS; word++)
        for (uint64_t bits = lanes->words[word]; bits; bits &= bits - 1)
            hits[count++] = entry_hit(leaf_entries(leaf)[64 * word + __builtin_ctzll(bits)], run);
    return count;
}

const Kernel PORTABLE_KERNEL = {test_leaf, list_lanes};
