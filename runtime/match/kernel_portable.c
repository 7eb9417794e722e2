#include <string.h>

#include "runtime/match/kernel.h"

static void test_leaf(LeafTest *test)
{
    const Column *column = leaf_columns(test->leaf);
    const int16_t *step = test->leaf->steps;
    Lanes lanes;
    memset(&lanes, 0xff, sizeof lanes);
    test->groups = 0;
    do {
#pragma GCC unroll 8
        for (int i = 0; i < GROUP_COLUMNS; i++) {
            const Lanes *accepts = (const Lanes *)((const uint8_t *)column++ + test->view[*step++]);
            for (int word = 0; word < LANE_WORDS; word++)
                lanes.words[word] &= accepts->words[word];
        }
        test->alive = lanes;
    } while (lanes_meet(&lanes, lanes_in_doubt(test, ++test->groups)));
}

static void test_leaves(LeafTest **tests, size_t count)
{
    for (size_t i = 0; i < count; i++)
        test_leaf(tests[i]);
}

static size_t list_lanes(const LaneWord *words, size_t count, Hit *hits)
{
    Hit *end = hits;
    for (size_t i = 0; i < count; i++)
        for (uint64_t bits = words[i].lanes; bits; bits &= bits - 1)
            *end++ = entry_hit(words[i].entries[__builtin_ctzll(bits)], words[i].run);
    return (size_t)(end - hits);
}

const Kernel PORTABLE_KERNEL = {test_leaves, list_lanes};
