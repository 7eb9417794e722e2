#include "runtime/reader/sampler/poll.h"

#include <math.h>

static const float DOUBT = 2;           /* of a value, over the root of its games */
static const float NATURALNESS = 0.15F; /* the most that being expected adds to a value */
/* A win that takes one exact line is found late, and its value is slow to reach 1. */
static const float LIKELY_WIN = 0.85F;
static const float CREDIBLE_KO = 0.3F; /* as a share of the forecast */

enum {
    NODES_A_SEARCH = 100000,
    NODES_A_SECOND = 300000,
    MOST_SEARCHES = 5,
    LEAST_SHARE = 20, /* of the most games, for a move to be chosen */
};

int poll_size(Budget budget)
{
    double nodes = budget.nodes ? (double)budget.nodes : budget.seconds * NODES_A_SECOND;
    return (int)MAX(MIN(nodes / NODES_A_SEARCH, MOST_SEARCHES), 1);
}

/* A move that has only lately been found to be better has not yet caught up in games. Of moves that
 * do about as well, the one that a player would think of is the safer choice. */
static float merit_of(const Finding *move)
{
    return move->value - DOUBT / sqrtf(move->games) + NATURALNESS * sqrtf(move->hint);
}

static Spot best_of(const Finding moves[SPOT_NAMES])
{
    Spot best = PASS_SPOT;
    for (int spot = 0; spot < SPOT_NAMES; spot++)
        best = moves[spot].games > moves[best].games ? (Spot)spot : best;
    float least = moves[best].games / LEAST_SHARE;
    for (int spot = 0; spot < SPOT_NAMES; spot++)
        if (moves[spot].games > least && merit_of(&moves[spot]) > merit_of(&moves[best]))
            best = (Spot)spot;
    return best;
}

Poll poll_with(const Poll *poll, const Sampler *sampler)
{
    Finding found[SPOT_NAMES];
    sampler_findings(sampler, found);
    Poll more = *poll;
    more.searches++;
    for (int spot = 0; spot < SPOT_NAMES; spot++) {
        Finding *move = &more.moves[spot];
        if (found[spot].games == 0)
            continue;
        move->games += found[spot].games;
        move->value += (found[spot].value - move->value) * found[spot].games / move->games;
        move->hint = found[spot].hint;
    }
    Spot best = best_of(found);
    more.favourites |= best == PASS_SPOT ? 0 : spot_bit(best);
    return more;
}

Spot poll_best_move(const Poll *poll)
{
    return best_of(poll->moves);
}

Result poll_result(const Poll *poll, Spot move, const Forecast *forecast)
{
    static const Result BY_THREATS[] = {RESULT_FAILS, RESULT_KO_SECOND, RESULT_KO_FIRST};
    float value = poll->moves[move].value;
    Result nearest = RESULT_WORKS;
    float least_gap = MAX(LIKELY_WIN - value, 0);
    for (size_t spent = 0; spent < COUNT_OF(BY_THREATS); spent++) {
        float gap = fabsf(value - poll->threat_price * (float)spent);
        if (gap < least_gap && (!spent || forecast->spent[spent] > CREDIBLE_KO)) {
            nearest = BY_THREATS[spent];
            least_gap = gap;
        }
    }
    return nearest;
}
