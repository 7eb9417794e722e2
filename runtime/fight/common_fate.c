#include "runtime/fight/common_fate.h"

#include <string.h>

/* How far each block's lists of neighbours have been filled. */
typedef struct {
    uint16_t row;
    uint8_t count;
} ListEnd;

typedef struct {
    FateGraph *fate;
    const Board *board;
    ListEnd near[MOST_NODES], side[MOST_NODES];
    uint16_t next_row[MOST_NEIGHBOUR_ROWS];
    uint64_t touching[MOST_NODES][4]; /* a set of nodes for each block */
} GraphBuilder;

static const NeighbourRow EMPTY_ROW = {
    {NO_NODE, NO_NODE, NO_NODE, NO_NODE}, {NO_NODE, NO_NODE, NO_NODE, NO_NODE}, 0};

static void add_nodes(FateGraph *fate, const FightView *view, const PointSet *stones)
{
    int count = 0;
    memset(fate->node_at, NO_NODE, sizeof fate->node_at);
    FOR_EACH_IN_SET (point, view->playable) {
        if (count < MOST_POINT_NODES) {
            fate->places[count] = (int16_t)point;
            fate->node_at[point] = (uint8_t)count++;
        }
    }
    fate->graph.first_count = count;
    FOR_EACH_IN_SET (stone, stones) {
        Block block = block_at(view->board, stone);
        if (fate->node_at[block] == NO_NODE && count < MOST_NODES) {
            fate->places[count] = (int16_t)block;
            fate->node_at[block] = (uint8_t)count++;
        }
    }
    fate->graph.node_count = fate->graph.row_count = count;
}

static inline uint8_t node_of(const FateGraph *fate, const Board *board, Point point)
{
    Block block = block_at(board, point);
    return fate->node_at[block ? block : point];
}

/* The row in which a block's list goes on, or NULL if there are no more. */
static NeighbourRow *row_with_room(GraphBuilder *builder, int node, ListEnd *end)
{
    Graph *graph = &builder->fate->graph;
    if (end->count == ROW_NEIGHBOURS) {
        if (!builder->next_row[end->row]) {
            if (graph->row_count == MOST_NEIGHBOUR_ROWS)
                return NULL;
            builder->next_row[graph->row_count] = 0;
            graph->rows[graph->row_count] = EMPTY_ROW;
            graph->rows[graph->row_count].node = (uint8_t)node;
            builder->next_row[end->row] = (uint16_t)graph->row_count++;
        }
        *end = (ListEnd){builder->next_row[end->row], 0};
    }
    return &graph->rows[end->row];
}

static void link_point(GraphBuilder *builder, int node)
{
    FateGraph *fate = builder->fate;
    Point point = fate->places[node];
    NeighbourRow *row = &fate->graph.rows[node];
    FOR_EACH_NEIGHBOUR (next, point) {
        uint8_t other = node_of(fate, builder->board, next);
        row->side[next_side] = node_of(fate, builder->board, point + DIAGONAL_STEPS[next_side]);
        if (other == NO_NODE) {
            fate->leads_outside[node] |= board_at(builder->board, next) != OFF_BOARD;
            continue;
        }
        if (other == row->near[0] || other == row->near[1] || other == row->near[2])
            continue;
        row->near[next_side] = other;
        if (other < fate->graph.first_count)
            continue;
        fate->liberties_in_graph[other]++;
        NeighbourRow *list = row_with_room(builder, other, &builder->near[other]);
        if (list)
            list->near[builder->near[other].count++] = (uint8_t)node;
    }
}

static void link_stone(GraphBuilder *builder, Point stone, const PointSet *stones)
{
    FateGraph *fate = builder->fate;
    const Board *board = builder->board;
    uint8_t node = node_of(fate, board, stone);
    if (node == NO_NODE)
        return;
    Color color = board_at(board, stone);
    FOR_EACH_NEIGHBOUR (next, stone) {
        Color there = board_at(board, next);
        uint8_t other = node_of(fate, board, next);
        if (there == color ? !set_has(stones, next) : there != OFF_BOARD && other == NO_NODE)
            fate->leads_outside[node] = true;
        if (there != opponent(color) || other == NO_NODE ||
            builder->touching[node][other / 64] >> other % 64 & 1)
            continue;
        builder->touching[node][other / 64] |= 1ULL << other % 64;
        NeighbourRow *list = row_with_room(builder, node, &builder->side[node]);
        if (list)
            list->side[builder->side[node].count++] = other;
        else
            fate->leads_outside[node] = true;
    }
}

