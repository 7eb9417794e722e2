#include "runtime/judge/count.h"

#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/judge/closing.h"

enum { STATS_PLAYOUTS = 500, STATS_SEED = 19 };

void count_from_playouts(PlayoutStats *stats, Board *board, const Terms *terms,
                         const PlayoutPolicy *table, double deadline)
{
    *stats = (PlayoutStats){0};
    Random random = {STATS_SEED};
    playout_stats_run(stats, board, terms, table, STATS_PLAYOUTS, (wall_seconds() + deadline) / 2,
                      &random);
    if (!board_force(board, board->state.to_move, PASS))
        return;
    playout_stats_run(stats, board, terms, table, STATS_PLAYOUTS, deadline, &random);
    board_undo(board);
}

Point count_free_neutral(const Count *count, const Board *board, Color color)
{
    FOR_EACH_IN_SET (point, &count->neutral)
        if (board_check(board, color, point) == MOVE_LEGAL &&
            move_liberties(board, color, point, 2) >= 2)
            return point;
    return NO_POINT;
}

PointSet count_open_ataris(const Count *count, const Board *board)
{
    PointSet points = {0};
    FOR_EACH_POINT (block, board->size) {
        Point liberty;
        if (block_at(board, block) == block && block_liberties(board, block) == 1 &&
            !set_has(&count->dead, block) && block_list_liberties(board, block, &liberty, 1))
            set_add(&points, liberty);
    }
    return points;
}

/* Under territory counting, protective moves and the eyes of a seki are not points. */
static void discount(Count *count, const Board *board, const PointSet *spent)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = count->seki;
        set_intersect(&stones, &board->points[color]);
        PointSet beside = set_dilate(&stones, &count->territory[color]);
        PointSet lost = set_flood(&beside, &count->territory[color]);
        set_unite(&lost, spent);
        set_intersect(&lost, &count->territory[color]);
        set_subtract(&count->territory[color], &lost);
        set_unite(&count->neutral, &lost);
    }
}

static void add_up(Count *count, const Board *board, const Terms *terms)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = living_stones(count, board, color);
        PointSet prisoners = board->points[opponent(color)];
        set_intersect(&prisoners, &count->dead);
        count->points[color] =
            set_count(&count->territory[color]) +
            (terms->counting == COUNT_AREA ? set_count(&stones)
                                           : set_count(&prisoners) + board->state.captures[color]);
    }
    count->lead = count->points[BLACK] - count->points[WHITE] - terms_compensation(terms);
}

static Count finish(Count count, Board *board, const Terms *terms, Reader *reader, double deadline)
{
    PointSet spent = close_game(&count, board, reader, deadline);
    if (terms->counting == COUNT_TERRITORY)
        discount(&count, board, reader ? &spent : &(PointSet){{0}});
    add_up(&count, board, terms);
    return count;
}

Count count_game(Board *board, const Terms *terms, const PlayoutStats *stats, Reader *reader,
                 double deadline)
{
    return finish(divide_by_playouts(board, stats), board, terms, reader, deadline);
}

Count count_agreed(Board *board, const Terms *terms, const PointSet *dead)
{
    return finish(divide_board(board, dead), board, terms, NULL, 0);
}

ResultText lead_text(double lead)
{
    ResultText result = {"0"};
    if (lead != 0)
        snprintf(result.text, sizeof result.text, "%s+%g", color_letter(lead > 0 ? BLACK : WHITE),
                 fabs(lead));
    return result;
}
