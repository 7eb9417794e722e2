/* Who ends up with each point, and by how much Black leads, over many playouts. */
#ifndef RUNTIME_JUDGE_PLAYOUT_STATS_H
#define RUNTIME_JUDGE_PLAYOUT_STATS_H

#include "runtime/board/terms.h"
#include "runtime/playout/playout.h"

/* A zeroed PlayoutStats is empty. */
typedef struct {
    int64_t playouts;
    double lead_sum, lead_squares;
    double lead_offset;                         /* the mean of lead less area lead */
    int32_t area_leads[2 * MAX_BOARD_AREA + 1]; /* how often each came, from White's largest on */
    int32_t owner_sums[GRID_POINTS];
} PlayoutStats;

/* What turns playout_lead, for a playout from this board, into Black's lead under the terms. */
double playout_lead_offset(const Board *board, const Terms *terms);

static inline int playout_lead(const Playout *playout, const QuickBoard *end, const Terms *terms)
{
    return terms->counting == COUNT_AREA ? playout->area_lead
                                         : playout_territory_lead(playout, end);
}

void playout_stats_add(PlayoutStats *stats, BoardSize size, const Playout *playout, double lead);
void playout_stats_merge(PlayoutStats *stats, const PlayoutStats *other);

/* Adds playouts from the board, stopping early at `deadline` (of wall_seconds) but never at none.
 */
void playout_stats_run(PlayoutStats *stats, const Board *board, const Terms *terms,
                       const PlayoutPolicy *table, int playouts, double deadline, Random *random);

/* From -1, always White's, to 1, always Black's. */
static inline float playout_stats_owner(const PlayoutStats *stats, Point point)
{
    return stats->playouts ? (float)stats->owner_sums[point] / (float)stats->playouts : 0;
}

/* How many points may still go either way. One that mostly goes one way counts in part. */
float playout_stats_open_points(const PlayoutStats *stats, BoardSize size);
double playout_stats_lead(const PlayoutStats *stats);
/* The standard deviation of the lead. */
double playout_stats_deviation(const PlayoutStats *stats);
/* The lead that this share of the playouts stay below. */
double playout_stats_quantile(const PlayoutStats *stats, double share);

/* 1 for Black and -1 for White. */
static inline int color_sign(Color color)
{
    return color == BLACK ? 1 : -1;
}

#endif
