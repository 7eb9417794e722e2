/* A SEGMENT_SHAPES: the mined shapes in the form that ranking needs, a hash table.
 * They are round and nested. Each digit shows the smallest size that holds its point:
 *
 *       5 4 5
 *     4 3 2 3 4
 *   5 3 1 1 1 3 5          and so on downward, and outward to size 9 with 120 points
 *   4 2 1 * 1 2 4
 *
 * So a point's shapes are found with one look-up a size, where the automaton, which finds the same
 * shapes, must allow for any diagram. A mined pattern that is not such a shape is left to that. */
#ifndef RUNTIME_DB_SHAPE_INDEX_H
#define RUNTIME_DB_SHAPE_INDEX_H

#include <stdlib.h>

#include "runtime/board/point.h"
#include "runtime/db/probe.h"

/* Grows in nearly round rings: 2 beside a point, 3 on its diagonal, 4 a jump away, 5 a knight's
 * move away. */
static inline int ring_distance(int dx, int dy)
{
    return abs(dx) + abs(dy) + MAX(abs(dx), abs(dy));
}

enum { SPIRAL_CELLS = 120, SPIRAL_REACH = 6, SHAPE_SIZES = 9 };

/* How many cells of the spiral a shape of each size holds. */
static const int SHAPE_CELLS[SHAPE_SIZES + 1] = {0, 8, 12, 20, 28, 36, 48, 60, 88, SPIRAL_CELLS};

/* The points around a point, ring by ring. A shape's hash is the exclusive or of its cells' keys.
 */
typedef struct {
    Offset offsets[SPIRAL_CELLS];
    uint8_t layers[SPIRAL_CELLS];               /* the smallest size that holds the cell, less 1 */
    uint8_t turned[ORIENTATIONS][SPIRAL_CELLS]; /* where the cell goes */
    uint64_t keys[SPIRAL_CELLS][4];             /* by Color, with BLACK for the mover's stones */
} Spiral;

void spiral_init(Spiral *spiral);

typedef struct {
    float weight;     /* with those of the shapes within it */
    uint32_t pattern; /* one more than the index of its pattern, or of the largest within it */
} ShapeNode;

/* A slot is 0, or a hash's upper bits, whether larger shapes hold this one, and its node. */
enum { NODE_BITS = 23, SLOT_HAS_LARGER = 1 << NODE_BITS, SLOT_HASH_SHIFT = NODE_BITS + 1 };

typedef struct {
    const uint64_t *slots;  /* for every orientation; a power of two of them */
    const ShapeNode *nodes; /* node 0 is no shape */
    const uint32_t *others; /* the mined patterns that are not here */
    size_t slot_count, node_count, other_count;
} ShapeIndex;

/* The three arrays follow in this order. */
typedef struct {
    uint32_t slot_count, node_count, other_count, unused;
} ShapeIndexHeader;

/* False if the content is malformed. */
bool shape_index_open(ShapeIndex *index, Bytes content);

static inline bool shape_probe_ends(const void *slots, size_t index, uint64_t hash)
{
    uint64_t slot = ((const uint64_t *)slots)[index];
    return !slot || !((slot ^ hash) >> SLOT_HASH_SHIFT);
}

/* The place of this hash's slot, or of the empty one where it would go. */
static inline size_t shape_slot(const ShapeIndex *index, uint64_t hash)
{
    return probe_slot(index->slots, index->slot_count, hash, shape_probe_ends);
}

/* In a forged file a slot may name no node. */
static inline uint32_t slot_node(const ShapeIndex *index, uint64_t slot)
{
    uint32_t node = slot & (SLOT_HAS_LARGER - 1);
    return node < index->node_count ? node : 0;
}

#endif
