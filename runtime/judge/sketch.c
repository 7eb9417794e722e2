#include "runtime/judge/sketch.h"

#include <string.h>

#include "runtime/board/eye_rules.h"
#include "runtime/tactics/ladder.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* An empty point is a side's room from this much influence on, unless the other side touches it. */
enum { ROOM_INFLUENCE = 25 };

static LadderStatus ladder_status_of(Board *board, Block block)
{
    int liberties = block_liberties(board, block);
    if (liberties > 2)
        return LADDER_STATUS_SAFE;
    bool owner_moves = board_at(board, block) == board->state.to_move;
    if (liberties == 1)
        return owner_moves && ladder_escapes(board, block, NULL) ? LADDER_STATUS_THREATENED
                                                                 : LADDER_STATUS_CAUGHT;
    if (!ladder_captures(board, block, NULL))
        return LADDER_STATUS_SAFE;
    return owner_moves ? LADDER_STATUS_THREATENED : LADDER_STATUS_CAUGHT;
}

void sketch_influence(Sketch *sketch, Board *board)
{
    uint8_t colors[GRID_POINTS];
    memcpy(colors, board->colors, sizeof colors);
    KoRule rule = board->rules.ko;
    board->rules.ko = KO_SIMPLE;
    FOR_EACH_POINT (block, board->size) {
        if (block_at(board, block) != block)
            continue;
        sketch->ladder_statuses[block] = (uint8_t)ladder_status_of(board, block);
        if (sketch->ladder_statuses[block] == LADDER_STATUS_CAUGHT)
            FOR_EACH_STONE (stone, board, block)
                colors[stone] = EMPTY;
    }
    board->rules.ko = rule;
    influence_follow(&sketch->influence, colors);
    FOR_EACH_POINT (point, board->size)
        sketch->shares[point] = (int8_t)influence_at(&sketch->influence, point);
}

static Color zone_of(const Sketch *sketch, Point point)
{
    const uint8_t *colors = sketch->influence.colors;
    if (colors[point] || abs(sketch->shares[point]) < ROOM_INFLUENCE)
        return colors[point];
    Color color = sketch->shares[point] > 0 ? BLACK : WHITE;
    FOR_EACH_NEIGHBOUR (next, point)
        if (colors[next] == opponent(color))
            return EMPTY;
    return color;
}

/* Gives the next number to all that `first` reaches through its zone, and by the diagonal moves
 * that no opposing stone peeps at. */
static void gather_group(Sketch *sketch, Point first)
{
    const uint8_t *colors = sketch->influence.colors;
    Color color = sketch->zones[first], other = opponent(color);
    uint16_t number = sketch->group_at[first] = (uint16_t)++sketch->group_count;
    sketch->groups[number] = (SketchedGroup){.color = color};
    Point waiting[MAX_BOARD_AREA];
    waiting[0] = first;
    for (int count = 1; count;) {
        Point point = waiting[--count];
        FOR_EACH_NEIGHBOUR (next, point)
            if (sketch->zones[next] == color && !sketch->group_at[next])
                sketch->group_at[waiting[count++] = next] = number;
        for (int i = 0; i < 4 && colors[point]; i++) {
            Point next = point + DIAGONAL_STEPS[i];
            int across = i % 2 ? 1 : -1;
            if (!sketch->group_at[next] && colors[next] == color &&
                colors[point + across] != other && colors[next - across] != other)
                sketch->group_at[waiting[count++] = next] = number;
        }
    }
}

/* Whether a point of room could be an eye: it is shut in, and its diagonals do not make it false.
 */
static bool is_eye_point(const Sketch *sketch, Point point)
{
    const uint8_t *colors = sketch->influence.colors;
    FOR_EACH_NEIGHBOUR (next, point)
        if (sketch->zones[next] == EMPTY)
            return false;
    int spoilers = 0;
    bool on_edge = false;
    for (int i = 0; i < 4; i++) {
        spoilers += colors[point + DIAGONAL_STEPS[i]] == opponent(sketch->zones[point]);
        on_edge |= colors[point + DIAGONAL_STEPS[i]] == OFF_BOARD;
    }
    return !diagonals_spoil_eye(spoilers, on_edge);
}

