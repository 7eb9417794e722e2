/* Who ends up with each point, and by how much Black leads, over many playouts. */
#ifndef RUNTIME_JUDGE_SURVEY_H
#define RUNTIME_JUDGE_SURVEY_H

#include "runtime/board/terms.h"
#include "runtime/playout/playout.h"

/* A zeroed Survey is empty. */
typedef struct {
    int64_t playouts;
    double lead_sum, lead_squares;
    double lead_offset;                         /* the mean of lead less area lead */
    int32_t area_leads[2 * MAX_BOARD_AREA + 1]; /* how often each came, from White's largest on */
    int32_t owner_sums[GRID_POINTS];
} Survey;

/* What turns playout_lead, for a playout from this board, into Black's lead under the terms. */
double playout_lead_offset(const Board *board, const Terms *terms);

static inline int playout_lead(const Playout *playout, const QuickBoard *end, const Terms *terms)
{
    return terms->counting == COUNT_AREA ? playout->area_lead
                                         : playout_territory_lead(playout, end);
}

void survey_add(Survey *survey, BoardSize size, const Playout *playout, double lead);
void survey_merge(Survey *survey, const Survey *other);

/* Adds playouts from the board, stopping early at `deadline` (of wall_seconds) but never at none.
 */
void survey_run(Survey *survey, const Board *board, const Terms *terms, const ShapeWeights *table,
                int playouts, double deadline, Random *random);

/* From -1, always White's, to 1, always Black's. */
static inline float survey_owner(const Survey *survey, Point point)
{
    return survey->playouts ? (float)survey->owner_sums[point] / (float)survey->playouts : 0;
}

/* How many points may still go either way. One that mostly goes one way counts in part. */
float survey_open_points(const Survey *survey, BoardSize size);
double survey_lead(const Survey *survey);
/* The standard deviation of the lead. */
double survey_spread(const Survey *survey);
/* The lead that this share of the playouts stay below. */
double survey_quantile(const Survey *survey, double share);

/* 1 for Black and -1 for White. */
static inline int color_sign(Color color)
{
    return color == BLACK ? 1 : -1;
}

#endif
