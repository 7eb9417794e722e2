#include "runtime/rank/tracker.h"

#include <endian.h>
#include <string.h>

#include "runtime/base/self_check.h"

void tracker_init(Tracker *tracker, const ShapeIndex *index)
{
    tracker->index = index;
    tracker->size = (BoardSize){0};
    spiral_init(&tracker->spiral);
}

static void start_afresh(Tracker *tracker, BoardSize size)
{
    const Spiral *spiral = &tracker->spiral;
    tracker->size = size;
    memset(tracker->stones, 0, sizeof tracker->stones);
    FOR_EACH_POINT (point, size) {
        TrackedPoint tracked = {0};
        for (int cell = 0; cell < SPIRAL_CELLS; cell++) {
            bool on_board = size_holds(size, point_x(point) + spiral->offsets[cell].x,
                                       point_y(point) + spiral->offsets[cell].y);
            tracked.layers[spiral->layers[cell]] ^=
                spiral->keys[cell][on_board ? EMPTY : OFF_BOARD];
        }
        for (TrackedShapes *shapes = tracker->shapes; shapes < tracker->shapes + 2; shapes++) {
            shapes->points[point] = tracked;
            shapes->horizons[point] = 1;
            shapes->sound[point] = 0;
        }
    }
}

/* Adds a stone or takes it away. */
static void toggle(Tracker *tracker, Point stone, Color color)
{
    const Spiral *spiral = &tracker->spiral;
    TrackedShapes *own = &tracker->shapes[color - BLACK];
    TrackedShapes *other = &tracker->shapes[opponent(color) - BLACK];
    unsigned width = (unsigned)tracker->size.width;
    unsigned height = (unsigned)tracker->size.height;
    for (int cell = 0; cell < SPIRAL_CELLS; cell++) {
        int x = point_x(stone) - spiral->offsets[cell].x;
        int y = point_y(stone) - spiral->offsets[cell].y;
        /* Nothing reads the entry of NO_POINT, and writing there is quicker than a branch. */
        Point point = (((unsigned)x < width) & ((unsigned)y < height)) * point_at(x, y);
        const uint64_t *keys = spiral->keys[cell];
        uint8_t layer = spiral->layers[cell];
        own->points[point].layers[layer] ^= keys[EMPTY] ^ keys[BLACK];
        other->points[point].layers[layer] ^= keys[EMPTY] ^ keys[WHITE];
        own->sound[point] = MIN(own->sound[point], layer);
        other->sound[point] = MIN(other->sound[point], layer);
    }
}

typedef struct {
    Point point;
    uint64_t hash;
} ShapeProbe;

/* All points grow their shapes a size at a time, so that their cache misses overlap. */
static void run_probes(const ShapeIndex *index, TrackedShapes *shapes, ShapeProbe *probes,
                       int count)
{
    while (count) {
        int left = 0;
        for (int i = 0; i < count; i++)
            __builtin_prefetch(&index->slots[probes[i].hash & (index->slot_count - 1)]);
        for (int i = 0; i < count; i++) {
            ShapeProbe probe = probes[i];
            TrackedPoint *tracked = &shapes->points[probe.point];
            uint64_t slot = index->slots[shape_slot(index, probe.hash)];
            int size = shapes->sizes[probe.point];
            tracked->nodes[size] = slot_node(index, slot);
            __builtin_prefetch(&index->nodes[tracked->nodes[size]]);
            shapes->horizons[probe.point] = (uint8_t)(size + 1);
            shapes->sizes[probe.point] = (uint8_t)(size + (slot != 0));
            probe.hash ^= tracked->layers[MIN(size + 1, SHAPE_SIZES - 1)];
            probes[left] = probe;
            left += ((slot & SLOT_HAS_LARGER) != 0) & (size + 1 < SHAPE_SIZES);
        }
        count = left;
    }
}

/* The points of a row where a change has come within the horizon, one bit each. */
static uint32_t stale_in_row(const TrackedShapes *shapes, int row)
{
    /* Eight points at a time. No byte reaches 128, so none borrows from the next. */
    const uint64_t tops = 0x8080808080808080U;
    const uint64_t gather_tops = 0x0002040810204081U;
    uint32_t stale = 0;
#pragma GCC unroll 4
    for (int x = 0; x < STRIDE; x += 8) {
        uint64_t sound;
        uint64_t horizons;
        memcpy(&sound, &shapes->sound[row * STRIDE + x], sizeof sound);
        memcpy(&horizons, &shapes->horizons[row * STRIDE + x], sizeof horizons);
        uint64_t within = le64toh(~((sound | tops) - horizons) & tops);
        stale |= (uint32_t)(within * gather_tops >> 56) << x;
    }
    return stale;
}

static void look_again(const ShapeIndex *index, TrackedShapes *shapes, const PointSet *empty)
{
    int16_t stale[MAX_BOARD_AREA] = {0};
    int count = 0;
    for (int row = 1; row <= MAX_BOARD_SIZE; row++)
        for (uint32_t bits = stale_in_row(shapes, row) & empty->rows[row]; bits; bits &= bits - 1)
            stale[count++] = (int16_t)(row * STRIDE + __builtin_ctz(bits));
    ShapeProbe probes[MAX_BOARD_AREA];
    for (int i = 0; i < count; i++) {
        Point point = stale[i];
        probes[i] = (ShapeProbe){point, 0};
        for (int layer = 0; layer <= shapes->sound[point]; layer++)
            probes[i].hash ^= shapes->points[point].layers[layer];
        shapes->sizes[point] = shapes->sound[point];
        shapes->sound[point] = SHAPE_SIZES;
    }
    run_probes(index, shapes, probes, count);
    for (int i = 0; i < count; i++)
        shapes->weights[stale[i]] = index->nodes[tracked_node(shapes, stale[i])].weight;
}

static void catch_up(Tracker *tracker, const Board *board)
{
    if (tracker->size.width != board->size.width || tracker->size.height != board->size.height)
        start_afresh(tracker, board->size);
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet *changed = &tracker->stones[color - BLACK];
        for (int row = 0; row < SET_ROWS; row++)
            changed->rows[row] ^= board->points[color].rows[row];
        FOR_EACH_IN_SET (stone, changed)
            toggle(tracker, stone, color);
        *changed = board->points[color];
    }
    for (int side = 0; side < 2; side++)
        look_again(tracker->index, &tracker->shapes[side], &board->points[EMPTY]);
}

void tracker_follow(Tracker *tracker, const Board *board)
{
    catch_up(tracker, board);
    SELF_CHECK_SAMPLED(board->state.hash, 128, tracker_fault(tracker, board));
}

const char *tracker_fault(const Tracker *tracker, const Board *board)
{
    Tracker *fresh = calloc(1, sizeof *fresh);
    if (!fresh)
        return NULL;
    tracker_init(fresh, tracker->index);
    catch_up(fresh, board);
    bool differ = false;
    for (int side = 0; side < 2; side++) {
        const TrackedShapes *kept = &tracker->shapes[side], *found = &fresh->shapes[side];
        FOR_EACH_IN_SET (point, &board->points[EMPTY])
            differ |= kept->sizes[point] != found->sizes[point] ||
                      tracked_node(kept, point) != tracked_node(found, point) ||
                      kept->weights[point] != found->weights[point];
    }
    free(fresh);
    return differ ? "a tracked shape is not the one that is found afresh" : NULL;
}