/* Of the connected piece of room around `first`, which is added to `seen`. */
static int count_half_eyes(const Sketch *sketch, Point first, PointSet *seen)
{
    static const int BY_EYE_POINTS[2][8] = {{0, 2, 2, 3, 3, 3, 3, 4}, {0, 1, 1, 2, 2, 3, 3, 4}};
    Point waiting[MAX_BOARD_AREA];
    int eye_points = 0;
    bool open = false;
    set_add(seen, waiting[0] = first);
    for (int count = 1; count;) {
        Point point = waiting[--count];
        eye_points += is_eye_point(sketch, point);
        FOR_EACH_NEIGHBOUR (next, point) {
            open |= sketch->zones[next] == EMPTY;
            if (sketch->zones[next] == sketch->zones[first] && !sketch->influence.colors[next] &&
                !set_has(seen, next))
                set_add(seen, waiting[count++] = next);
        }
    }
    return BY_EYE_POINTS[open][MIN(eye_points, 7)];
}

/* Counts an empty point once for each group beside it, as a liberty or an exit or both. */
static void count_borders(Sketch *sketch, Point point)
{
    int touching[4] = {0}, breathing[4] = {0};
    FOR_EACH_NEIGHBOUR (next, point) {
        int number = sketch->group_at[next];
        SketchedGroup *group = &sketch->groups[number];
        if (!number)
            continue;
        if (!sketch->zones[point] && number != touching[0] && number != touching[1] &&
            number != touching[2]) {
            group->exits++;
            group->prospect += sketch->shares[point];
        }
        touching[next_side] = number;
        if (!sketch->influence.colors[next])
            continue;
        group->liberties +=
            number != breathing[0] && number != breathing[1] && number != breathing[2];
        breathing[next_side] = number;
    }
}

static int strength_of(const SketchedGroup *group)
{
    return (group->half_eyes * GRID_POINTS + group->liberties) * GRID_POINTS + group->room;
}

static void look_for_rival(Sketch *sketch, Point point)
{
    SketchedGroup *group = &sketch->groups[sketch->group_at[point]];
    FOR_EACH_NEIGHBOUR (next, point) {
        Point beyond = sketch->zones[next] ? next : 2 * next - point;
        int other = sketch->group_at[beyond];
        if (sketch->zones[beyond] == opponent(group->color) &&
            (!group->rival ||
             strength_of(&sketch->groups[other]) < strength_of(&sketch->groups[group->rival])))
            group->rival = other;
    }
}

void sketch_groups(Sketch *sketch, const Board *board)
{
    const uint8_t *colors = sketch->influence.colors;
    memset(sketch->zones, OFF_BOARD, sizeof sketch->zones);
    memset(sketch->group_at, 0, sizeof sketch->group_at);
    sketch->group_count = 0;
    FOR_EACH_POINT (point, board->size)
        sketch->zones[point] = (uint8_t)zone_of(sketch, point);
    FOR_EACH_POINT (point, board->size)
        if (sketch->zones[point] && !sketch->group_at[point])
            gather_group(sketch, point);
    PointSet seen = {0};
    FOR_EACH_POINT (point, board->size) {
        SketchedGroup *group = &sketch->groups[sketch->group_at[point]];
        if (colors[point]) {
            group->stones++;
            continue;
        }
        count_borders(sketch, point);
        if (!sketch->zones[point])
            continue;
        group->room++;
        if (!set_has(&seen, point)) {
            int half_eyes = group->half_eyes + count_half_eyes(sketch, point, &seen);
            group->half_eyes = MIN(half_eyes, MOST_HALF_EYES);
        }
    }
    FOR_EACH_POINT (point, board->size)
        if (sketch->zones[point])
            look_for_rival(sketch, point);
}
