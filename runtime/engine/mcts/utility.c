#include "runtime/engine/mcts/utility.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* In standard deviations: a lead up to CLOSE is a close game, and from DECIDED on it is decided. */
static const double CLOSE = 0.4, DECIDED = 1.6;
static const double LEAST_SCORE_SHARE = 0.3;
static const double MOST_SCORE_SHARE = 0.9;
static const double SCALE_IN_DEVIATIONS = 0.5;
static const double LEAST_DEVIATION = 4;

/* Of a normal distribution, in standard deviations. */
static const double QUARTILE_DISTANCE = 1.35;

/* Playouts now and then lose a safe group. Par and scale go by the middle half of them, so that
 * such accidents do not drown the small gains of an endgame. */
Utility utility_for(const PlayoutStats *stats, double shift)
{
    double lead = fabs(playout_stats_lead(stats) + shift) /
                  MAX(playout_stats_deviation(stats), LEAST_DEVIATION);
    double decided = MIN(MAX(lead - CLOSE, 0) / (DECIDED - CLOSE), 1);
    double spread = (playout_stats_quantile(stats, 0.75) - playout_stats_quantile(stats, 0.25)) /
                    QUARTILE_DISTANCE;
    return (Utility){
        .score_share =
            (float)(LEAST_SCORE_SHARE + decided * (MOST_SCORE_SHARE - LEAST_SCORE_SHARE)),
        .par = (float)(playout_stats_quantile(stats, 0.5) + shift),
        .scale = (float)(SCALE_IN_DEVIATIONS * MAX(spread, LEAST_DEVIATION)),
    };
}

bool utilities_agree(Utility one, Utility other)
{
    float smaller = MIN(one.scale, other.scale);
    return fabsf(one.par - other.par) < smaller && MAX(one.scale, other.scale) < 1.6F * smaller;
}