static void link_nodes(FateGraph *fate, const Board *board, const PointSet *stones)
{
    GraphBuilder builder; /* not zeroed: most of it is not used */
    builder.fate = fate;
    builder.board = board;
    for (int node = 0; node < fate->graph.node_count; node++) {
        fate->graph.rows[node] = EMPTY_ROW;
        fate->graph.rows[node].node = (uint8_t)node;
        builder.near[node] = builder.side[node] = (ListEnd){(uint16_t)node, 0};
        builder.next_row[node] = 0;
        memset(builder.touching[node], 0, sizeof builder.touching[node]);
    }
    for (int node = 0; node < fate->graph.first_count; node++)
        link_point(&builder, node);
    FOR_EACH_IN_SET (stone, stones)
        link_stone(&builder, stone, stones);
}

/* What Benson's algorithm keeps for each region, at the node that names it. */
typedef struct {
    uint8_t name[MOST_NODES + 1];
    bool owned[NO_NODE + 1]; /* a block of the owner */
    bool closed[MOST_NODES];
    uint8_t vital_to[MOST_NODES][ROW_NEIGHBOURS]; /* the blocks that touch all its empty points */
} Regions;

static int region_of(Regions *regions, int node)
{
    while (regions->name[node] != node)
        node = regions->name[node] = regions->name[regions->name[node]];
    return node;
}

/* The lowest node names a region, and that is a point if it has any. */
static void find_regions(Regions *regions, const Graph *graph)
{
    for (int node = 0; node < graph->node_count; node++)
        regions->name[node] = (uint8_t)node;
    for (int node = 0; node < graph->first_count; node++) {
        for (int i = 0; i < ROW_NEIGHBOURS; i++) {
            uint8_t other = graph->rows[node].near[i];
            if (other == NO_NODE || other < node || regions->owned[other])
                continue;
            int one = region_of(regions, node);
            int two = region_of(regions, other);
            regions->name[MAX(one, two)] = (uint8_t)MIN(one, two);
        }
    }
    for (int node = 0; node < graph->node_count; node++)
        regions->name[node] = regions->name[regions->name[node]];
}

static void describe_regions(Regions *regions, FateGraph *fate, const Board *board)
{
    const Graph *graph = &fate->graph;
    int sizes[MOST_NODES];
    for (int node = 0; node < graph->node_count; node++) {
        int name = regions->name[node];
        const uint8_t *near = graph->rows[node].near;
        bool is_point = node < graph->first_count;
        if (name == node) {
            regions->closed[name] = is_point;
            sizes[name] = 0;
            for (int i = 0; i < ROW_NEIGHBOURS; i++)
                regions->vital_to[name][i] = regions->owned[near[i]] ? near[i] : NO_NODE;
        }
        regions->closed[name] &= !fate->leads_outside[node];
        sizes[name] += is_point ? 1 : block_size(board, fate->places[node]);
        for (int i = 0; is_point && i < ROW_NEIGHBOURS; i++) {
            uint8_t block = regions->vital_to[name][i];
            if (block != near[0] && block != near[1] && block != near[2] && block != near[3])
                regions->vital_to[name][i] = NO_NODE;
        }
    }
    for (int node = 0; node < graph->node_count; node++) {
        int name = regions->name[node];
        fate->region_size[node] = regions->closed[name] ? (uint8_t)MIN(sizes[name], UINT8_MAX) : 0;
    }
}

/* Gives the number of blocks that have two. */
static int count_vital_regions(const Regions *regions, const Graph *graph, uint8_t *counts)
{
    int living = 0;
    memset(counts, 0, (size_t)graph->node_count);
    for (int name = 0; name < graph->first_count; name++) {
        for (int i = 0; regions->name[name] == name && i < ROW_NEIGHBOURS; i++) {
            uint8_t block = regions->vital_to[name][i];
            if (regions->closed[name] && block != NO_NODE && counts[block] < 2)
                living += ++counts[block] == 2;
        }
    }
    return living;
}

/* Opens the regions that touch a block of the owner with fewer than two. False if there was none.
 */
static bool open_weak_regions(Regions *regions, const Graph *graph, const uint8_t *counts)
{
    bool opened = false;
    for (int row = 0; row < graph->row_count; row++) {
        int node = graph->rows[row].node;
        if (regions->owned[node] || !regions->closed[regions->name[node]])
            continue;
        const uint8_t *touched =
            node < graph->first_count ? graph->rows[row].near : graph->rows[row].side;
        for (int i = 0; i < ROW_NEIGHBOURS; i++) {
            if (regions->owned[touched[i]] && counts[touched[i]] < 2) {
                regions->closed[regions->name[node]] = false;
                opened = true;
            }
        }
    }
    return opened;
}

