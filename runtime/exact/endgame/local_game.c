#include "runtime/exact/endgame/local_game.h"

#include "runtime/base/clock.h"
#include "runtime/exact/endgame/sum.h"

enum { LONGEST_LINE = 100, POSITIONS_BETWEEN_CLOCKS = 1024 };

typedef uint32_t Spots; /* a bit for each of the region's points */

typedef enum { UNSEEN, IN_LINE, VALUED } VisitState;

typedef struct {
    Spots stones[3];
    uint32_t first[3]; /* where BLACK's and WHITE's moves begin in `successors` */
    uint8_t counts[3];
    int8_t standing;
    int8_t stops[3][3]; /* Black's lead that one side can count on, by who starts */
    uint8_t stage;
    Value value;
} LocalNode;

typedef struct {
    uint32_t node : 27, spot : 5;
} Successor;

typedef struct {
    int size;
    Point points[MOST_REGION_POINTS];
    Spots all, beside[MOST_REGION_POINTS], by_wall[3];
    VECTOR(LocalNode) nodes;
    VECTOR(Successor) successors;
    Map index;
    Values *values;
} LocalGraph;

static Spots around(const LocalGraph *graph, Spots spots)
{
    Spots all = 0;
    for (; spots; spots &= spots - 1)
        all |= graph->beside[__builtin_ctz(spots)];
    return all;
}

static Spots flood(const LocalGraph *graph, Spots seeds, Spots within)
{
    for (Spots fresh = seeds; fresh; seeds |= fresh)
        fresh = around(graph, fresh) & within & ~seeds;
    return seeds;
}

static Spots empty_spots(const LocalGraph *graph, const Spots stones[3])
{
    return graph->all & ~(stones[BLACK] | stones[WHITE]);
}

/* Of the blocks with a stone among the suspects, those with no liberty and no hold on a wall. */
static Spots breathless(const LocalGraph *graph, const Spots stones[3], Color color, Spots suspects)
{
    Spots lost = 0;
    for (suspects &= stones[color] & ~graph->by_wall[color]; suspects;) {
        Spots block = flood(graph, suspects & -suspects, stones[color]);
        if (!(block & graph->by_wall[color]) &&
            !(around(graph, block) & empty_spots(graph, stones)))
            lost |= block;
        suspects &= ~block;
    }
    return lost;
}

static int standing_lead(const LocalGraph *graph, const Spots stones[3])
{
    Spots empty = empty_spots(graph, stones);
    int lead = 0;
    for (Color color = BLACK; color <= WHITE; color++) {
        Spots reach = flood(graph, stones[color] | (graph->by_wall[color] & empty), empty);
        lead += lead_sign(color) * __builtin_popcount(reach);
    }
    return lead;
}

/* The position's node, which is added if it is new. NULL past the limit or without memory. */
static const uint32_t *node_of(LocalGraph *graph, const Spots stones[3])
{
    uint32_t fresh = (uint32_t)graph->nodes.count;
    uint64_t key = scramble((uint64_t)stones[BLACK] << 32 | stones[WHITE]);
    const uint32_t *index = map_put(&graph->index, key, fresh);
    if (!index || *index != fresh)
        return index;
    LocalNode node = {{0, stones[BLACK], stones[WHITE]},
                      .standing = (int8_t)standing_lead(graph, stones)};
    return fresh < MOST_LOCAL_POSITIONS && VECTOR_PUSH(&graph->nodes, node) ? index : NULL;
}

static bool expand(LocalGraph *graph, size_t at, Color color)
{
    LocalNode node = graph->nodes.items[at];
    node.first[color] = (uint32_t)graph->successors.count;
    for (Spots left = empty_spots(graph, node.stones); left; left &= left - 1) {
        unsigned spot = (unsigned)__builtin_ctz(left);
        Spots stones[3] = {0, node.stones[BLACK], node.stones[WHITE]};
        stones[color] |= 1U << spot;
        stones[opponent(color)] &= ~breathless(graph, stones, opponent(color), graph->beside[spot]);
        if (breathless(graph, stones, color, 1U << spot))
            continue;
        const uint32_t *next = node_of(graph, stones);
        if (!next || !VECTOR_PUSH(&graph->successors, (Successor){*next & 0x7ffffff, spot & 31}))
            return false;
        node.counts[color]++;
    }
    graph->nodes.items[at] = node;
    return true;
}

