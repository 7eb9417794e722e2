/* The tables of a SEGMENT_AUTOMATON, used in place (docs/internals/matcher.md).
 *
 * A run starts on an anchor point and sees the board relative to one colour. Each state reads one
 * cell and picks the next state, until a leaf is reached. A leaf holds the orientations that are
 * still possible, one bit each, and tests them all at once against the cells that remain. */
#ifndef RUNTIME_DB_AUTOMATON_H
#define RUNTIME_DB_AUTOMATON_H

#include "runtime/db/picture.h"

/* What a run sees on a point: the number of its ACCEPT_ bit. */
typedef enum { SEEN_EMPTY, SEEN_OWN, SEEN_OTHER, SEEN_OFF, SEEN_KINDS } Seen;

enum {
    /* A step is the way from the anchor to a cell: y * VIEW_STRIDE + x. */
    VIEW_STRIDE = 64,
    LONGEST_STEP = MAX_BOARD_SIZE * VIEW_STRIDE + MAX_BOARD_SIZE,
    LEAF_LANES = 256,
    LANE_WORDS = LEAF_LANES / 64,
    GROUP_COLUMNS = 8, /* a leaf stops between groups of columns, once its lanes are decided */
    LEAF_ALIGNMENT = 64,
    MOST_STATE_DEPTH = 96,
    REACH_RADIUS = 7,
    /* Orientations with no edge start in root 0; the others by an edge and the anchor's line. */
    ROOTS = 1 + 4 * MAX_BOARD_SIZE,
};

static inline int edge_root(int side, int distance)
{
    return 1 + side * MAX_BOARD_SIZE + distance;
}

typedef struct {
    uint64_t words[LANE_WORDS];
} Lanes;

/* A set of cells around the anchor. Distant cells share the bits of the outermost ring. */
typedef Lanes Reach;

static inline unsigned reach_bit(int x, int y)
{
    x = MAX(-REACH_RADIUS, MIN(x, REACH_RADIUS));
    y = MAX(-REACH_RADIUS, MIN(y, REACH_RADIUS));
    return (unsigned)((y + REACH_RADIUS) * 16 + x + REACH_RADIUS);
}

static inline void lanes_add(Lanes *lanes, unsigned bit)
{
    lanes->words[bit / 64] |= (uint64_t)1 << (bit % 64);
}

static inline void lanes_unite(Lanes *lanes, const Lanes *others)
{
    Lanes copy = *others;
    for (int word = 0; word < LANE_WORDS; word++)
        lanes->words[word] |= copy.words[word];
}

static inline bool lanes_meet(const Lanes *a, const Lanes *b)
{
    uint64_t common = 0;
    for (int word = 0; word < LANE_WORDS; word++)
        common |= a->words[word] & b->words[word];
    return common != 0;
}

/* 0 for nothing, 2 * n for state n, or 1 plus a leaf's offset. A link always leads to a state or
 * leaf that was stored earlier, so a run ends. */
typedef uint32_t Link;

typedef struct {
    int16_t step;
    uint8_t reach_bit;
    uint8_t depth; /* the most states on a path from here, this one included */
    Link next[SEEN_KINDS];
    Link also; /* a second automaton, for orientations that were too many to copy into `next` */
} State;

/* Followed by its steps and, at the offsets given, its other arrays. */
typedef struct {
    Link next; /* another leaf, when there are more orientations than lanes */
    uint16_t lanes, groups;
    /* Reach[groups]: the cells read up to the end of each group. Then, except in databases of
     * version 1, Lanes[groups]: those that have tests after each group. */
    uint16_t reaches;
    /* uint32_t[lanes]: Hit.shape * 2, plus 1 if the run's colour is the opponent */
    uint16_t entries;
    uint32_t columns; /* Column[groups * GROUP_COLUMNS] */
    int16_t steps[];
} Leaf;

/* For each thing that may be seen on a cell, the lanes that accept it. */
typedef struct {
    Lanes accepts[SEEN_KINDS];
} Column;

typedef struct {
    uint8_t x, y;
} AnchorCell;

/* The segment is this header, then the leaves, the states and the anchors. */
typedef struct {
    uint32_t picture_count, state_count;
    uint32_t states, anchors;    /* offsets */
    uint32_t radius;             /* no cell that is read is farther from its anchor */
    Link roots[SEEN_OFF][ROOTS]; /* by what stands on the anchor */
} AutomatonHeader;

typedef struct {
    const AutomatonHeader *header;
    const State *states;
    const AnchorCell *anchors;
} Automaton;

/* `content` must be aligned to 8 bytes at least. False if it is malformed. */
bool automaton_open(Automaton *automaton, Bytes content);

static inline const Leaf *automaton_leaf(const Automaton *automaton, Link link)
{
    return (const Leaf *)((const uint8_t *)automaton->header + link - 1);
}

static inline const Reach *leaf_reaches(const Leaf *leaf)
{
    return (const Reach *)((const uint8_t *)leaf + leaf->reaches);
}

/* NULL if the leaf does not say. */
static inline const Lanes *leaf_undecided(const Leaf *leaf)
{
    bool says = leaf->entries >= leaf->reaches + leaf->groups * (sizeof(Reach) + sizeof(Lanes));
    return says ? leaf_reaches(leaf) + leaf->groups : NULL;
}

static inline const uint32_t *leaf_entries(const Leaf *leaf)
{
    return (const uint32_t *)((const uint8_t *)leaf + leaf->entries);
}

static inline const Column *leaf_columns(const Leaf *leaf)
{
    return (const Column *)((const uint8_t *)leaf + leaf->columns);
}

static inline size_t leaf_size(const Leaf *leaf)
{
    return leaf->columns + (size_t)leaf->groups * GROUP_COLUMNS * sizeof(Column);
}

#endif
