/* From the builder's drafts to a segment: values by minimax, sorted branches, and the hash table.
 */
#include "compiler/joseki/builder.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* A mistake or a trick is worth at least this much less than a good move in its place. */
static const float LEAST_LOSS = 1;

typedef enum { UNVISITED, ON_PATH, VALUED } NodeVisit;

typedef struct {
    uint32_t node, edges_done;
} PathStep;

typedef struct {
    JosekiNode *nodes;
    JosekiEdge *edges;
    JosekiSlot *slots;
    size_t node_count, edge_count, slot_count;
    uint8_t *visits;
    PathStep *path;
} Tables;

/* Each node's edges together, in the order of the sources. */
static void group_edges(const JosekiBuilder *builder, Tables *tables)
{
    for (size_t i = 0; i < tables->node_count; i++)
        tables->nodes[i] = builder->nodes.items[i].node;
    for (size_t i = 0; i < tables->edge_count; i++)
        tables->nodes[builder->edges.items[i].from].edges.count++;
    uint32_t first = 0;
    for (size_t i = 0; i < tables->node_count; i++) {
        JosekiRange *edges = &tables->nodes[i].edges;
        uint32_t count = edges->count;
        *edges = (JosekiRange){first, 0};
        first += count;
    }
    for (size_t i = 0; i < tables->edge_count; i++) {
        JosekiRange *edges = &tables->nodes[builder->edges.items[i].from].edges;
        tables->edges[edges->first + edges->count++] = builder->edges.items[i].edge;
    }
}

/* Good moves before bad, then by value, verdict and games. Steps that are no choice come last. */
static bool comes_before(const JosekiEdge *a, const JosekiEdge *b)
{
    int steps[] = {MAX(a->step, STEP_TENUKI), MAX(b->step, STEP_TENUKI)};
    if (steps[0] != steps[1])
        return steps[0] < steps[1];
    if (joseki_kind_is_good(a->kind) != joseki_kind_is_good(b->kind))
        return joseki_kind_is_good(a->kind);
    if (a->value != b->value)
        return a->value > b->value;
    if (a->kind != b->kind)
        return a->kind < b->kind;
    if ((a->flags ^ b->flags) & JOSEKI_JUDGED)
        return a->flags & JOSEKI_JUDGED;
    return a->count > b->count;
}

/* By insertion, which keeps the sources' order among equals. Only moves are ever moved far, and a
 * board has few. */
static void sort_branches(JosekiEdge *edges, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        JosekiEdge edge = edges[i];
        size_t place = i;
        for (; place > 0 && comes_before(&edge, &edges[place - 1]); place--)
            edges[place] = edges[place - 1];
        edges[place] = edge;
    }
}

/* A stated result stands. Otherwise the mover takes the best of the good moves, and where there is
 * none the position counts as even. So does one that a ko or two tenuki lead back to. */
static void value_node(Tables *tables, JosekiNode *node)
{
    JosekiEdge *edges = tables->edges + node->edges.first;
    const JosekiEdge *best = NULL;
    for (JosekiEdge *edge = edges; edge < edges + node->edges.count; edge++) {
        if (edge->step > STEP_TENUKI)
            continue;
        edge->value = 0 - tables->nodes[edge->target].value;
        bool is_choice = joseki_kind_is_good(edge->kind) && edge->flags & JOSEKI_JUDGED;
        if (is_choice && (!best || edge->value > best->value))
            best = edge;
    }
    float value = best ? best->value : 0;
    for (JosekiEdge *edge = edges; edge < edges + node->edges.count; edge++)
        if (!joseki_kind_is_good(edge->kind))
            edge->value = MIN(edge->value, value - LEAST_LOSS);
        else if (!(edge->flags & JOSEKI_JUDGED))
            edge->value = MIN(edge->value, value);
    if (!node->is_settled)
        node->value = value;
    sort_branches(edges, node->edges.count);
}

