#include "runtime/db/shape_index.h"

#include <math.h>

#include "runtime/base/random.h"

void spiral_init(Spiral *spiral)
{
    uint8_t cells[2 * SPIRAL_REACH + 1][2 * SPIRAL_REACH + 1] = {0};
    for (int ring = 2, count = 0; count < SPIRAL_CELLS; ring++) {
        for (int y = -SPIRAL_REACH; y <= SPIRAL_REACH; y++) {
            for (int x = -SPIRAL_REACH; x <= SPIRAL_REACH; x++) {
                if (ring_distance(x, y) != ring)
                    continue;
                cells[y + SPIRAL_REACH][x + SPIRAL_REACH] = (uint8_t)count;
                spiral->offsets[count++] = (Offset){x, y};
            }
        }
    }
    Random random = {0};
    for (int cell = 0, layer = 0; cell < SPIRAL_CELLS; cell++) {
        layer += cell == SHAPE_CELLS[layer + 1];
        spiral->layers[cell] = (uint8_t)layer;
        for (Color color = EMPTY; color <= OFF_BOARD; color++)
            spiral->keys[cell][color] = random_next(&random);
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
            Offset to = orient(spiral->offsets[cell], orientation);
            spiral->turned[orientation][cell] = cells[to.y + SPIRAL_REACH][to.x + SPIRAL_REACH];
        }
    }
}

bool shape_index_open(ShapeIndex *index, Bytes content)
{
    const ShapeIndexHeader *header = (const ShapeIndexHeader *)content.data;
    if (content.size < sizeof *header)
        return false;
    uint64_t nodes = sizeof *header + (uint64_t)header->slot_count * sizeof *index->slots;
    uint64_t others = nodes + (uint64_t)header->node_count * sizeof *index->nodes;
    if (others + (uint64_t)header->other_count * sizeof *index->others != content.size ||
        header->slot_count & (header->slot_count - 1))
        return false;
    *index = (ShapeIndex){(const uint64_t *)(header + 1),
                          (const ShapeNode *)&content.data[nodes],
                          (const uint32_t *)&content.data[others],
                          header->slot_count,
                          header->node_count,
                          header->other_count};
    /* Without a gap, a search would never end. The slots are too many to check each one's node. */
    size_t gap = 0;
    while (gap < index->slot_count && index->slots[gap])
        gap++;
    uint32_t faults = 0; /* counted, so that the loop can be vectorised */
    for (size_t i = 0; i < index->node_count; i++)
        faults += !(fabsf(index->nodes[i].weight) < 1e8F);
    return faults == 0 && gap < index->slot_count && index->node_count > 0;
}
