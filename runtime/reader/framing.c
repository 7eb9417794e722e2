#include "runtime/reader/framing.h"

#include "runtime/board/blocks.h"
#include "runtime/fight/zone.h"
#include "runtime/life/groups.h"
#include "runtime/life/unconditional.h"

/* As far as the network was trained. */
enum { MOST_SAFE_LIBERTIES = 8 };

static int safe_liberties(const Steering *steering, const Board *board, Point stone)
{
    int more = steering->brief ? 0 : block_liberties(board, stone) + 1;
    return MIN(MAX(BRIEF_SAFE_LIBERTIES, more), MOST_SAFE_LIBERTIES);
}

/* Chosen on half of the regression questions. */
static int reach_of(TargetKind kind, const Steering *steering)
{
    return (kind == TARGET_BLOCK ? 3 : 4) - (steering->brief && kind != TARGET_BLOCK);
}

static void add_targets(FightRules *rules, const Board *board, const Goal *goal,
                        const Steering *steering, PointSet *examined)
{
    if (goal_is_compound(goal)) {
        add_targets(rules, board, goal->left, steering, examined);
        add_targets(rules, board, goal->right, steering, examined);
        return;
    }
    Target *target = &rules->targets[rules->target_count++];
    if (goal_concerns_life(goal)) {
        PointSet stones = group_stones(board, goal->a, examined);
        bool has_rival = goal->b > PASS && goal->b < GRID_POINTS && block_at(board, goal->b);
        Color owner = board_at(board, goal->a);
        rules->barren[owner] = barren_edge(board, owner);
        *target = target_of_group(board, goal->a, &stones, has_rival ? goal->b : NO_POINT);
    } else if (goal_is_link(goal)) {
        *target = target_of_link(board, goal->a, goal->b);
    } else {
        *target = target_of_block(board, goal->a, safe_liberties(steering, board, goal->a));
    }
    PointSet zone = zone_around(target, board, reach_of(target->kind, steering), examined);
    set_unite(&rules->zone, &zone);
}

static bool is_met(const Goal *goal, unsigned won, int *index)
{
    if (!goal_is_compound(goal))
        return won >> (*index)++ & 1;
    bool left = is_met(goal->left, won, index);
    bool right = is_met(goal->right, won, index);
    return goal->kind == GOAL_AND ? left && right : left || right;
}

/* If the targets lie in a small part of the board that invincible stones shut in, that is the zone.
 */
static void close_zone(FightRules *rules, const Board *board)
{
    enum { LARGEST_ENCLOSURE = 40 };
    PointSet open = set_of_board(board->size);
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet wall = invincible_stones(board, color);
        set_subtract(&open, &wall);
    }
    PointSet seeds = {0};
    for (int i = 0; i < rules->target_count; i++)
        set_unite(&seeds, &rules->targets[i].points);
    PointSet inside = set_flood(&seeds, &open);
    PointSet empty = inside;
    set_intersect(&empty, &board->points[EMPTY]);
    if (!set_is_empty(&empty) && set_count(&empty) <= LARGEST_ENCLOSURE) {
        rules->zone = inside;
        rules->closed = true;
    }
}

void frame_goal(FightRules *rules, const Board *board, const Goal *goal, const Steering *steering,
                PointSet *examined)
{
    *rules = (FightRules){.side = goal_side(goal, board),
                          .limit = set_of_board(board->size),
                          .forbidden = steering->forbidden,
                          .brief = steering->brief};
    add_targets(rules, board, goal, steering, examined);
    for (unsigned won = 0; won < 1U << rules->target_count; won++)
        rules->met[won] = is_met(goal, won, &(int){0});
    if (!steering->brief && goal_concerns_life(goal))
        close_zone(rules, board);
    if (!set_is_empty(&steering->region))
        set_intersect(&rules->limit, &steering->region);
    if (steering->every_move) {
        rules->zone = rules->limit;
        rules->exhaustive = true;
        rules->closed = set_count(&rules->zone) <= MOST_POINT_NODES;
    }
    set_unite(&rules->zone, &steering->tried);
    set_intersect(&rules->zone, &rules->limit);
    if (rules->closed)
        *examined = set_of_board(board->size);
}
