#include "runtime/judge/ownership.h"

#include <string.h>

#include "runtime/judge/playout_stats.h"

/* Sides are as the mover sees them: EMPTY, BLACK for its own, WHITE for the opponent's. */
enum { SIDES = 3, KINDS = 5, LADDER_STATUSES = 3, HALVES = MOST_HALF_EYES + 1, HEALTHS = 4 };

/* How a point looks from those around it: empty, by influence; a stone, by its liberties or ladder
 * and its group's health; or off the board. */
enum {
    EMPTY_LOOKS = 7,
    STONE_LOOKS = 6 * HEALTHS,
    LOOK_OFF_BOARD = EMPTY_LOOKS + 2 * STONE_LOOKS,
    LOOKS,
};

typedef struct {
    int weakest;           /* the fewest liberties of a block beside it, or 0 */
    int contacts, outlook; /* with empty points, and the sum of the influence on them */
} NeighbourFacts;

typedef struct {
    const Sketch *sketch;
    const Board *board;
    int sides[4], sign, stage;
    uint8_t looks[GRID_POINTS];
    NeighbourFacts surrounds[GRID_POINTS]; /* of blocks */
} OwnershipInput;

int game_stage(const Board *board)
{
    int area = board->size.width * board->size.height;
    return MIN((area - set_count(&board->points[EMPTY])) * (GAME_STAGES + 2) / area,
               GAME_STAGES - 1);
}

/* One of `steps` equal parts of the range of influence. */
static int share_step(const OwnershipInput *view, int share, int steps)
{
    return (view->sign * share + 100) * steps / 201;
}

static int health_of(const SketchedGroup *group)
{
    return group->half_eyes >= 4   ? 3
           : group->half_eyes >= 2 ? 2
                                   : group->half_eyes + group->exits / 6 > 0;
}

static int look_of(const OwnershipInput *view, Point point)
{
    const Sketch *sketch = view->sketch;
    Block block = block_at(view->board, point);
    if (!block)
        return share_step(view, sketch->shares[point], EMPTY_LOOKS);
    int liberties = block_liberties(view->board, block);
    int state = sketch->ladder_statuses[block] == LADDER_STATUS_CAUGHT
                    ? 4 + (liberties > 1)
                    : MIN(MAX(liberties, 1), 4) - 1;
    return EMPTY_LOOKS + (view->sides[board_at(view->board, point)] - 1) * STONE_LOOKS +
           state * HEALTHS + health_of(&sketch->groups[sketch->group_at[point]]);
}

static NeighbourFacts surround_of(const OwnershipInput *view, Block block)
{
    const Board *board = view->board;
    NeighbourFacts surround = {0};
    FOR_EACH_STONE (stone, board, block) {
        FOR_EACH_NEIGHBOUR (next, stone) {
            int liberties = block_liberties(board, next);
            if (board_at(board, next) == EMPTY) {
                surround.contacts++;
                surround.outlook += view->sketch->shares[next];
            } else if (board_at(board, next) == opponent(board_at(board, block)) &&
                       (!surround.weakest || liberties < surround.weakest)) {
                surround.weakest = liberties;
            }
        }
    }
    return surround;
}

static inline void wire_place(OneHot *one_hot, const OwnershipInput *view, Point point)
{
    const Board *board = view->board;
    int x = MIN(MIN(point_x(point), board->size.width - 1 - point_x(point)), 3);
    int y = MIN(MIN(point_y(point), board->size.height - 1 - point_y(point)), 3);
    int side = view->sides[board_at(board, point)];
    int kind = side + (side && !view->sketch->influence.colors[point] ? 2 : 0);
    one_hot_add(one_hot, (MAX(x, y) * (MAX(x, y) + 1) / 2 + MIN(x, y)) * KINDS + kind, 10 * KINDS);
    one_hot_add(one_hot, view->stage * KINDS + kind, GAME_STAGES * KINDS);
}

static inline void wire_influence(OneHot *one_hot, const OwnershipInput *view, Point point)
{
    enum { STEPS = 21, GRADES = 14 };
    const Sketch *sketch = view->sketch;
    const Board *board = view->board;
    Block block = block_at(board, point);
    const NeighbourFacts *surround = &view->surrounds[block];
    int share = block ? surround->outlook / MAX(surround->contacts, 1) : sketch->shares[point];
    one_hot_add(one_hot,
                view->sides[board_at(board, point)] * STEPS + share_step(view, share, STEPS),
                SIDES * STEPS);
    Color mover = board->state.to_move;
    one_hot_add(one_hot, grade(sketch->influence.strength[mover][point] / 4, GRADES), GRADES);
    one_hot_add(one_hot, grade(sketch->influence.strength[opponent(mover)][point] / 4, GRADES),
                GRADES);
}

static inline void wire_block(OneHot *one_hot, const OwnershipInput *view, Point point)
{
    const Board *board = view->board;
    Block block = block_at(board, point);
    int side = view->sides[board_at(board, point)];
    int liberties = block_liberties(board, point);
    int ladder_status = block ? view->sketch->ladder_statuses[block] : point == board->state.ko;
    one_hot_add(one_hot, (side * 8 + grade(liberties, 8)) * LADDER_STATUSES + ladder_status,
                SIDES * 8 * LADDER_STATUSES);
    one_hot_add(one_hot,
                (side * 8 + grade(block_size(board, point), 8)) * LADDER_STATUSES + ladder_status,
                SIDES * 8 * LADDER_STATUSES);
    one_hot_add(one_hot,
                (side * 6 + grade(liberties, 6)) * 6 + grade(view->surrounds[block].weakest, 6),
                SIDES * 6 * 6);
}

