/* Groups as they stand, with no reading: which stones belong together, their room and their eyes.
 * For what becomes of a group under attack, see life.h. */
#ifndef RUNTIME_LIFE_GROUPS_H
#define RUNTIME_LIFE_GROUPS_H

#include "runtime/life/eyes.h"

/* Blocks that are linked, or that share room: empty points nearer to them than to the opponent. */
typedef struct {
    Color color;
    PointSet stones;
    PointSet room;
    int stone_count, room_size, liberties;
    Eyes eyes;
} Group;

/* Zeroed before its first use. */
typedef struct {
    VECTOR(Group) list;
    int16_t index[GRID_POINTS]; /* of the group that has the stone or room, or -1 */
} Groups;

/* Stones in `dead`, which may be NULL, count as empty points. False when memory runs out. */
bool groups_find(Groups *groups, const Board *board, const PointSet *dead);
void groups_free(Groups *groups);

/* The group with a stone or room on the point, or NULL. */
static inline const Group *group_at(const Groups *groups, Point point)
{
    return groups->index[point] < 0 ? NULL : &groups->list.items[groups->index[point]];
}

/* The one group with this stone, as groups_find gives it. */
Group group_of(const Board *board, Point stone);
/* The stones that live or die with this one: those linked to it, and if they are few or shut in,
 * the friends with whom they share room. `examined` gains the points looked at. */
PointSet group_stones(const Board *board, Point stone, PointSet *examined);

/* The block and those joined to it by links that need no reading: two shared liberties, or one on
 * which a cutting stone would be in atari. */
PointSet linked_stones(const Board *board, Point stone);

/* Shares out the `open` points that lie up to `reach` steps from the stones to the nearer colour.
 * `sides` comes with the stones of BLACK and WHITE, and leaves with their points. */
void share_by_distance(PointSet sides[3], const PointSet *open, int reach);

#endif
