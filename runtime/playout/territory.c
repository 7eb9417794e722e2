/* Counting a finished playout by territory. */
#include "runtime/playout/playout.h"

static bool is_on_border(const Playout *playout, const QuickBoard *end, Point point, int sign)
{
    bool border = false;
    FOR_EACH_NEIGHBOUR (next, point)
        border |= end->colors[next] != OFF_BOARD && playout->owners[next] != sign;
    return border && playout->owners[point] == sign;
}

/* Black's less White's. What is played after the last stone on a border only proves whose the
 * points are, and is free. */
static int stones_paid_for(const Playout *playout, const QuickBoard *end)
{
    int sum = 0, sign = end->to_move == BLACK ? -1 : 1;
    bool paying = false;
    for (int i = playout->length; i-- > 0; sign = -sign) {
        if (playout->moves[i] == PASS)
            continue;
        paying = paying || is_on_border(playout, end, playout->moves[i], sign);
        sum += paying ? sign : 0;
    }
    return sum;
}

/* Black's less White's. A playout leaves a point to neither side only in a seki. */
static int eyes_in_seki(const Playout *playout, const QuickBoard *end)
{
    bool in_seki[GRID_POINTS] = {false}, any = false;
    FOR_EACH_POINT (point, end->size)
        if (playout->owners[point] == 0)
            FOR_EACH_NEIGHBOUR (next, point)
                any = in_seki[end->blocks[next]] = true;
    if (!any)
        return 0;
    in_seki[NO_POINT] = false;
    int sum = 0;
    FOR_EACH_POINT (point, end->size) {
        bool beside = false;
        FOR_EACH_NEIGHBOUR (next, point)
            beside |= in_seki[end->blocks[next]];
        sum += beside && end->colors[point] == EMPTY ? playout->owners[point] : 0;
    }
    return sum;
}

int playout_territory_lead(const Playout *playout, const QuickBoard *end)
{
    return playout->area_lead - stones_paid_for(playout, end) - eyes_in_seki(playout, end);
}
