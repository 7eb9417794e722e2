#include "runtime/judge/playout_stats.h"

#include "runtime/base/clock.h"

double playout_lead_offset(const Board *board, const Terms *terms)
{
    if (terms->counting == COUNT_AREA)
        return -terms_compensation(terms);
    /* Territory is area less a point for each stone played. */
    int played[3] = {0};
    for (Color color = BLACK; color <= WHITE; color++)
        played[color] = set_count(&board->points[color]) + board->state.captures[opponent(color)];
    return played[WHITE] - played[BLACK] - terms->komi;
}

void playout_stats_add(PlayoutStats *stats, BoardSize size, const Playout *playout, double lead)
{
    stats->playouts++;
    stats->lead_sum += lead;
    stats->lead_offset +=
        (lead - playout->area_lead - stats->lead_offset) / (double)stats->playouts;
    stats->area_leads[MAX_BOARD_AREA + playout->area_lead]++;
    stats->lead_squares += lead * lead;
    int32_t *restrict sums = stats->owner_sums;
    const int8_t *restrict owners = playout->owners;
    for (int row = 1; row <= size.height; row++)
        for (int column = 0; column < STRIDE; column++)
            sums[row * STRIDE + column] += owners[row * STRIDE + column];
}

void playout_stats_merge(PlayoutStats *stats, const PlayoutStats *other)
{
    stats->playouts += other->playouts;
    if (other->playouts)
        stats->lead_offset = other->lead_offset;
    for (size_t i = 0; i < COUNT_OF(stats->area_leads); i++)
        stats->area_leads[i] += other->area_leads[i];
    stats->lead_sum += other->lead_sum;
    stats->lead_squares += other->lead_squares;
    for (Point point = 0; point < GRID_POINTS; point++)
        stats->owner_sums[point] += other->owner_sums[point];
}

void playout_stats_run(PlayoutStats *stats, const Board *board, const Terms *terms,
                       const PlayoutPolicy *table, int playouts, double deadline, Random *random)
{
    QuickBoard start, quick = {0};
    quick_board_load(&start, board, table);
    double offset = playout_lead_offset(board, terms);
    for (int i = 0; i < playouts && (i == 0 || wall_seconds() < deadline); i++) {
        Playout playout;
        quick_board_copy(&quick, &start);
        playout_run(&quick, NULL, random, &playout);
        playout_stats_add(stats, board->size, &playout,
                          playout_lead(&playout, &quick, terms) + offset);
    }
}

float playout_stats_open_points(const PlayoutStats *stats, BoardSize size)
{
    float sum = 0;
    FOR_EACH_POINT (point, size)
        sum += 1 - playout_stats_owner(stats, point) * playout_stats_owner(stats, point);
    return sum;
}

double playout_stats_lead(const PlayoutStats *stats)
{
    return stats->playouts ? stats->lead_sum / (double)stats->playouts : 0;
}

double playout_stats_deviation(const PlayoutStats *stats)
{
    double mean = playout_stats_lead(stats);
    double square = stats->playouts ? stats->lead_squares / (double)stats->playouts : 0;
    return sqrt(MAX(square - mean * mean, 0));
}

double playout_stats_quantile(const PlayoutStats *stats, double share)
{
    size_t index = 0;
    for (double left = share * (double)stats->playouts;
         index + 1 < COUNT_OF(stats->area_leads) && (left -= stats->area_leads[index]) > 0;)
        index++;
    return (double)index - MAX_BOARD_AREA + stats->lead_offset;
}