static inline void wire_group(OneHot *one_hot, const OwnershipInput *view, Point point)
{
    enum { STEPS = 11 };
    const SketchedGroup *group = &view->sketch->groups[view->sketch->group_at[point]];
    const SketchedGroup *rival = &view->sketch->groups[group->rival];
    int side = view->sides[group->color];
    int eyes = side * HALVES + group->half_eyes;
    one_hot_add(one_hot, eyes * 9 + grade(group->room, 9), SIDES * HALVES * 9);
    one_hot_add(one_hot, eyes * 8 + grade(group->exits, 8), SIDES * HALVES * 8);
    one_hot_add(one_hot, eyes * (HALVES + 1) + (group->rival ? 1 + rival->half_eyes : 0),
                SIDES * HALVES * (HALVES + 1));
    one_hot_add(one_hot, side * 10 + grade(group->stones, 10), SIDES * 10);
    one_hot_add(one_hot,
                side * STEPS + share_step(view, group->prospect / MAX(group->exits, 1), STEPS),
                SIDES * STEPS);
    one_hot_add(one_hot, (side * 8 + grade(group->liberties, 8)) * 8 + grade(rival->liberties, 8),
                SIDES * 8 * 8);
}

/* Each ring's four points share their inputs, so turning the board changes nothing. */
static inline void wire_neighbours(OneHot *one_hot, const OwnershipInput *view, Point point)
{
    const uint8_t *colors = view->board->colors;
    int beside[4], diagonal[4], jump[4], corners[4];
    for (int i = 0; i < 4; i++) {
        Point next = point + NEIGHBOUR_STEPS[i], corner = point + DIAGONAL_STEPS[i];
        int across = i % 2 ? 1 : -1;
        int one = view->sides[colors[point + across]], other = view->sides[colors[corner - across]];
        int high = MAX(one, other);
        beside[i] = view->looks[next];
        diagonal[i] = view->looks[corner];
        jump[i] = colors[next] == OFF_BOARD ? LOOK_OFF_BOARD : view->looks[2 * next - point];
        corners[i] =
            ((high * (high + 1) / 2 + MIN(one, other)) * 4 + view->sides[colors[corner]]) * SIDES +
            view->sides[colors[point]];
    }
    one_hot_add_unordered(one_hot, beside, 4, LOOKS);
    one_hot_add_unordered(one_hot, diagonal, 4, LOOKS);
    one_hot_add_unordered(one_hot, jump, 4, LOOKS);
    one_hot_add_unordered(one_hot, corners, 4, 10 * 4 * SIDES);
}

int ownership_describe(Sketch *sketch, Board *board, PointInputs *points)
{
    sketch_influence(sketch, board);
    sketch_groups(sketch, board);
    Color mover = board->state.to_move;
    OwnershipInput view; /* not zeroed: most of it is for points off the board */
    view.sketch = sketch;
    view.board = board;
    memcpy(view.sides, (int[]){EMPTY, (int)mover, (int)opponent(mover), OFF_BOARD},
           sizeof view.sides);
    view.sign = color_sign(mover);
    view.stage = game_stage(board);
    view.surrounds[NO_POINT] = (NeighbourFacts){0};
    memset(view.looks, LOOK_OFF_BOARD, sizeof view.looks);
    FOR_EACH_POINT (point, board->size) {
        view.looks[point] = (uint8_t)look_of(&view, point);
        if (block_at(board, point) == point)
            view.surrounds[point] = surround_of(&view, point);
    }
    OneHot one_hot = {0};
    FOR_EACH_POINT (point, board->size) {
        one_hot = (OneHot){.next = (points++)->on};
        wire_place(&one_hot, &view, point);
        wire_influence(&one_hot, &view, point);
        wire_block(&one_hot, &view, point);
        wire_group(&one_hot, &view, point);
        wire_neighbours(&one_hot, &view, point);
    }
    return one_hot.inputs;
}

/* Close to tanh, and the same with every C library. */
float ownership_of_output(float output)
{
    float x = MIN(MAX(output, -3.0F), 3.0F);
    return x * (27 + x * x) / (27 + 9 * x * x);
}

float ownership_estimate(const Network *network, Sketch *sketch, Board *board,
                         float owners[GRID_POINTS])
{
    PointInputs points[MAX_BOARD_AREA];
    if (network)
        ownership_describe(sketch, board, points);
    else
        sketch_influence(sketch, board);
    const PointInputs *inputs = points;
    NetworkTrace trace;
    float lead = 0;
    FOR_EACH_POINT (point, board->size) {
        owners[point] =
            network ? ownership_of_output(network_output(network, (inputs++)->on, &trace))
                    : (float)(color_sign(board->state.to_move) * sketch->shares[point]) / 100;
        lead += owners[point];
    }
    return lead;
}
