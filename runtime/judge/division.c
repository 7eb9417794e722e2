#include "runtime/judge/division.h"

#include "runtime/board/blocks.h"
#include "runtime/life/unconditional.h"

/* Playouts lose weak stones that a player would keep, so a doubtful block stays on the board. Set
 * by hand. */
static const float DEAD_BELOW = -0.25F;
/* A neutral region of this size that players have left holds no territory, or they would have
 * closed it. Chosen on counted games of games/train. */
enum { MOST_DAME = 8 };

float share_kept(const PlayoutStats *stats, const Board *board, Block block)
{
    float sum = 0;
    FOR_EACH_STONE (stone, board, block)
        sum += playout_stats_owner(stats, stone);
    return (float)color_sign(board_at(board, block)) * sum / (float)block_size(board, block);
}

/* A stone in a ko at the border of living stones is taken to be connected. */
static bool is_last_ko(const Board *board, Block block, const PlayoutStats *stats)
{
    Point liberty;
    if (block_size(board, block) > 1 || block_liberties(board, block) > 1 ||
        !block_list_liberties(board, block, &liberty, 1))
        return false;
    FOR_EACH_NEIGHBOUR (next, liberty)
        if (next != block && board_at(board, next) != OFF_BOARD &&
            (board_at(board, next) != board_at(board, block) ||
             share_kept(stats, board, next) < CERTAIN_OWNER))
            return false;
    return true;
}

static void find_dead(Count *count, const Board *board, const PlayoutStats *stats)
{
    PointSet safe[3] = {{{0}}, unconditional_area(board, BLACK), unconditional_area(board, WHITE)};
    FOR_EACH_POINT (block, board->size) {
        if (block_at(board, block) != block)
            continue;
        Color color = board_at(board, block);
        float kept = share_kept(stats, board, block);
        if (set_has(&safe[BLACK], block) || set_has(&safe[WHITE], block))
            kept = set_has(&safe[color], block) ? 1 : -1;
        if (kept < DEAD_BELOW && !is_last_ko(board, block, stats))
            FOR_EACH_STONE (stone, board, block)
                set_add(&count->dead, stone);
        if (fabsf(kept) < CERTAIN_OWNER)
            count->finished = false;
    }
}

PointSet living_stones(const Count *count, const Board *board, Color color)
{
    PointSet stones = board->points[color];
    set_subtract(&stones, &count->dead);
    return stones;
}

static void divide(Count *count, const Board *board)
{
    PointSet open = board->points[EMPTY];
    set_unite(&open, &count->dead);
    PointSet reached[3];
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = living_stones(count, board, color);
        PointSet beside = set_dilate(&stones, &open);
        reached[color] = set_flood(&beside, &open);
    }
    count->neutral = open;
    for (Color color = BLACK; color <= WHITE; color++) {
        count->territory[color] = reached[color];
        set_subtract(&count->territory[color], &reached[opponent(color)]);
        set_subtract(&count->neutral, &count->territory[color]);
    }
}

static bool touches(const PointSet *set, Point point)
{
    FOR_EACH_NEIGHBOUR (next, point)
        if (set_has(set, next))
            return true;
    return false;
}

static void estimate_open_regions(Count *count, const Board *board, const PlayoutStats *stats)
{
    PointSet stones[3] = {
        {{0}}, living_stones(count, board, BLACK), living_stones(count, board, WHITE)};
    PointSet open = {0};
    for (PointSet left = count->neutral; !set_is_empty(&left);) {
        PointSet region = set_take_part(&left);
        if (set_count(&region) > MOST_DAME || sets_meet(&region, &count->dead))
            set_unite(&open, &region);
    }
    FOR_EACH_POINT (point, board->size) {
        float owner = playout_stats_owner(stats, point);
        Color color = owner > 0 ? BLACK : WHITE;
        bool beside_any = touches(&stones[BLACK], point) || touches(&stones[WHITE], point);
        if (set_has(&count->territory[BLACK], point) || set_has(&count->territory[WHITE], point)) {
            bool doubtful =
                fabsf(owner) < LIKELY_OWNER || !set_has(&count->territory[color], point);
            count->finished &= !doubtful || touches(&count->dead, point) || beside_any;
        } else if (set_has(&open, point) && fabsf(owner) >= LIKELY_OWNER &&
                   !touches(&stones[opponent(color)], point)) {
            set_remove(&count->neutral, point);
            set_add(&count->territory[color], point);
            count->finished = false;
        } else if (set_has(&count->neutral, point) && !beside_any) {
            count->finished = false;
        }
    }
}

Count divide_board(const Board *board, const PointSet *dead)
{
    Count count = {.dead = *dead, .finished = true};
    divide(&count, board);
    return count;
}

Count divide_by_playouts(const Board *board, const PlayoutStats *stats)
{
    Count count = {.finished = true};
    find_dead(&count, board, stats);
    divide(&count, board);
    estimate_open_regions(&count, board, stats);
    return count;
}

Holding holding_at(const Count *count, const Board *board, Point stone)
{
    Color color = board_at(board, stone);
    PointSet seed = block_stone_set(board, stone);
    PointSet stones = living_stones(count, board, color);
    PointSet own = count->territory[color];
    set_unite(&own, &stones);
    PointSet whole = set_flood(&seed, &own);
    Holding holding = {whole, whole};
    set_intersect(&holding.stones, &stones);
    set_subtract(&holding.territory, &stones);
    return holding;
}
