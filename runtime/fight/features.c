#include "runtime/fight/features.h"

#include <string.h>

#include "runtime/board/blocks.h"
#include "runtime/network/graph_network.h"
#include "runtime/tactics/ladder.h"

_Static_assert((int)FIGHT_FEATURES <= (int)GRAPH_FEATURES,
               "the network has room for every feature");

/* Clockwise from the top, two bits a point. The owner's stones count as black. */
static const int RING_STEPS[8] = {-STRIDE, -STRIDE + 1, 1,  STRIDE + 1,
                                  STRIDE,  STRIDE - 1,  -1, -STRIDE - 1};

static unsigned turn_ring(unsigned ring)
{
    return (ring << 4 | ring >> 12) & 0xffff;
}

static unsigned mirror_ring(unsigned ring)
{
    unsigned mirrored = 0;
    for (int i = 0; i < 8; i++)
        mirrored |= (ring >> 2 * i & 3) << 2 * ((8 - i) % 8);
    return mirrored;
}

void shape_numbers_init(ShapeNumbers *shapes)
{
    /* The points that are off the board: none, those above, and those above and to the right. */
    static const unsigned EDGES[] = {0, 0xc00f, 0xc0ff};
    memset(shapes, 0, sizeof *shapes);
    int next = FEATURE_SHAPE;
    for (size_t i = 0; i < COUNT_OF(EDGES); i++) {
        for (unsigned ring = 0; ring < COUNT_OF(shapes->numbers); ring++) {
            if (shapes->numbers[ring] || (ring & ring >> 1 & 0x5555) * 3 != EDGES[i])
                continue;
            unsigned images[2] = {ring, mirror_ring(ring)};
            for (int k = 0; k < 8; k++) {
                shapes->numbers[images[k % 2]] = (uint16_t)next;
                images[k % 2] = turn_ring(images[k % 2]);
            }
            next++;
        }
    }
}

typedef struct {
    FateGraph *fate;
    const FightView *view;
    const Board *board;
    const ShapeNumbers *shapes;
    Color mover, owner;
    int kind, turn;
    int held;                   /* how many of the target's points have the owner's stones */
    int shortest;               /* of a link's ways */
    uint8_t marks[NO_NODE + 1]; /* 1 on the target's blocks, but 2 on a link's second end */
} Describer;

/* What a move on an empty point would do for one colour. */
typedef struct {
    int contacts, captures, liberties;
    bool takes_ko;
} MoveEffect;

static MoveEffect move_effect(const Board *board, Color color, Point point)
{
    enum { MANY = 5 };
    MoveEffect effect = {0};
    bool captures = false;
    FOR_EACH_NEIGHBOUR (next, point) {
        Color there = board_at(board, next);
        effect.contacts += there == color;
        effect.liberties += there == EMPTY;
        captures |= (there == opponent(color)) & (block_liberties(board, next) == 1);
    }
    if (captures)
        effect.captures = MIN(move_captures(board, color, point), 3);
    if (captures || effect.contacts)
        effect.liberties = move_liberties(board, color, point, MANY);
    effect.takes_ko = effect.captures == 1 && effect.liberties == 1 && !effect.contacts;
    return effect;
}

static int shape_feature(const Describer *describer, Point point)
{
    unsigned ring = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        ring |= (unsigned)board_at(describer->board, point + RING_STEPS[i]) << 2 * i;
    if (describer->owner == WHITE)
        ring = (ring & 0x5555) << 1 | (ring >> 1 & 0x5555);
    return describer->shapes->numbers[ring];
}

static int lines_feature(BoardSize size, Point point)
{
    int x = MIN(point_x(point), size.width - 1 - point_x(point));
    int y = MIN(point_y(point), size.height - 1 - point_y(point));
    return FEATURE_LINES + 4 * MIN(MIN(x, y), 3) + MIN(MAX(x, y), 3);
}

/* Where a node lies: on the ways of a link, or else in an eye space. */
static int place_feature(const Describer *describer, int node)
{
    const FateGraph *fate = describer->fate;
    if (describer->kind == TARGET_LINK)
        return FEATURE_WAY + 8 * fate->from_end[0][node] + fate->from_end[1][node];
    return FEATURE_REGION + 12 * (node >= fate->graph.first_count) +
           MIN(fate->region_size[node], 11);
}

static bool is_on_the_way(const Describer *describer, int node)
{
    const FateGraph *fate = describer->fate;
    return fate->from_end[0][node] + fate->from_end[1][node] <= describer->shortest + 1;
}

