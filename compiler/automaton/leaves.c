/* Leaves: for every cell that some shape still tests, a column of one bit a shape. */
#include <string.h>

#include "compiler/automaton/builder.h"

typedef struct {
    ScanCell spot;
    Column rejects;
    Lanes testers;
    double gain; /* how many of the lanes still alive it is expected to rule out */
} LeafTestDraft;

typedef VECTOR(LeafTestDraft) Drafts;

static bool draft_columns(const AutomatonBuilder *builder, const Shape *shapes, size_t count,
                          Drafts *drafts)
{
    uint16_t numbers[SPOTS] = {0};
    if (!VECTOR_RESERVE(drafts, GROUP_COLUMNS))
        return false;
    for (unsigned lane = 0; lane < count; lane++) {
        fetch_shapes(builder->expansion, shapes, lane, count);
        ShapeTests tests = shape_tests(builder->expansion, shapes[lane]);
        for (const Test *test = tests.first; test < tests.end; test++) {
            ScanCell spot = tests.turned[test->spot];
            if (!is_open(builder, spot, test->accepts))
                continue;
            if (!numbers[spot]) {
                if (!VECTOR_PUSH(drafts, (LeafTestDraft){.spot = spot}))
                    return false;
                numbers[spot] = (uint16_t)drafts->count;
            }
            LeafTestDraft *draft = &drafts->items[numbers[spot] - 1];
            lanes_add(&draft->testers, lane);
#pragma GCC unroll 4
            for (int seen = 0; seen < SEEN_KINDS; seen++)
                draft->rejects.accepts[seen].words[lane / 64] |=
                    (uint64_t)(~test->accepts >> seen & 1) << (lane % 64);
        }
    }
    return true;
}

/* The expected loss from a column to lanes that are alive with these chances, which it lowers if
 * `apply` is set. */
static double expected_loss(const LeafTestDraft *draft, double alive[LEAF_LANES], bool apply)
{
    double odds[ACCEPT_ANYTHING + 1] = {0}; /* of seeing one of a set of things */
    for (int seen = 0; seen < SEEN_KINDS; seen++)
        for (int fewer = 0; fewer < 1 << seen; fewer++)
            odds[fewer | 1 << seen] = odds[fewer] + USUAL_ODDS[seen];
    double total = 0;
    for (unsigned word = 0; word < LANE_WORDS; word++) {
        for (uint64_t bits = draft->testers.words[word]; bits; bits &= bits - 1) {
            unsigned bit = (unsigned)__builtin_ctzll(bits);
            uint64_t rejected = 0;
#pragma GCC unroll 4
            for (int seen = 0; seen < SEEN_KINDS; seen++)
                rejected |= (draft->rejects.accepts[seen].words[word] >> bit & 1) << seen;
            double loss = alive[64 * word + bit] * odds[rejected];
            total += loss;
            if (apply)
                alive[64 * word + bit] -= loss;
        }
    }
    return total;
}

static int by_gain(const void *left, const void *right)
{
    const LeafTestDraft *a = left;
    const LeafTestDraft *b = right;
    return a->gain != b->gain ? COMPARE(b->gain, a->gain) : COMPARE(a->spot, b->spot);
}

/* Each group takes the columns that rule out most of what the groups before it leave. */
static void order_columns(Drafts *drafts)
{
    enum { GROUPS_WORTH_CHOOSING = 4 };
    double alive[LEAF_LANES];
    for (int lane = 0; lane < LEAF_LANES; lane++)
        alive[lane] = 1;
    size_t end = MIN(drafts->count, (size_t)GROUPS_WORTH_CHOOSING * GROUP_COLUMNS);
    for (size_t first = 0; first < end; first += GROUP_COLUMNS) {
        for (size_t i = first; i < drafts->count; i++)
            drafts->items[i].gain = expected_loss(&drafts->items[i], alive, false);
        qsort(drafts->items + first, drafts->count - first, sizeof(LeafTestDraft), by_gain);
        for (size_t i = first; i < MIN(first + GROUP_COLUMNS, drafts->count); i++)
            expected_loss(&drafts->items[i], alive, true);
    }
}

