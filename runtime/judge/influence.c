#include "runtime/judge/influence.h"

#include <string.h>

#include "runtime/base/map.h"
#include "runtime/base/self_check.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* What a stone gives its neighbours, and the strength at which a point is half won. */
enum { FIRST_STEP = 64, HALF_WON = 24 };
enum { MOST_REACHED = 2 * INFLUENCE_REACH * (INFLUENCE_REACH + 1) + 1 };

static void radiate(Influence *influence, Point stone, int sign)
{
    Point reached[MOST_REACHED] = {stone};
    PointSet seen = {0};
    int16_t *strength = influence->strength[influence->colors[stone]];
    for (int step = 0, done = 0, count = 1; step < INFLUENCE_REACH; step++) {
        for (int end = count; done < end; done++) {
            FOR_EACH_NEIGHBOUR (next, reached[done]) {
                if (influence->colors[next] != EMPTY || set_has(&seen, next))
                    continue;
                set_add(&seen, reached[count++] = next);
                strength[next] = (int16_t)(strength[next] + sign * (FIRST_STEP >> step));
            }
        }
    }
}

static void radiate_all(Influence *influence, const PointSet *points, int sign)
{
    FOR_EACH_IN_SET (point, points) {
        if (is_stone(influence->colors[point])) {
            radiate(influence, point, sign);
            influence->stones_redone += sign > 0;
        }
    }
}

void influence_follow(Influence *influence, const uint8_t colors[GRID_POINTS])
{
    PointSet affected = {0}, open = {0};
    for (Point point = 0; point < GRID_POINTS; point++) {
        affected.rows[point / STRIDE] |= (uint32_t)(colors[point] != influence->colors[point])
                                         << point % STRIDE;
        open.rows[point / STRIDE] |= (uint32_t)(colors[point] == EMPTY) << point % STRIDE;
    }
    /* Influence reaches a changed point only along points that are empty or have changed too. */
    PointSet grid = set_of_board((BoardSize){MAX_BOARD_SIZE, MAX_BOARD_SIZE});
    set_intersect(&affected, &grid);
    set_unite(&open, &affected);
    for (int step = 1; step <= INFLUENCE_REACH; step++)
        affected = set_dilate(&affected, step < INFLUENCE_REACH ? &open : &grid);
    influence->stones_redone = 0;
    radiate_all(influence, &affected, -1);
    memcpy(influence->colors, colors, sizeof influence->colors);
    radiate_all(influence, &affected, 1);
    SELF_CHECK_SAMPLED(hash_bytes(colors, GRID_POINTS, 0), 128, influence_fault(influence));
}

const char *influence_fault(const Influence *influence)
{
    Influence fresh = {0};
    PointSet grid = set_of_board((BoardSize){MAX_BOARD_SIZE, MAX_BOARD_SIZE});
    memcpy(fresh.colors, influence->colors, sizeof fresh.colors);
    radiate_all(&fresh, &grid, 1);
    bool same = memcmp(fresh.strength, influence->strength, sizeof fresh.strength) == 0;
    return same ? NULL : "the influence is not the sum of its stones'";
}

static inline float share(const Influence *influence, Point point)
{
    int black = influence->strength[BLACK][point];
    int white = influence->strength[WHITE][point];
    return (float)(black - white) / (float)(black + white + HALF_WON);
}

int influence_at(const Influence *influence, Point point)
{
    Color color = influence->colors[point];
    return color == BLACK ? 100 : color == WHITE ? -100 : (int)(100 * share(influence, point));
}

double influence_balance(const Influence *influence)
{
    float sum = 0;
    for (Point point = 0; point < GRID_POINTS; point++)
        sum += share(influence, point);
    return sum;
}
