#include "runtime/reader/site/site.h"

#include <string.h>

static Spot name_of(const Site *site, const Board *board, const Outline *outline, Point point)
{
    if (site->spots[point] < MAX_SPOTS)
        return site->spots[point];
    Color there = board_at(board, point);
    if (there == EMPTY)
        there = set_has(&outline->held[BLACK], point)   ? BLACK
                : set_has(&outline->held[WHITE], point) ? WHITE
                                                        : EMPTY;
    return (Spot)(BEYOND_OPEN + there);
}

static Spots bit_if_spot(Spot name)
{
    return name < MAX_SPOTS ? spot_bit(name) : 0;
}

static void link_spot(Site *site, const Board *board, const Outline *outline, int spot)
{
    Point point = site->points[spot];
    for (int i = 0; i < 4; i++) {
        Point next = point + NEIGHBOUR_STEPS[i];
        Point corner = point + DIAGONAL_STEPS[i];
        Spot side = site->sides[spot][i] = name_of(site, board, outline, next);
        site->corners[spot][i] = name_of(site, board, outline, corner);
        site->adjacent[spot] |= bit_if_spot(side);
        site->ring[spot] |= bit_if_spot(side) | bit_if_spot(site->corners[spot][i]);
        if (side != BEYOND_EDGE)
            site->vicinity[spot] |= bit_if_spot(site->spots[next + NEIGHBOUR_STEPS[i]]);
        for (Color color = BLACK; color <= WHITE; color++)
            if (side == BEYOND_OPEN || side == BEYOND_OPEN + color)
                site->exits[color] |= spot_bit(spot);
        if (side >= MAX_SPOTS && board_at(board, next) == EMPTY)
            site->rim |= spot_bit(spot);
    }
    site->vicinity[spot] |= site->ring[spot];
}

void site_cut(Site *site, const Board *board, const Outline *outline)
{
    memset(site, 0, sizeof *site);
    memset(site->spots, NO_SPOT, sizeof site->spots);
    site->size = board->size;
    site->points[PASS_SPOT] = PASS;
    site->spots[PASS] = PASS_SPOT;
    FOR_EACH_IN_SET (point, &outline->points) {
        site->all |= spot_bit(site->count);
        site->spots[point] = (Spot)site->count;
        site->points[site->count++] = point;
    }
    site->core = site_spots(site, &outline->core);
    site->barren[BLACK] = site_spots(site, &outline->barren[BLACK]);
    site->barren[WHITE] = site_spots(site, &outline->barren[WHITE]);
    site->weak = site_spots(site, &outline->weak);
    for (int spot = 0; spot < site->count; spot++)
        link_spot(site, board, outline, spot);
}

Spots site_spots(const Site *site, const PointSet *points)
{
    Spots spots = 0;
    FOR_EACH_IN_SET (point, points)
        spots |= bit_if_spot(site->spots[point]);
    return spots;
}

PointSet site_points(const Site *site, Spots spots)
{
    PointSet points = {0};
    FOR_EACH_SPOT (spot, spots)
        set_add(&points, site->points[spot]);
    return points;
}
