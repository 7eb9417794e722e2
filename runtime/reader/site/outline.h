/* Chooses how much of the board a fight needs: the stones at stake, the weak stones around them and
 * the points where either side might usefully play. */
#ifndef RUNTIME_READER_SITE_OUTLINE_H
#define RUNTIME_READER_SITE_OUTLINE_H

#include "runtime/life/groups.h"
#include "runtime/reader/site/site.h"

enum { OPEN_ROOM = 26 }; /* a group with this much is out in the open */

typedef struct {
    PointSet stones;     /* that the fight is over */
    PointSet region;     /* unless it is empty, play is confined to it */
    PointSet wanted;     /* points to take in as well */
    PointSet invincible; /* stones that can be left out, however few their liberties */
} Commission;

/* False if the stones and their liberties alone exceed MAX_SPOTS. */
bool outline_around(Outline *outline, const Board *board, const Groups *groups,
                    const Commission *commission);

/* The stones whose fate is open to doubt: groups with little room, or failing those, blocks that
 * are short of liberties. Where there are several fights, those of one. Empty if there is none. */
PointSet stones_in_doubt(const Board *board, const Groups *groups, const PointSet *region);

#endif
