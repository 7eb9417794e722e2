#include "runtime/reader/site/outline.h"

#include "runtime/board/blocks.h"

enum {
    LIVING_ROOM = 11,     /* a neighbour with this much is left out of the fight */
    RACING_LIBERTIES = 7, /* and so is an opposing one with more than these */
    SOUND_LIBERTIES = 4,  /* a block of the wall with this many is left out of the core */
    FRINGE_LIBERTIES = 5, /* and with more than these, out of the fringe */
    FRINGE_WIDTH = 2,
    WIDEST_MARGIN = 2,
    CORRIDOR = 4,  /* the longest run of empty points along which a connection is looked for */
    DOMINATED = 3, /* how far safe stones hold the board */
};

typedef struct {
    const Board *board;
    const Groups *groups;
    const PointSet *invincible;
    PointSet whole;
    PointSet open;    /* the empty points where play is allowed */
    PointSet weak;    /* stones that are taken in with room to move */
    PointSet ways[3]; /* from the weak stones of BLACK and WHITE to their friends */
    PointSet taken;   /* the outline so far */
} Sketch;

static PointSet spread(const PointSet *from, const PointSet *through, int steps)
{
    PointSet reached = *from;
    for (int step = 0; step < steps; step++) {
        PointSet grown = set_dilate(&reached, through);
        set_unite(&reached, &grown);
    }
    return reached;
}

/* Takes in all of the points or, if they do not fit, none. */
static bool take(Sketch *sketch, const PointSet *points)
{
    PointSet both = sketch->taken;
    set_unite(&both, points);
    if (set_count(&both) > MAX_SPOTS)
        return false;
    sketch->taken = both;
    return true;
}

static bool take_around(Sketch *sketch, const PointSet *stones, int steps)
{
    PointSet points = spread(stones, &sketch->open, steps);
    return take(sketch, &points);
}

static bool is_settled(const Group *group)
{
    return group->room_size >= LIVING_ROOM || group->eyes.least >= EYES_TO_LIVE;
}

static bool take_group(Sketch *sketch, const Group *group)
{
    PointSet points = spread(&group->stones, &sketch->open, DOMINATED);
    PointSet close = spread(&group->stones, &sketch->open, 1);
    set_intersect(&points, &group->room);
    set_unite(&points, &close);
    if (!take(sketch, &points))
        return false;
    set_unite(&sketch->weak, &group->stones);
    return true;
}

/* The points on short ways from weak stones to safe ones of their colour. */
static void take_corridors(Sketch *sketch, const PointSet *stones)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet from = *stones;
        set_intersect(&from, &sketch->board->points[color]);
        PointSet friends = sketch->board->points[color];
        set_subtract(&friends, &sketch->weak);
        PointSet ways = {0};
        for (int steps = 1; steps <= CORRIDOR; steps++) {
            PointSet way = spread(&from, &sketch->open, steps);
            PointSet back = spread(&friends, &sketch->open, CORRIDOR + 1 - steps);
            set_intersect(&way, &back);
            set_unite(&ways, &way);
        }
        take(sketch, &ways);
        sketch->ways[color] = ways;
    }
}

/* Unsettled groups that the fight touches may be rescued, or lose a capturing race. */
static void take_weak_neighbours(Sketch *sketch, const PointSet *stones)
{
    const Board *board = sketch->board;
    PointSet touched = set_dilate(&sketch->taken, &sketch->whole);
    PointSet close = set_dilate(stones, &sketch->whole);
    for (size_t i = 0; i < sketch->groups->list.count; i++) {
        const Group *group = &sketch->groups->list.items[i];
        bool helps = sets_meet(stones, &board->points[group->color]);
        bool races = group->liberties <= RACING_LIBERTIES && group->room_size <= LARGEST_NAKADE &&
                     sets_meet(&group->stones, &close);
        bool inside = group->room_size <= 2 && group->stone_count <= 3;
        if (!is_settled(group) && (helps || races || inside) && sets_meet(&group->stones, &touched))
            take_group(sketch, group);
    }
}

/* The wall around a fight has its own weaknesses. */
static void take_short_blocks(Sketch *sketch, int liberties, const PointSet *near)
{
    const Board *board = sketch->board;
    PointSet touched = set_dilate(near, &sketch->whole);
    set_subtract(&touched, sketch->invincible);
    FOR_EACH_IN_SET (point, &touched) {
        if (!block_at(board, point) || set_has(&sketch->taken, point) ||
            block_liberties(board, point) > liberties)
            continue;
        PointSet block = block_stone_set(board, point);
        take_around(sketch, &block, 1);
    }
}

/* Pockets that the outline has cut off from the rest of the board belong to it. */
static void take_pockets(Sketch *sketch)
{
    enum { LARGEST_POCKET = 3 };
    PointSet outside = sketch->board->points[EMPTY];
    set_subtract(&outside, &sketch->taken);
    PointSet starts = set_dilate(&sketch->taken, &outside);
    for (Point first; (first = set_next(&starts, NO_POINT));) {
        PointSet pocket = {0};
        set_add(&pocket, first);
        pocket = set_flood(&pocket, &outside);
        set_subtract(&starts, &pocket);
        set_intersect(&pocket, &sketch->open);
        if (set_count(&pocket) <= LARGEST_POCKET)
            take(sketch, &pocket);
    }
}

