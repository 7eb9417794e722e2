#include "runtime/fight/zone.h"

#include <string.h>

#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"

/* Set by hand. */
enum {
    MOVE_COST = 3, /* distances are in thirds of a move; a step along a long friend costs one */
    WALL_LIBERTY_COST = 5, /* a group is less likely to break its wall than to fill its liberties */
    FARTHEST = 14 * MOVE_COST,
    UNREACHED = UINT8_MAX,
    WEAK_LIBERTIES = 5, /* a block with more is not entered, or if a friend, not taken as a whole */
    MOST_ZONE_POINTS = 96,
    /* In empty points: the largest enclosures that are taken into the zone whole. */
    LARGEST_DEAD_END = 14,
    LARGEST_RIVAL_ROOM = 18,
};

typedef struct {
    int liberty_cost; /* of entering a foreign block, for each liberty but its last */
    PointSet foreign; /* the opposing stones, and any friends that lie behind them */
} Terrain;

typedef struct {
    Terrain terrain;
    uint8_t to[GRID_POINTS];
    int count;
    int16_t reached[MAX_BOARD_AREA];
} Distances;

/* A list of points for each distance. A point is put in again whenever it is reached sooner. */
typedef struct {
    uint16_t first[FARTHEST + 1];
    int used;
    struct {
        uint16_t point, next;
    } entries[1 + MAX_BOARD_AREA * (FARTHEST + 1)];
} BucketQueue;

static inline void put(Distances *distances, BucketQueue *queue, Point point, int distance)
{
    if (distances->to[point] == UNREACHED)
        distances->reached[distances->count++] = (int16_t)point;
    distances->to[point] = (uint8_t)distance;
    queue->entries[++queue->used].point = (uint16_t)point;
    queue->entries[queue->used].next = queue->first[distance];
    queue->first[distance] = (uint16_t)queue->used;
}

static inline void step(Distances *distances, BucketQueue *queue, const Board *board, int distance,
                        Point to)
{
    if (distance >= distances->to[to])
        return;
    const Terrain *terrain = &distances->terrain;
    Color there = board_at(board, to);
    int liberties = block_liberties(board, to);
    bool foreign = set_has(&terrain->foreign, to);
    if (foreign)
        distance += terrain->liberty_cost * MAX(liberties - 1, 0);
    else
        distance += there == EMPTY ? MOVE_COST : 1;
    if (there == OFF_BOARD || distance > FARTHEST || distance >= distances->to[to] ||
        (foreign && liberties > WEAK_LIBERTIES))
        return;
    if (there == EMPTY || liberties > WEAK_LIBERTIES) {
        put(distances, queue, to, distance);
        return;
    }
    FOR_EACH_STONE (member, board, to)
        if (distance < distances->to[member])
            put(distances, queue, member, distance);
}

/* Dijkstra's algorithm. Only the distances up to `limit` are final. */
static void measure(Distances *distances, const Board *board, const PointSet *from, int limit)
{
    BucketQueue queue; /* not zeroed: it is large */
    memset(&queue, 0, offsetof(BucketQueue, entries));
    memset(distances->to, UNREACHED, sizeof distances->to);
    distances->count = 0;
    FOR_EACH_IN_SET (stone, from)
        put(distances, &queue, stone, 0);
    for (int distance = 0; distance < limit; distance++) {
        while (queue.first[distance]) {
            Point point = queue.entries[queue.first[distance]].point;
            queue.first[distance] = queue.entries[queue.first[distance]].next;
            if (distances->to[point] == distance)
                FOR_EACH_NEIGHBOUR (next, point)
                    step(distances, &queue, board, distance, next);
        }
    }
}

static int count_empty(const PointSet *points, const Board *board)
{
    PointSet empty = *points;
    set_intersect(&empty, &board->points[EMPTY]);
    return set_count(&empty);
}

/* The points up to `limit`, or up to less if that would be too many. */
static PointSet nearest(const Distances *distances, const Board *board, int least, int limit)
{
    const int16_t *end = distances->reached + distances->count;
    uint16_t counts[UNREACHED + 1] = {0};
    for (const int16_t *point = distances->reached; point < end; point++)
        counts[distances->to[*point]] =
            (uint16_t)(counts[distances->to[*point]] + (board_at(board, *point) == EMPTY));
    int last = 0;
    for (int total = counts[0]; last < limit; last++) {
        total += counts[last + 1];
        if (total > MOST_ZONE_POINTS && last >= least)
            break;
    }
    PointSet points = {0};
    for (const int16_t *point = distances->reached; point < end; point++)
        if (distances->to[*point] <= last)
            set_add(&points, *point);
    return points;
}

