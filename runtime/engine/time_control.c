#include "runtime/engine/time_control.h"

#include <math.h>

/* The constants below were set by hand; no tuning run stands behind them. */

/* Kept back from each move for the network and the controller, as seconds and at most a share. */
static const double LAG_SECONDS = 0.6, LAG_SHARE = 0.3;

static void enter_overtime(GameClock *clock)
{
    clock->left = clock->settings.period_time;
    clock->count_left = clock->settings.count;
}

static bool has_overtime(const TimeSettings *settings)
{
    return settings->system != TIME_ABSOLUTE && settings->period_time > 0 && settings->count > 0;
}

GameClock game_clock_start(TimeSettings settings)
{
    settings.main_time = MAX(settings.main_time, 0);
    GameClock clock = {settings, .left = settings.main_time};
    if (clock.left == 0 && has_overtime(&settings))
        enter_overtime(&clock);
    return clock;
}

void game_clock_set(GameClock *clock, double left, int count_left)
{
    if (clock->settings.system == TIME_NONE)
        clock->settings = count_left > 0 ? (TimeSettings){TIME_CANADIAN, 0, left, count_left}
                                         : (TimeSettings){TIME_ABSOLUTE, left, 0, 0};
    clock->left = MAX(left, 0);
    clock->count_left = MAX(count_left, 0);
    if (clock->left == 0 && clock->count_left == 0 && has_overtime(&clock->settings))
        enter_overtime(clock);
}

void game_clock_spend(GameClock *clock, double seconds)
{
    const TimeSettings *settings = &clock->settings;
    if (clock->count_left == 0) {
        clock->left -= seconds;
        if (clock->left > 0 || !has_overtime(settings)) {
            clock->left = MAX(clock->left, 0);
            return;
        }
        seconds = -clock->left;
        enter_overtime(clock);
    }
    if (settings->system == TIME_BYO_YOMI) {
        if (seconds > settings->period_time && clock->count_left > 1)
            clock->count_left--;
        clock->left = settings->period_time;
    } else if (--clock->count_left == 0) {
        enter_overtime(clock);
    } else {
        clock->left = MAX(clock->left - seconds, 0);
    }
}

static double less_lag(double seconds)
{
    return seconds - MIN(LAG_SECONDS, seconds * LAG_SHARE);
}

/* A game ends with about a quarter of the board empty. The floor keeps time for a long end. */
static double moves_to_come(const Board *board)
{
    int area = board->size.width * board->size.height;
    int empty = set_count(&board->points[EMPTY]);
    return MAX((empty - area / 4.0) / 2.5, 10 + area / 16.0);
}

double game_clock_allowance(const GameClock *clock, const Board *board)
{
    const TimeSettings *settings = &clock->settings;
    if (settings->system == TIME_NONE)
        return INFINITY;
    int stones = settings->system == TIME_BYO_YOMI ? 1 : settings->count;
    if (clock->count_left > 0)
        return less_lag(clock->left / (settings->system == TIME_BYO_YOMI ? 1 : clock->count_left));
    double overtime = has_overtime(settings) ? settings->period_time / stones : 0;
    return less_lag(MAX(clock->left / moves_to_come(board), overtime));
}
