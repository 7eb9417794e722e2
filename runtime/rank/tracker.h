/* Incremental matching of mined shapes. Follows the largest mined shape at every empty point, for
 * both colours. It finds what the matcher would, about ten times as fast. A tracker belongs to one
 * thread. */
#ifndef RUNTIME_RANK_TRACKER_H
#define RUNTIME_RANK_TRACKER_H

#include "runtime/board/board.h"
#include "runtime/db/shape_index.h"

typedef struct {
    uint64_t layers[SHAPE_SIZES]; /* the hash of the cells that each size adds */
    uint32_t nodes[SHAPE_SIZES];  /* of the shapes that match, the smallest first */
} TrackedPoint;

/* For one colour, by point. Only the entries of empty points are up to date. */
typedef struct {
    float weights[GRID_POINTS];    /* of the largest shape, with those within it */
    uint8_t sizes[GRID_POINTS];    /* of the largest shape, or 0 */
    uint8_t horizons[GRID_POINTS]; /* a change in this layer or beyond makes no difference */
    uint8_t sound[GRID_POINTS];    /* the layers below this have not changed since the last look */
    TrackedPoint points[GRID_POINTS];
} TrackedShapes;

typedef struct {
    const ShapeIndex *index;
    Spiral spiral;
    BoardSize size;
    PointSet stones[2];
    TrackedShapes shapes[2];
} Tracker;

/* Also for starting afresh, after the index's weights have changed. */
void tracker_init(Tracker *tracker, const ShapeIndex *index);
/* Catches up with the board, whether it differs by play, undo or set-up. */
void tracker_follow(Tracker *tracker, const Board *board);
/* A self-check: NULL, unless its shapes differ from those of a new tracker on the board. */
const char *tracker_fault(const Tracker *tracker, const Board *board);

static inline const TrackedShapes *tracked_shapes(const Tracker *tracker, Color color)
{
    return &tracker->shapes[color - BLACK];
}

/* The node of the largest shape at an empty point, or 0. */
static inline uint32_t tracked_node(const TrackedShapes *shapes, Point point)
{
    return shapes->sizes[point] ? shapes->points[point].nodes[shapes->sizes[point] - 1] : 0;
}

#endif
