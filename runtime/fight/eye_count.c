#include "runtime/fight/eye_count.h"

#include "runtime/board/blocks.h"
#include "runtime/life/eyes.h"

/* What the spaces of one block are cut out of. */
typedef struct {
    const SpaceTable *table;
    const Board *board;
    Color defender;
    PointSet whole, block;
    PointSet by_block, by_wall; /* the points that touch them */
} Ground;

static Ground ground_of(const SpaceTable *table, const Board *board, Point stone)
{
    Ground ground = {table, board, board_at(board, stone), set_of_board(board->size),
                     .block = block_stone_set(board, stone)};
    ground.by_block = set_dilate(&ground.block, &ground.whole);
    set_subtract(&ground.by_block, &ground.block);
    return ground;
}

static Claims look_up(const Ground *ground, const PointSet *points, int liberties)
{
    Space space = {0};
    uint8_t holds[LARGEST_SPACE];
    uint8_t numbers[GRID_POINTS];
    FOR_EACH_IN_SET (point, points) {
        int index = numbers[point] = (uint8_t)space.count++;
        Color there = board_at(ground->board, point);
        holds[index] = there == EMPTY              ? HOLDS_NOTHING
                       : there == ground->defender ? HOLDS_DEFENDER
                                                   : HOLDS_ATTACKER;
        space.by_block |= (uint16_t)(set_has(&ground->by_block, point) << index);
        space.by_wall |= (uint16_t)(set_has(&ground->by_wall, point) << index);
        FOR_EACH_NEIGHBOUR (next, point) {
            if (next < point && set_has(points, next)) {
                space.joined[index] |= (uint16_t)(1 << numbers[next]);
                space.joined[numbers[next]] |= (uint16_t)(1 << index);
            }
        }
    }
    return space_claims(ground->table, &space, holds, liberties);
}

static bool has(unsigned claims, Claim claim)
{
    return claims >> claim & 1;
}

/* What a block is sure of. A chance is a space that gives so much if the block's owner starts. */
typedef struct {
    int eyes, eye_chances, life_chances;
} Assets;

/* False if the space is of no use. A chance has to outlast a move of the attacker, which may take a
 * liberty outside, or the last one anywhere else. */
static bool add_assets(const Ground *ground, const PointSet *space, Assets *assets)
{
    PointSet liberties = ground->by_block;
    set_intersect(&liberties, &ground->board->points[EMPTY]);
    bool has_liberty = sets_meet(&liberties, space);
    set_subtract(&liberties, space);
    int outside = set_count(&liberties);
    Claims claims = look_up(ground, space, outside);
    if (has(ground->board->state.to_move == ground->defender ? claims.by_moving : claims.settled,
            CLAIM_LIFE)) {
        assets->eyes += EYES_TO_LIVE;
    } else if (has(claims.settled, CLAIM_EYE)) {
        assets->eyes++;
    } else if (has_liberty) {
        if (outside && has(claims.by_moving, CLAIM_LIFE))
            claims = look_up(ground, space, outside - 1);
        assets->life_chances += has(claims.by_moving, CLAIM_LIFE);
        assets->eye_chances += claims.by_moving & (1U << CLAIM_LIFE | 1U << CLAIM_EYE) ? 1 : 0;
    }
    return claims.by_moving & (1U << CLAIM_LIFE | 1U << CLAIM_EYE);
}

/* Of two chances the owner gets one, and with the move he gets one more. */
static bool suffice(const Ground *ground, const Assets *assets)
{
    bool moves = ground->board->state.to_move == ground->defender;
    return assets->eyes + (assets->eye_chances + moves) / 2 >= EYES_TO_LIVE ||
           assets->life_chances >= 2;
}

/* Looks up each space that `open` holds, and gives those that are too large or of no use. Any point
 * may be left out of `open`: it then counts as a safe stone of the attacker. */
static PointSet count_assets(Ground *ground, const PointSet *open, Assets *assets)
{
    PointSet wall = ground->whole;
    set_subtract(&wall, open);
    set_subtract(&wall, &ground->block);
    PointSet attackers = *open;
    set_intersect(&attackers, &ground->board->points[opponent(ground->defender)]);
    PointSet safe = set_dilate(&wall, &attackers);
    safe = set_flood(&safe, &attackers);
    set_unite(&wall, &safe);
    ground->by_wall = set_dilate(&wall, open);
    PointSet inner = *open;
    set_subtract(&inner, &ground->by_wall);
    PointSet left = set_dilate(&inner, open);
    PointSet unused = {0};
    while (!set_is_empty(&left)) {
        PointSet space = set_take_part(&left);
        if (sets_meet(&space, &ground->by_block) &&
            !(set_count(&space) <= (int)ground->table->header.largest &&
              add_assets(ground, &space, assets)))
            set_unite(&unused, &space);
    }
    return unused;
}