static void share_outside(const Sketch *sketch, Outline *outline)
{
    const Board *board = sketch->board;
    for (Color color = BLACK; color <= WHITE; color++) {
        outline->held[color] = board->points[color];
        set_subtract(&outline->held[color], &sketch->weak);
    }
    outline->barren[BLACK] = outline->barren[WHITE] = (PointSet){0};
    for (size_t i = 0; i < sketch->groups->list.count; i++) {
        const Group *group = &sketch->groups->list.items[i];
        Color stranger = opponent(group->color);
        if (!sets_meet(&group->stones, &sketch->weak))
            set_unite(&outline->barren[stranger], &group->room);
        set_subtract(&outline->barren[stranger], &sketch->ways[stranger]);
    }
    share_by_distance(outline->held, &board->points[EMPTY], DOMINATED);
}

bool outline_around(Outline *outline, const Board *board, const Groups *groups,
                    const Commission *commission)
{
    const PointSet *stones = &commission->stones;
    const PointSet *region = &commission->region;
    Sketch sketch = {board,
                     groups,
                     &commission->invincible,
                     set_of_board(board->size),
                     board->points[EMPTY],
                     .weak = *stones};
    if (!set_is_empty(region))
        set_intersect(&sketch.open, region);
    if (!take_around(&sketch, stones, 1))
        return false;
    PointSet asked = set_is_empty(region) ? commission->wanted : sketch.open;
    set_intersect(&asked, &sketch.open);
    take(&sketch, &asked);
    for (size_t i = 0; i < groups->list.count; i++) {
        const Group *group = &groups->list.items[i];
        if (group->room_size < OPEN_ROOM && sets_meet(&group->stones, stones))
            take_group(&sketch, group);
    }
    PointSet core = sketch.weak;
    PointSet inner;
    take_around(&sketch, &core, WIDEST_MARGIN);
    take_weak_neighbours(&sketch, &core);
    take_corridors(&sketch, &core);
    take_short_blocks(&sketch, SOUND_LIBERTIES - 1, &core);
    take_pockets(&sketch);
    outline->core = inner = sketch.taken;
    outline->weak = sketch.weak;
    for (int liberties = 2; liberties <= FRINGE_LIBERTIES; liberties++)
        take_short_blocks(&sketch, liberties, &inner);
    for (int step = 0; step < FRINGE_WIDTH; step++) {
        inner = sketch.taken;
        take_short_blocks(&sketch, SOUND_LIBERTIES - 1, &inner);
        take_around(&sketch, &inner, 1);
    }
    outline->points = sketch.taken;
    share_outside(&sketch, outline);
    return true;
}

static PointSet short_blocks(const Board *board, const PointSet *within)
{
    PointSet stones = {0};
    PointSet contact[3] = {[BLACK] = set_dilate(&board->points[WHITE], &board->points[BLACK]),
                           [WHITE] = set_dilate(&board->points[BLACK], &board->points[WHITE])};
    FOR_EACH_IN_SET (point, within)
        if (block_at(board, point) && set_has(&contact[board_at(board, point)], point) &&
            block_liberties(board, point) < SOUND_LIBERTIES)
            FOR_EACH_STONE (stone, board, point)
                set_add(&stones, stone);
    return stones;
}

/* The group most worth saving or killing: large, without two eyes, and near the last move. */
static const Group *most_pressing(const Board *board, const Groups *groups, const PointSet *stones)
{
    enum { NEAR_LAST_MOVE = 2, URGENCY = 100 };
    PointSet whole = set_of_board(board->size);
    PointSet recent = {0};
    if (board_last_move(board, 0).point > PASS)
        set_add(&recent, board_last_move(board, 0).point);
    recent = spread(&recent, &whole, NEAR_LAST_MOVE);
    const Group *best = NULL;
    int best_score = 0;
    for (size_t i = 0; i < groups->list.count; i++) {
        const Group *group = &groups->list.items[i];
        int score = group->stone_count +
                    URGENCY * (2 * !is_settled(group) + sets_meet(&group->stones, &recent));
        if (sets_meet(&group->stones, stones) && score > best_score) {
            best = group;
            best_score = score;
        }
    }
    return best;
}

PointSet stones_in_doubt(const Board *board, const Groups *groups, const PointSet *region)
{
    enum { MOST_POINTS = 90 };
    PointSet whole = set_of_board(board->size);
    const PointSet *within = set_is_empty(region) ? &whole : region;
    PointSet stones = {0};
    for (size_t i = 0; i < groups->list.count; i++) {
        const Group *group = &groups->list.items[i];
        if (group->room_size < OPEN_ROOM && sets_meet(&group->stones, within))
            set_unite(&stones, &group->stones);
    }
    if (set_is_empty(&stones))
        stones = short_blocks(board, within);
    const Group *focus = most_pressing(board, groups, &stones);
    if (!focus)
        return stones;
    /* Other weak groups count while the fight stays small: first all that hang together, then only
     * the neighbours. */
    PointSet own = focus->stones;
    set_intersect(&own, &stones);
    PointSet reach = spread(&stones, &whole, WIDEST_MARGIN);
    PointSet zones[] = {set_flood(&own, &reach), set_dilate(&own, &whole)};
    for (size_t i = 0; i < COUNT_OF(zones); i++) {
        PointSet fight = {0};
        FOR_EACH_IN_SET (stone, &stones)
            if (sets_meet(&group_at(groups, stone)->stones, &zones[i]))
                set_add(&fight, stone);
        PointSet points = spread(&fight, &board->points[EMPTY], 1);
        if (set_count(&points) <= MOST_POINTS)
            return fight;
    }
    return own;
}
