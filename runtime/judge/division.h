/* The board divided into living stones, dead stones, territory and neutral points. */
#ifndef RUNTIME_JUDGE_DIVISION_H
#define RUNTIME_JUDGE_DIVISION_H

#include "runtime/judge/playout_stats.h"
#include "runtime/life/eyes.h"

/* How clearly the playouts must give a point away for it to be counted in an open region, and for
 * its fate to be beyond doubt. Set by hand. */
static const float LIKELY_OWNER = 0.6F, CERTAIN_OWNER = 0.75F;

typedef struct {
    PointSet dead, seki; /* stones */
    /* For BLACK and WHITE: the points that count, dead stones' among them. */
    PointSet territory[3];
    PointSet neutral;
    /* For BLACK and WHITE: territory, and living stones or prisoners. Komi is not included. */
    int points[3];
    double lead; /* Black's, after komi and handicap */
    /* No stone's fate is in doubt and every border is closed. Otherwise the count is an estimate.
     */
    bool finished;
} Count;

/* From -1 if the playouts always take the block to 1 if they never do. */
float share_kept(const PlayoutStats *stats, const Board *board, Block block);

/* What only one side's living stones surround is its territory, and the rest is neutral. */
Count divide_board(const Board *board, const PointSet *dead);
/* The same with the stones that the playouts mostly give to the other side. Where borders are still
 * open, they also say whose the points will be. */
Count divide_by_playouts(const Board *board, const PlayoutStats *stats);

PointSet living_stones(const Count *count, const Board *board, Color color);

/* Living stones and the territory that joins them. */
typedef struct {
    PointSet stones, territory;
} Holding;

Holding holding_at(const Count *count, const Board *board, Point stone);

#endif