static void describe_point(const Describer *describer, int node, int *features)
{
    FateGraph *fate = describer->fate;
    const Board *board = describer->board;
    Point point = fate->places[node];
    MoveEffect own = move_effect(board, describer->mover, point);
    MoveEffect other = move_effect(board, opponent(describer->mover), point);
    int marks = 0;
    for (int i = 0; i < ROW_NEIGHBOURS; i++)
        marks |= describer->marks[fate->graph.rows[node].near[i]];
    if (fate->share[node] &&
        (describer->kind != TARGET_GROUP || describer->held < describer->view->target->needed))
        marks = 4;
    int ko = point == board->state.ko ? 1 : own.takes_ko ? 2 : other.takes_ko ? 3 : 0;
    int threats = describer->turn ? describer->view->threats : -describer->view->threats;
    features[1] = shape_feature(describer, point);
    features[2] =
        FEATURE_LIBERTIES_AFTER + (describer->turn * 6 + own.liberties) * 6 + other.liberties;
    features[3] = FEATURE_CAPTURES + (describer->turn * 4 + own.captures) * 4 + other.captures;
    features[4] = lines_feature(board->size, point);
    features[5] = FEATURE_RIM + (describer->kind * 2 + fate->leads_outside[node]) * 2 +
                  set_has(describer->view->zone, point);
    features[6] = FEATURE_BY_TARGET + (describer->kind * 2 + describer->turn) * 5 + marks;
    features[7] = ko ? FEATURE_KO + (COMPARE(threats, 0) + 1) * 4 + ko : NO_FEATURE;
    features[8] = FEATURE_CONTACTS + own.contacts * 5 + other.contacts;
    features[9] = place_feature(describer, node);
    fate->graph.in_focus[node] =
        describer->kind == TARGET_LINK ? is_on_the_way(describer, node) : marks;
}

/* For a group: 1 for a part, 2 if it is enough to live, and 3 if it is also needed. */
static int stake_of(const Describer *describer, int node)
{
    int share = describer->fate->share[node];
    int needed = describer->view->target->needed;
    if (describer->kind != TARGET_GROUP || !share)
        return describer->marks[node];
    return share < needed ? 1 : describer->held - share >= needed ? 2 : 3;
}

static int shortfall_feature(const Describer *describer, int node)
{
    const Target *target = describer->view->target;
    int share = describer->fate->share[node];
    if (!share || describer->kind == TARGET_LINK)
        return NO_FEATURE;
    if (describer->kind == TARGET_GROUP)
        return FEATURE_SHORTFALL + 9 +
               MIN(8 * share / MAX(describer->held - target->needed + 1, 1), 8);
    int lacking = target->needed - block_liberties(describer->board, describer->fate->places[node]);
    return FEATURE_SHORTFALL + MIN(MAX(lacking, 0), 8);
}

static bool is_caught_in_a_ladder(const FightView *view, Point stone)
{
    LadderTrace trace = {0};
    bool caught = block_liberties(view->board, stone) == 2
                      ? ladder_captures(view->board, stone, &trace)
                      : !ladder_escapes(view->board, stone, &trace);
    set_unite(view->seen, &trace.played);
    return caught;
}

static void describe_block(const Describer *describer, int node, int *features)
{
    FateGraph *fate = describer->fate;
    const Board *board = describer->board;
    Point stone = fate->places[node];
    int side = board_at(board, stone) == describer->owner;
    int liberties = MAX(block_liberties(board, stone), 1);
    int outside = MIN(liberties - fate->liberties_in_graph[node], 3);
    bool caught = liberties <= 2 && is_caught_in_a_ladder(describer->view, stone);
    features[1] = FEATURE_LIBERTIES + (describer->turn * 2 + side) * 12 + MIN(liberties, 12) - 1;
    features[2] = FEATURE_STONES + side * 8 + MIN(block_size(board, stone), 8) - 1;
    features[3] = FEATURE_OUTSIDE + (describer->kind * 2 + side) * 4 + outside;
    features[4] =
        FEATURE_STAKE + (describer->kind * 2 + describer->turn) * 4 + stake_of(describer, node);
    features[5] = shortfall_feature(describer, node);
    features[6] =
        caught ? FEATURE_LADDER + (describer->turn * 2 + side) * 2 + liberties - 1 : NO_FEATURE;
    features[7] =
        side ? FEATURE_EYES + fate->vital_regions[node] + fate->invincible[node] : NO_FEATURE;
    features[8] =
        side && describer->kind != TARGET_LINK ? NO_FEATURE : place_feature(describer, node);
    features[9] = NO_FEATURE;
    fate->graph.in_focus[node] = fate->share[node];
}

void fate_graph_describe(FateGraph *fate, const FightView *view, const ShapeNumbers *shapes)
{
    const Board *board = view->board;
    const Target *target = view->target;
    Graph *graph = &fate->graph;
    Describer describer = {.fate = fate,
                           .view = view,
                           .board = board,
                           .shapes = shapes,
                           .mover = board->state.to_move,
                           .owner = target->owner,
                           .kind = (int)target->kind,
                           .turn = board->state.to_move == target->owner,
                           .shortest = 2 * FAR_FROM_END - 2};
    for (int node = graph->first_count; node < graph->node_count; node++) {
        describer.held += fate->share[node];
        bool second =
            target->kind == TARGET_LINK && fate->places[node] == block_at(board, target->b);
        describer.marks[node] = (uint8_t)(!fate->share[node] ? 0 : second ? 2 : 1);
    }
    for (int node = 0; target->kind == TARGET_LINK && node < graph->first_count; node++)
        describer.shortest =
            MIN(describer.shortest, fate->from_end[0][node] + fate->from_end[1][node]);
    int threats = MIN(MAX(view->threats, -2), 2) + 2;
    for (int node = 0; node < graph->node_count; node++) {
        int features[NODE_FEATURES];
        features[0] = FEATURE_CONTEXT + (describer.kind * 2 + describer.turn) * 5 + threats;
        if (node < graph->first_count)
            describe_point(&describer, node, features);
        else
            describe_block(&describer, node, features);
        for (int i = 0; i < NODE_FEATURES; i++)
            graph->features[node][i] = (uint16_t)features[i];
    }
}