/* Adds each part of `open` that has one of `starts` and few empty points. */
static void add_enclosures(PointSet *zone, const Board *board, PointSet starts,
                           const PointSet *open, int largest, PointSet *examined)
{
    set_intersect(&starts, open);
    for (Point first; (first = set_next(&starts, NO_POINT));) {
        PointSet part = {0};
        set_add(&part, first);
        for (int before = 0, size = 1; size != before && count_empty(&part, board) <= largest;) {
            part = set_dilate(&part, open);
            before = size;
            size = set_count(&part);
        }
        set_subtract(&starts, &part);
        set_unite(examined, &part);
        if (count_empty(&part, board) <= largest)
            set_unite(zone, &part);
    }
}

static PointSet all_but(const Board *board, const PointSet *points)
{
    PointSet rest = set_of_board(board->size);
    set_subtract(&rest, points);
    return rest;
}

static Terrain plain_terrain(const Board *board, Color color, int liberty_cost)
{
    return (Terrain){liberty_cost, .foreign = board->points[opponent(color)]};
}

PointSet barren_edge(const Board *board, Color color)
{
    PointSet sides[3] = {[BLACK] = board->points[BLACK], [WHITE] = board->points[WHITE]};
    PointSet near = set_dilate(&sides[color], &board->points[EMPTY]);
    near = set_dilate(&near, &board->points[EMPTY]);
    share_by_distance(sides, &board->points[EMPTY], 2);
    set_subtract(&near, &sides[opponent(color)]);
    PointSet barren = board->points[EMPTY];
    set_subtract(&barren, &near);
    FOR_EACH_IN_SET (point, &barren)
        if (point_line(board->size, point) > 1)
            set_remove(&barren, point);
    return barren;
}

static PointSet zone_of_stones(const Board *board, const PointSet *stones, int reach,
                               Terrain terrain)
{
    Distances distances;
    distances.terrain = terrain;
    measure(&distances, board, stones, reach * MOVE_COST + 1);
    return nearest(&distances, board, MOVE_COST, reach * MOVE_COST + 1);
}

static PointSet zone_of_group(const Target *target, const Board *board, int reach,
                              PointSet *examined)
{
    Color other = opponent(target->owner);
    PointSet stones = target_stones(target, board);
    Terrain terrain = plain_terrain(board, target->owner, UNREACHED);
    PointSet inside = zone_of_stones(board, &stones, reach, terrain);
    /* Friends beyond the wall matter only as stones that it might capture. */
    PointSet near = set_flood(&inside, &board->points[target->owner]);
    terrain.foreign = all_but(board, &near);
    set_subtract(&terrain.foreign, &board->points[EMPTY]);
    terrain.liberty_cost = WALL_LIBERTY_COST;
    PointSet zone = zone_of_stones(board, &stones, reach, terrain);
    set_unite(&zone, &inside);
    if (target->b && board_at(board, target->b) == other) {
        PointSet rival = block_stone_set(board, target->b);
        PointSet around = zone_of_stones(board, &rival, MAX(reach - 2, 2),
                                         plain_terrain(board, other, WALL_LIBERTY_COST));
        set_unite(&zone, &around);
    }
    /* Opposing neighbours that are shut in themselves make a capturing race. */
    PointSet open = all_but(board, &board->points[target->owner]);
    add_enclosures(&zone, board, set_dilate(&stones, &board->points[other]), &open,
                   LARGEST_RIVAL_ROOM, examined);
    set_subtract(&inside, &board->points[other]);
    open = all_but(board, &board->points[other]);
    set_subtract(&open, &zone);
    add_enclosures(&zone, board, set_dilate(&inside, &open), &open, LARGEST_DEAD_END, examined);
    return zone;
}

/* Sets `by_way_of` to the length of the way between the ends through each point, and gives that of
 * the shortest through an empty one. */