bool lives_by_spaces(const SpaceTable *table, const Board *board, Point stone, const PointSet *zone)
{
    Ground ground = ground_of(table, board, stone);
    Assets assets = {0};
    PointSet open = *zone;
    set_subtract(&open, &ground.block);
    open = count_assets(&ground, &open, &assets);
    /* Of a space that is wide open, the part near the block may be enough. */
    if (!set_is_empty(&open) && !suffice(&ground, &assets)) {
        PointSet near = set_dilate(&ground.block, &open);
        near = set_dilate(&near, &open);
        count_assets(&ground, &near, &assets);
    }
    return suffice(&ground, &assets);
}

enum { LARGEST_ROOM = 20, WALL_LIBERTIES = 3, WALL_ROOM = 16 };

static int liberties_outside(const Board *board, Point stone, const PointSet *inside)
{
    PointSet liberties = block_liberty_set(board, stone);
    set_subtract(&liberties, inside);
    return set_count(&liberties);
}

/* A wall that is shut in itself is in a race, which a large eye may win. */
static bool is_in_the_open(const Ground *ground, PointSet wall, const PointSet *room)
{
    PointSet open = ground->whole;
    set_subtract(&open, &ground->board->points[ground->defender]);
    set_subtract(&open, room);
    while (!set_is_empty(&wall)) {
        PointSet part = set_take_part(&wall);
        part = set_flood(&part, &open);
        set_subtract(&wall, &part);
        set_intersect(&part, &ground->board->points[EMPTY]);
        if (set_count(&part) < WALL_ROOM)
            return false;
    }
    return true;
}

/* All that the block can reach, and the wall that bars the rest. False if it is not shut in. */
static bool find_room(const Ground *ground, PointSet *room, PointSet *wall)
{
    const Board *board = ground->board;
    PointSet front = ground->by_block;
    while (!set_is_empty(&front)) {
        FOR_EACH_IN_SET (point, &front) {
            if (set_has(wall, point))
                continue;
            if (board_at(board, point) != opponent(ground->defender) ||
                liberties_outside(board, point, &ground->by_block) < WALL_LIBERTIES) {
                set_add(room, point);
                continue;
            }
            FOR_EACH_STONE (stone, board, point)
                set_add(wall, stone);
        }
        if (set_count(room) > LARGEST_ROOM)
            return false;
        front = set_dilate(room, &ground->whole);
        set_subtract(&front, room);
        set_subtract(&front, wall);
        set_subtract(&front, &ground->block);
    }
    FOR_EACH_IN_SET (stone, wall)
        if (block_at(board, stone) == stone &&
            liberties_outside(board, stone, room) < WALL_LIBERTIES)
            return false;
    return is_in_the_open(ground, *wall, room);
}

static int eyes_left(unsigned claims)
{
    return has(claims, CLAIM_NO_EYE) ? 0 : has(claims, CLAIM_ONE_EYE) ? 1 : EYES_TO_LIVE;
}

bool dies_by_spaces(const SpaceTable *table, const Board *board, Point stone)
{
    Ground ground = ground_of(table, board, stone);
    PointSet room = {0};
    PointSet wall = {0};
    if (!find_room(&ground, &room, &wall))
        return false;
    ground.by_wall = set_dilate(&wall, &room);
    PointSet inner = room;
    set_subtract(&inner, &ground.by_wall);
    PointSet left = set_dilate(&inner, &room);
    set_subtract(&room, &left);
    if (sets_meet(&room, &board->points[ground.defender]))
        return false;
    int eyes = 0;
    int saved = 0; /* the most by which one move of the attacker lowers that */
    while (!set_is_empty(&left)) {
        PointSet space = set_take_part(&left);
        Claims claims = set_count(&space) <= (int)table->header.largest
                            ? look_up(&ground, &space, 0)
                            : (Claims){0};
        eyes += eyes_left(claims.settled);
        saved = MAX(saved, eyes_left(claims.settled) - eyes_left(claims.by_moving));
    }
    return eyes - (board->state.to_move == ground.defender ? 0 : saved) < EYES_TO_LIVE;
}