static void fill_leaf(const AutomatonBuilder *builder, Leaf *leaf, const Shape *shapes,
                      const Drafts *drafts)
{
    uint8_t *bytes = (uint8_t *)leaf;
    Lanes all = {0};
    for (unsigned lane = 0; lane < leaf->lanes; lane++) {
        bool swapped = builder->expansion->figures[shapes[lane] / ORIENTATIONS].swapped;
        ((uint32_t *)(bytes + leaf->entries))[lane] = 2 * shapes[lane] + swapped;
        lanes_add(&all, lane);
    }
    Reach reach = {0};
    const LeafTestDraft filler = {.spot = spot_at((Offset){0, 0})};
    for (size_t i = 0; i < (size_t)leaf->groups * GROUP_COLUMNS; i++) {
        const LeafTestDraft *draft = i < drafts->count ? &drafts->items[i] : &filler;
        Column *column = (Column *)(bytes + leaf->columns) + i;
        for (int seen = 0; seen < SEEN_KINDS; seen++)
            for (int word = 0; word < LANE_WORDS; word++)
                column->accepts[seen].words[word] =
                    all.words[word] & ~draft->rejects.accepts[seen].words[word];
        leaf->steps[i] = spot_step(draft->spot);
        lanes_add(&reach, spot_reach_bit(draft->spot));
        ((Reach *)(bytes + leaf->reaches))[i / GROUP_COLUMNS] = reach;
    }
    Lanes later = {0};
    for (size_t i = drafts->count; i-- > GROUP_COLUMNS;) {
        lanes_unite(&later, &drafts->items[i].testers);
        ((Lanes *)leaf_undecided(leaf))[i / GROUP_COLUMNS - 1] = later;
    }
}

static Link store_leaf(AutomatonBuilder *builder, const Shape *shapes, size_t count,
                       const Drafts *drafts, Link next)
{
    size_t groups = MAX(round_up(drafts->count, GROUP_COLUMNS) / GROUP_COLUMNS, (size_t)1);
    size_t reaches =
        round_up(sizeof(Leaf) + groups * GROUP_COLUMNS * sizeof(int16_t), sizeof(Reach));
    size_t entries = reaches + groups * (sizeof(Reach) + sizeof(Lanes));
    size_t columns = round_up(entries + count * sizeof(uint32_t), LEAF_ALIGNMENT);
    Leaf head = {next,
                 (uint16_t)count,
                 (uint16_t)groups,
                 (uint16_t)reaches,
                 (uint16_t)entries,
                 (uint32_t)columns};
    size_t start = builder->out->size;
    size_t size = leaf_size(&head);
    Leaf *leaf = start + size < INT32_MAX ? buffer_extend(builder->out, size) : NULL;
    if (!leaf)
        return 0;
    *leaf = head;
    fill_leaf(builder, leaf, shapes, drafts);
    Link fresh = (Link)start + 1;
    const Link *old = map_put(&builder->stored_leaves, hash_bytes(leaf, size, 0), fresh);
    if (old && *old != fresh && memcmp(builder->out->data + *old - 1, leaf, size) == 0) {
        buffer_truncate(builder->out, start);
        return *old;
    }
    builder->leaf_count++;
    return old ? fresh : 0;
}

static int by_number(const void *left, const void *right)
{
    return COMPARE(*(const uint64_t *)left, *(const uint64_t *)right);
}

/* Those with fewest tests first. NULL when memory runs out. */
static Shape *sort_by_size(const Expansion *expansion, const Shape *shapes, size_t count)
{
    uint64_t *keys = malloc(count * sizeof *keys);
    Shape *sorted = keys ? malloc(count * sizeof *sorted) : NULL;
    if (sorted) {
        for (size_t i = 0; i < count; i++)
            keys[i] =
                (uint64_t)expansion->figures[shapes[i] / ORIENTATIONS].test_count << 32 | shapes[i];
        qsort(keys, count, sizeof *keys, by_number);
        for (size_t i = 0; i < count; i++)
            sorted[i] = (Shape)keys[i];
    }
    free(keys);
    return sorted;
}

Link build_leaves(AutomatonBuilder *builder, const Shape *shapes, size_t count)
{
    if (count == 0 || builder->failed)
        return 0;
    /* Small shapes match often and large ones seldom. Apart, the first need few columns, and the
     * second are all ruled out early. */
    Shape *sorted = sort_by_size(builder->expansion, shapes, count);
    Link link = 0;
    Drafts drafts = {0};
    for (size_t first = 0; sorted && first < count && (link || !first); first += LEAF_LANES) {
        size_t lanes = MIN(count - first, (size_t)LEAF_LANES);
        drafts.count = 0;
        bool drafted = draft_columns(builder, sorted + first, lanes, &drafts);
        order_columns(&drafts);
        link = drafted ? store_leaf(builder, sorted + first, lanes, &drafts, link) : 0;
    }
    VECTOR_FREE(&drafts);
    free(sorted);
    builder->failed |= !link;
    return link;
}