static void find_eyes(FateGraph *fate, const Board *board, Color owner)
{
    const Graph *graph = &fate->graph;
    Regions regions;
    memset(regions.owned, 0, sizeof regions.owned);
    for (int node = graph->first_count; node < graph->node_count; node++)
        regions.owned[node] = board_at(board, fate->places[node]) == owner;
    find_regions(&regions, graph);
    describe_regions(&regions, fate, board);
    if (!count_vital_regions(&regions, graph, fate->vital_regions))
        return;
    uint8_t counts[MOST_NODES];
    memcpy(counts, fate->vital_regions, (size_t)graph->node_count);
    while (open_weak_regions(&regions, graph, counts))
        count_vital_regions(&regions, graph, counts);
    for (int node = graph->first_count; node < graph->node_count; node++)
        fate->invincible[node] = counts[node] == 2;
}

/* What it costs to pass through a node, or UINT8_MAX for an opposing block that cannot be taken. */
static int toll(const FateGraph *fate, const Board *board, Color owner, int node)
{
    Point place = fate->places[node];
    if (board_at(board, place) != opponent(owner))
        return board_at(board, place) == EMPTY;
    int liberties = block_liberties(board, place);
    bool wall =
        liberties >= 7 || (liberties >= 4 && liberties - fate->liberties_in_graph[node] >= 2);
    return wall ? UINT8_MAX : liberties;
}

/* Bellman-Ford, since the graph is small. */
static void measure_from_end(FateGraph *fate, const uint8_t *tolls, int end, int start)
{
    const Graph *graph = &fate->graph;
    uint8_t beyond[NO_NODE + 1]; /* the distance to a node's far side */
    memset(beyond, UINT8_MAX, sizeof beyond);
    beyond[start] = 0;
    for (bool changed = true, backward = false; changed; backward = !backward) {
        changed = false;
        for (int i = 0; i < graph->row_count; i++) {
            const NeighbourRow *row = &graph->rows[backward ? graph->row_count - 1 - i : i];
            int nearest = UINT8_MAX;
            for (int k = 0; k < ROW_NEIGHBOURS; k++) {
                nearest = MIN(nearest, beyond[row->near[k]]);
                nearest =
                    MIN(nearest, row->node < graph->first_count ? UINT8_MAX : beyond[row->side[k]]);
            }
            if (nearest + tolls[row->node] < beyond[row->node]) {
                beyond[row->node] = (uint8_t)(nearest + tolls[row->node]);
                changed = true;
            }
        }
    }
    for (int node = 0; node < graph->node_count; node++) {
        int distance = beyond[node] == UINT8_MAX ? UINT8_MAX : MAX(beyond[node] - tolls[node], 0);
        fate->from_end[end][node] = (uint8_t)MIN(distance, FAR_FROM_END);
        fate->ends_can_meet |= fate->share[node] && node != start && distance < FAR_FROM_END;
    }
}

static void measure_link(FateGraph *fate, const Board *board, const Target *target)
{
    uint8_t tolls[MOST_NODES];
    for (int node = 0; node < fate->graph.node_count; node++)
        tolls[node] = (uint8_t)toll(fate, board, target->owner, node);
    uint8_t ends[2] = {node_of(fate, board, target->a), node_of(fate, board, target->b)};
    fate->ends_can_meet = ends[0] == ends[1];
    memset(fate->from_end, FAR_FROM_END, sizeof fate->from_end);
    for (int end = 0; end < 2; end++)
        if (ends[end] != NO_NODE)
            measure_from_end(fate, tolls, end, ends[end]);
}

void fate_graph_build(FateGraph *fate, const FightView *view)
{
    const Board *board = view->board;
    const Target *target = view->target;
    PointSet all_stones = board->points[BLACK];
    set_unite(&all_stones, &board->points[WHITE]);
    PointSet stones = set_dilate(view->playable, &all_stones);
    PointSet inside = *view->zone;
    set_unite(&inside, &target->points);
    set_intersect(&inside, &all_stones);
    set_unite(&stones, &inside);
    add_nodes(fate, view, &stones);
    size_t count = (size_t)fate->graph.node_count;
    memset(fate->liberties_in_graph, 0, count);
    memset(fate->leads_outside, 0, count);
    memset(fate->invincible, 0, count);
    memset(fate->share, 0, count * sizeof *fate->share);
    link_nodes(fate, board, &stones);
    FOR_EACH_IN_SET (point, &target->points) {
        uint8_t node = node_of(fate, board, point);
        if (node != NO_NODE && board_at(board, point) != opponent(target->owner))
            fate->share[node]++;
    }
    find_eyes(fate, board, target->owner);
    if (target->kind == TARGET_LINK)
        measure_link(fate, board, target);
}

bool fate_graph_has_life(const FateGraph *fate, const Target *target)
{
    int alive = 0;
    for (int node = fate->graph.first_count; node < fate->graph.node_count; node++)
        alive += fate->invincible[node] ? fate->share[node] : 0;
    return target->kind != TARGET_LINK &&
           alive >= (target->kind == TARGET_GROUP ? target->needed : 1);
}
