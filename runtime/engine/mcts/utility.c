#include "runtime/engine/mcts/utility.h"

/* Of a normal distribution, in standard deviations. */
static const double QUARTILE_DISTANCE = 1.35;

/* Playouts now and then lose a safe group. Par and scale go by the middle half of them, so that
 * such accidents do not drown the small gains of an endgame. */
Utility utility_for(const PlayoutStats *stats, double shift, const Tuning *tuning)
{
    double lead = fabs(playout_stats_lead(stats) + shift) /
                  MAX(playout_stats_deviation(stats), tuning->least_deviation);
    double decided = MIN(MAX(lead - tuning->close_lead, 0) / tuning->deciding_lead, 1);
    double spread = (playout_stats_quantile(stats, 0.75) - playout_stats_quantile(stats, 0.25)) /
                    QUARTILE_DISTANCE;
    return (Utility){
        .score_share = (float)(tuning->least_score_share +
                               decided * (tuning->most_score_share - tuning->least_score_share)),
        .par = (float)(playout_stats_quantile(stats, 0.5) + shift),
        .scale = (float)(tuning->scale_in_deviations * MAX(spread, tuning->least_deviation)),
    };
}

bool utilities_agree(Utility one, Utility other)
{
    float smaller = MIN(one.scale, other.scale);
    return fabsf(one.par - other.par) < smaller && MAX(one.scale, other.scale) < 1.6F * smaller;
}
