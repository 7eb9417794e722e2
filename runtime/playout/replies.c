#include "runtime/playout/replies.h"

#include <string.h>

/* The constants below were set by hand; no tuning run stands behind them. */

/* A reply is judged by the points within this many lines, so that the luck of the rest of the board
 * does not drown the signal. */
enum { REACH = 3 };
/* What is expected is the mean of about so many playouts. */
enum { MEMORY = 10 };

/* An advantage of this many points or more changes a factor by up to LARGEST_STEP of itself. */
static const float LARGEST_ADVANTAGE = 12, LARGEST_STEP = 0.6F;
static const float LARGEST_FACTOR = 30;

void replies_forget(Replies *replies)
{
    for (int side = 0; side < 2; side++)
        for (Point point = 0; point < GRID_POINTS; point++)
            for (int kind = 0; kind < REPLY_KINDS; kind++)
                replies->factors[side][point][kind] = 1;
    memset(replies->expected, 0, sizeof replies->expected);
    memset(replies->seen, 0, sizeof replies->seen);
    replies->choice_count = 0;
}

/* Black's lead among the points above and to the left of each corner. */
typedef struct {
    BoardSize size;
    int16_t before[MAX_BOARD_SIZE + 1][MAX_BOARD_SIZE + 1];
} LeadPrefixSums;

static void add_up(LeadPrefixSums *leads, const int8_t owners[GRID_POINTS])
{
    for (int y = 0; y < leads->size.height; y++) {
        int row = 0;
        for (int x = 0; x < leads->size.width; x++) {
            row += owners[point_at(x, y)];
            leads->before[y + 1][x + 1] = (int16_t)(leads->before[y][x + 1] + row);
        }
    }
}

static inline int lead_around(const LeadPrefixSums *leads, Point point)
{
    int x = point_x(point), y = point_y(point);
    int left = MAX(x - REACH, 0), right = MIN(x + REACH + 1, leads->size.width);
    const int16_t *top = leads->before[MAX(y - REACH, 0)];
    const int16_t *bottom = leads->before[MIN(y + REACH + 1, leads->size.height)];
    return bottom[right] - bottom[left] - top[right] + top[left];
}

static inline void gradient_step(float *restrict factors, const ReplyChoice *restrict choice,
                                 float step)
{
    float rate = step / choice->total;
    float chosen = factors[choice->kind] * (1 + step - rate * choice->weights[choice->kind]);
    for (int kind = 0; kind < REPLY_KINDS; kind++) {
        float factor = factors[kind] * (1 - rate * choice->weights[kind]);
        factor = factor > 1 / LARGEST_FACTOR ? factor : 1 / LARGEST_FACTOR;
        factors[kind] = factor < LARGEST_FACTOR ? factor : LARGEST_FACTOR;
    }
    factors[choice->kind] = MIN(MAX(chosen, 1 / LARGEST_FACTOR), LARGEST_FACTOR);
}

void replies_learn(Replies *replies, BoardSize size, const int8_t owners[GRID_POINTS])
{
    LeadPrefixSums leads = {.size = size};
    add_up(&leads, owners);
    for (int i = 0; i < replies->choice_count; i++) {
        const ReplyChoice *choice = &replies->choices[i];
        int side = choice->color - BLACK;
        float *expected = &replies->expected[side][choice->answered];
        uint8_t *seen = &replies->seen[side][choice->answered];
        float advantage =
            (float)((1 - 2 * side) * lead_around(&leads, choice->answered)) - *expected;
        if (*seen)
            gradient_step(replies->factors[side][choice->answered], choice,
                          LARGEST_STEP * MIN(MAX(advantage / LARGEST_ADVANTAGE, -1), 1));
        *seen = (uint8_t)MIN(*seen + 1, MEMORY);
        *expected += advantage / *seen;
    }
    replies->choice_count = 0;
}
