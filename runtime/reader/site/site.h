/* A site is the part of the board where a fight takes place, cut out so that it can be read fast.
 * Play is confined to it, and the stones around it are taken to be safe. */
#ifndef RUNTIME_READER_SITE_SITE_H
#define RUNTIME_READER_SITE_SITE_H

#include "runtime/board/board.h"
#include "runtime/reader/site/spots.h"

/* What to cut out, as outline.h chooses it. */
typedef struct {
    PointSet points;    /* at most MAX_SPOTS, and no block only in part */
    PointSet core;      /* of those, where play is always worth a thought; the rest is fringe */
    PointSet weak;      /* the stones that are fighting for their lives */
    PointSet barren[3]; /* the opponent's side of his wall, with no friend beyond */
    PointSet held[3];   /* the empty points outside that BLACK and WHITE dominate */
} Outline;

typedef struct {
    BoardSize size;
    int count;
    Spots all, core, weak, barren[3];
    Point points[SPOT_NAMES]; /* PASS for PASS_SPOT, NO_POINT for the other names */
    Spot spots[GRID_POINTS];  /* the reverse; NO_SPOT outside */
    Spot sides[MAX_SPOTS][4], corners[MAX_SPOTS][4];
    Spots adjacent[MAX_SPOTS];
    Spots ring[MAX_SPOTS];     /* the sides and corners */
    Spots vicinity[MAX_SPOTS]; /* those, and the four one-space jumps */
    Spots exits[3];            /* where a stone of BLACK or WHITE is safe at once */
    Spots rim;                 /* the spots beside an empty point outside */
} Site;

void site_cut(Site *site, const Board *board, const Outline *outline);

Spots site_spots(const Site *site, const PointSet *points);
PointSet site_points(const Site *site, Spots spots);

/* The spots beside any of these. */
static inline Spots site_around(const Site *site, Spots spots)
{
    Spots around = 0;
    FOR_EACH_SPOT (spot, spots)
        around |= site->adjacent[spot];
    return around;
}

#endif
