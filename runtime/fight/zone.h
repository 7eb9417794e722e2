/* The zone of a local fight: the part of the board in which it is read. It is fixed when the
 * question is asked. A group that reaches a liberty beyond it has got out. */
#ifndef RUNTIME_FIGHT_ZONE_H
#define RUNTIME_FIGHT_ZONE_H

#include "runtime/fight/target.h"

/* The points up to `reach` moves from the target, by way of empty points, friends and opposing
 * blocks that are short of liberties, and the dead ends beyond them. For a link, `reach` is how
 * much longer than the shortest way a way between the two may be. `examined` gains the points on
 * which the zone depends. */
PointSet zone_around(const Target *target, const Board *board, int reach, PointSet *examined);

/* The empty points of the first line that are far from this colour's stones, or nearer to the
 * opponent's. */
PointSet barren_edge(const Board *board, Color color);

/* The empty points that may be played now: those of the zone, the target's liberties and their
 * neighbours, and the liberties of the blocks in or beside the zone that are down to two. */
PointSet zone_playable(const PointSet *zone, const Target *target, const Board *board);

/* The points on which a move bears on the target at once: its liberties, their neighbours, and the
 * liberties of the short blocks beside all these. */
PointSet zone_pressing(const Target *target, const Board *board);

#endif