static bool explore(LocalGraph *graph, const Board *board, const PointSet *points,
                    const PointSet settled[3])
{
    Spots spot_at[GRID_POINTS] = {0};
    Spots stones[3] = {0};
    FOR_EACH_IN_SET (point, points) {
        graph->all |= spot_at[point] = 1U << graph->size;
        stones[board_at(board, point)] |= spot_at[point];
        graph->points[graph->size++] = point;
    }
    for (int spot = 0; spot < graph->size; spot++) {
        FOR_EACH_NEIGHBOUR (next, graph->points[spot]) {
            graph->beside[spot] |= spot_at[next];
            for (Color color = BLACK; color <= WHITE; color++)
                graph->by_wall[color] |= (Spots)set_has(&settled[color], next) << spot;
        }
    }
    Values *values = graph->values;
    bool ok = node_of(graph, stones) != NULL;
    for (size_t at = 0; ok && at < graph->nodes.count; at++) {
        if (at % POSITIONS_BETWEEN_CLOCKS == 0 && values->deadline > 0)
            values->failed |= wall_seconds() > values->deadline;
        ok = !values->failed && expand(graph, at, BLACK) && expand(graph, at, WHITE);
    }
    return ok;
}

static LocalNode *successor(const LocalGraph *graph, const LocalNode *node, Color color, int index)
{
    return &graph->nodes.items[graph->successors.items[node->first[color] + (uint32_t)index].node];
}

static int best_by_moving(const LocalGraph *graph, const LocalNode *node, Color side, Color mover)
{
    int best = -graph->size;
    for (int i = 0; i < node->counts[mover]; i++) {
        int lead =
            lead_sign(mover) * successor(graph, node, mover, i)->stops[side][opponent(mover)];
        best = MAX(best, lead);
    }
    return lead_sign(mover) * best;
}

/* Works up from the worst for `side`, so that play without end gains it nothing. After a pass, the
 * opponent may move or have the board counted as it stands. */
static void find_stops(LocalGraph *graph, Color side)
{
    for (size_t at = 0; at < graph->nodes.count; at++) {
        int8_t *stops = graph->nodes.items[at].stops[side];
        stops[BLACK] = stops[WHITE] = (int8_t)(-lead_sign(side) * graph->size);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t at = graph->nodes.count; at--;) {
            LocalNode *node = &graph->nodes.items[at];
            int black = best_by_moving(graph, node, side, BLACK);
            int white = best_by_moving(graph, node, side, WHITE);
            if (black < white)
                black = white = MAX(black, MIN(node->standing, white));
            changed |= node->stops[side][BLACK] != black || node->stops[side][WHITE] != white;
            node->stops[side][BLACK] = (int8_t)black;
            node->stops[side][WHITE] = (int8_t)white;
        }
    }
}

/* Where a line loops, `side` counts only on what it keeps when the opponent starts. */
static Value evaluate(LocalGraph *graph, LocalNode *node, Color side, int depth)
{
    if (node->stage == VALUED)
        return node->value;
    Values *values = graph->values;
    const int8_t *stops = node->stops[side];
    Value at_worst = value_number(values, stops[opponent(side)]);
    if (stops[BLACK] == stops[WHITE] || node->stage == IN_LINE || depth == LONGEST_LINE)
        return at_worst;
    node->stage = IN_LINE;
    Options options = {0};
    for (Color color = BLACK; color <= WHITE; color++)
        for (int i = 0; i < node->counts[color] && !values->failed; i++)
            options.of[color][options.counts[color]++] =
                evaluate(graph, successor(graph, node, color, i), side, depth + 1);
    bool hot = options_stop(values, &options, BLACK) > options_stop(values, &options, WHITE);
    node->stage = VALUED;
    return node->value = hot ? value_simplest(values, &options) : at_worst;
}

static void solve_for(LocalGraph *graph, Color side, LocalEndgame *game)
{
    find_stops(graph, side);
    for (size_t at = 0; at < graph->nodes.count; at++)
        graph->nodes.items[at].stage = UNSEEN;
    LocalNode *root = graph->nodes.items;
    game->standing = (int)root->standing;
    game->sure[side] = evaluate(graph, root, side, 0);
    game->counts[side] = root->counts[side];
    for (int i = 0; i < root->counts[side]; i++) {
        LocalNode *next = successor(graph, root, side, i);
        Point point = graph->points[graph->successors.items[root->first[side] + (uint32_t)i].spot];
        game->moves[side][i] = (LocalMove){point, evaluate(graph, next, side, 1),
                                           lead_sign(side) * (next->standing - root->standing)};
    }
}

static bool fits(const Board *board, const PointSet *points)
{
    PointSet open = *points;
    set_intersect(&open, &board->points[EMPTY]);
    return set_count(points) <= MOST_REGION_POINTS && set_count(&open) <= MOST_OPEN_POINTS;
}

bool local_game_solve(LocalEndgame *game, Values *values, const Board *board,
                      const PointSet *points, const PointSet settled[3])
{
    LocalGraph graph = {.values = values};
    bool explored = fits(board, points) && explore(&graph, board, points, settled);
    for (Color side = BLACK; explored && side <= WHITE; side++)
        solve_for(&graph, side, game);
    VECTOR_FREE(&graph.nodes);
    VECTOR_FREE(&graph.successors);
    map_free(&graph.index);
    return explored && !values->failed;
}