/* Depth first without recursion: transpositions can chain lines to any length. */
static void back_up(Tables *tables, uint32_t start)
{
    size_t depth = 0;
    tables->path[depth++] = (PathStep){start, 0};
    tables->visits[start] = ON_PATH;
    while (depth) {
        PathStep *step = &tables->path[depth - 1];
        JosekiNode *node = &tables->nodes[step->node];
        if (step->edges_done == node->edges.count) {
            value_node(tables, node);
            tables->visits[step->node] = VALUED;
            depth--;
            continue;
        }
        const JosekiEdge *edge = &tables->edges[node->edges.first + step->edges_done++];
        if (edge->step <= STEP_TENUKI && tables->visits[edge->target] == UNVISITED) {
            tables->visits[edge->target] = ON_PATH;
            tables->path[depth++] = (PathStep){edge->target, 0};
        }
    }
}

static void fill_slots(Tables *tables)
{
    JosekiGraph graph = {
        .nodes = tables->nodes, .slots = tables->slots, .slot_count = tables->slot_count};
    for (uint32_t node = 0; node < tables->node_count; node++) {
        uint64_t key = tables->nodes[node].key;
        JosekiSlot *slot = &tables->slots[joseki_slot(&graph, key)];
        if (!slot->check)
            *slot = (JosekiSlot){joseki_slot_check(key), node};
    }
}

static void write_segment(JosekiBuilder *builder, const Tables *tables, Buffer *out)
{
    const Buffer *shared = builder->writer->parts;
    out->failed |= shared[PART_CODE].failed || shared[PART_TEXTS].failed ||
                   shared[PART_TEXTS].size > UINT32_MAX;
    const struct {
        const void *items;
        size_t size;
    } parts[JOSEKI_PART_COUNT] = {
        {tables->nodes, tables->node_count * sizeof(JosekiNode)},
        {tables->edges, tables->edge_count * sizeof(JosekiEdge)},
        {tables->slots, tables->slot_count * sizeof(JosekiSlot)},
        {builder->marks.items, builder->marks.count * sizeof(JosekiMark)},
        {shared[PART_CODE].data, shared[PART_CODE].size},
        {shared[PART_TEXTS].data, shared[PART_TEXTS].size},
    };
    for (int part = 0; part < JOSEKI_PART_COUNT; part++)
        builder->header.sizes[part] = parts[part].size;
    buffer_add(out, &builder->header, sizeof builder->header);
    for (int part = 0; part < JOSEKI_PART_COUNT; part++) {
        buffer_align(out, PART_ALIGNMENT);
        buffer_add(out, parts[part].items, parts[part].size);
    }
}

bool builder_finish(JosekiBuilder *builder, Buffer *out)
{
    Arena arena = {0};
    Tables tables = {.node_count = builder->nodes.count, .edge_count = builder->edges.count};
    for (tables.slot_count = 2; tables.slot_count < 2 * tables.node_count;)
        tables.slot_count *= 2;
    tables.nodes = ARENA_NEW(&arena, JosekiNode, tables.node_count);
    tables.edges = ARENA_NEW(&arena, JosekiEdge, tables.edge_count + 1);
    tables.slots = ARENA_NEW(&arena, JosekiSlot, tables.slot_count);
    tables.visits = ARENA_NEW(&arena, uint8_t, tables.node_count);
    tables.path = ARENA_NEW(&arena, PathStep, tables.node_count);
    bool ok = !builder->diagnostics->out_of_memory && tables.nodes && tables.edges &&
              tables.slots && tables.visits && tables.path;
    if (ok) {
        group_edges(builder, &tables);
        for (uint32_t node = 0; node < tables.node_count; node++)
            if (tables.visits[node] == UNVISITED)
                back_up(&tables, node);
        fill_slots(&tables);
        write_segment(builder, &tables, out);
    }
    arena_free(&arena);
    return (ok && !out->failed) || diagnose_no_memory(builder->diagnostics);
}
