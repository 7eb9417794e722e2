#include "runtime/fight/move_list.h"

#include <math.h>

#include "runtime/search/best_first.h"

bool is_idle_crawl(const Board *board, Point move)
{
    FOR_EACH_NEIGHBOUR (next, move)
        if (board_at(board, next) == opponent(board->state.to_move) &&
            block_liberties(board, next) <= 2)
            return false;
    return true;
}

/* The one black and the one white block beside the point, as a number; or 0 if it is not so. */
static int blocks_beside(const Board *board, Point point)
{
    Block blocks[3] = {0};
    FOR_EACH_NEIGHBOUR (next, point) {
        Color color = board_at(board, next);
        if (!is_stone(color))
            continue;
        if (blocks[color] && blocks[color] != block_at(board, next))
            return 0;
        blocks[color] = block_at(board, next);
    }
    return blocks[BLACK] && blocks[WHITE] ? blocks[BLACK] * GRID_POINTS + blocks[WHITE] : 0;
}

/* As blocks_beside, if the point leads only to others like it. */
static int class_of(const Board *board, Point point)
{
    int class = point > PASS && point != board->state.ko ? blocks_beside(board, point) : 0;
    FOR_EACH_NEIGHBOUR (next, point)
        if (class && board_at(board, next) == EMPTY && blocks_beside(board, next) != class)
            return 0;
    return class;
}

void merge_like_liberties(const Board *board, Choices *choices)
{
    enum { SET_BACK = 10 * LOGIT_UNIT };
    int classes[MOST_CHOICES];
    for (int i = 0; i < choices->count; i++) {
        classes[i] = class_of(board, choices->items[i].move);
        int like = classes[i] ? 0 : i;
        while (classes[like] != classes[i])
            like++;
        if (like == i)
            continue;
        int kept = choices->items[i].priority > choices->items[like].priority ? i : like;
        Choice *high = &choices->items[kept];
        Choice *low = &choices->items[i + like - kept];
        float ratio = expf((float)(low->priority - high->priority) / LOGIT_UNIT);
        high->priority = (int16_t)(high->priority + (int)(log1pf(ratio) * LOGIT_UNIT));
        low->priority = (int16_t)MAX(low->priority - SET_BACK, INT16_MIN);
        classes[i + like - kept] = 0;
    }
}