static int measure_ways(Distances from[2], Distances *by_way_of, const Target *target,
                        const Board *board, int limit)
{
    for (int end = 0; end < 2; end++) {
        PointSet stones = block_stone_set(board, end ? target->b : target->a);
        from[end].terrain = plain_terrain(board, target->owner, MOVE_COST);
        measure(&from[end], board, &stones, limit);
    }
    *by_way_of = from[0];
    int shortest = UNREACHED;
    for (int i = 0; i < by_way_of->count; i++) {
        Point point = by_way_of->reached[i];
        by_way_of->to[point] = (uint8_t)MIN(from[0].to[point] + from[1].to[point], UNREACHED);
        if (board_at(board, point) == EMPTY)
            shortest = MIN(shortest, by_way_of->to[point]);
    }
    return shortest;
}

static PointSet zone_of_link(const Target *target, const Board *board, int reach,
                             PointSet *examined)
{
    enum { USUALLY_FAR_ENOUGH = 8 * MOVE_COST };
    Distances from[2], by_way_of;
    int detour = reach * MOVE_COST + 1;
    int shortest = measure_ways(from, &by_way_of, target, board, USUALLY_FAR_ENOUGH);
    if (shortest + detour >= USUALLY_FAR_ENOUGH)
        shortest = measure_ways(from, &by_way_of, target, board, FARTHEST);
    /* A shorter way would lie within half the longest of one end or the other. */
    int longest = shortest + detour;
    for (int end = 0; end < 2; end++)
        for (int i = 0; i < from[end].count; i++)
            if (from[end].to[from[end].reached[i]] <= longest / 2)
                set_add(examined, from[end].reached[i]);
    if (shortest == UNREACHED)
        return target->points;
    PointSet zone = nearest(&by_way_of, board, shortest, longest);
    set_unite(&zone, &target->points);
    return zone;
}

PointSet zone_around(const Target *target, const Board *board, int reach, PointSet *examined)
{
    PointSet stones = target_stones(target, board);
    PointSet zone =
        target->kind == TARGET_LINK ? zone_of_link(target, board, reach, examined)
        : target->kind == TARGET_GROUP
            ? zone_of_group(target, board, reach, examined)
            : zone_of_stones(board, &stones, reach, plain_terrain(board, target->owner, MOVE_COST));
    set_unite(examined, &zone);
    return zone;
}

static void add_liberties(PointSet *set, const Board *board, PointSet stones, int most_liberties)
{
    PointSet seen = {0};
    FOR_EACH_IN_SET (stone, &stones) {
        if (block_liberties(board, stone) > most_liberties ||
            set_has(&seen, block_at(board, stone)))
            continue;
        set_add(&seen, block_at(board, stone));
        Point liberties[WEAK_LIBERTIES];
        for (int i = block_list_liberties(board, stone, liberties, most_liberties); i--;)
            set_add(set, liberties[i]);
    }
}

PointSet zone_playable(const PointSet *zone, const Target *target, const Board *board)
{
    const PointSet *empty = &board->points[EMPTY];
    PointSet stones = target_stones(target, board);
    PointSet area = *zone;
    if (target->kind == TARGET_LINK) {
        add_liberties(&area, board, target->points, 3);
    } else {
        PointSet liberties = set_dilate(&stones, empty);
        set_unite(&area, &stones);
        /* The stones may run on beyond the zone, and be netted there. */
        liberties = set_dilate(&liberties, empty);
        set_unite(&area, &liberties);
        if (target->kind == TARGET_BLOCK) {
            add_liberties(&area, board,
                          set_dilate(&stones, &board->points[opponent(target->owner)]), 3);
        }
    }
    PointSet all_stones = board->points[BLACK];
    set_unite(&all_stones, &board->points[WHITE]);
    add_liberties(&area, board, set_dilate(&area, &all_stones), 2);
    set_intersect(&area, empty);
    return area;
}

PointSet zone_pressing(const Target *target, const Board *board)
{
    PointSet stones = target_stones(target, board);
    PointSet liberties = set_dilate(&stones, &board->points[EMPTY]);
    PointSet points = set_dilate(&liberties, &board->points[EMPTY]);
    PointSet all_stones = board->points[BLACK];
    set_unite(&all_stones, &board->points[WHITE]);
    set_unite(&stones, &points);
    add_liberties(&points, board, set_dilate(&stones, &all_stones), WEAK_LIBERTIES);
    return points;
}
