#include "runtime/engine/players/plain_game.h"

#include "runtime/board/blocks.h"

PointSet plain_moves(const Board *board, Color color)
{
    PointSet moves = {0};
    FOR_EACH_IN_SET (point, &board->points[EMPTY])
        if (!point_is_eye(board, color, point) && board_check(board, color, point) == MOVE_LEGAL)
            set_add(&moves, point);
    return moves;
}

Point best_of_moves(const PointSet *moves, const float values[GRID_POINTS], Random *random)
{
    Point best = PASS;
    int equals = 0;
    FOR_EACH_IN_SET (point, moves) {
        if (equals && values[point] < values[best])
            continue;
        equals = equals && values[point] == values[best] ? equals + 1 : 1;
        if (random_below(random, equals) == 0)
            best = point;
    }
    return best;
}

bool plain_game_is_over(const Board *board, int first)
{
    int played = board->state.move_number - first;
    return played >= PLAIN_MOVES_A_POINT * board->size.width * board->size.height ||
           (played >= 2 && board_last_move(board, 0).point == PASS &&
            board_last_move(board, 1).point == PASS);
}

static PointSet reach_of(const Board *board, Color color)
{
    PointSet within = board->points[EMPTY];
    set_unite(&within, &board->points[color]);
    return set_flood(&board->points[color], &within);
}

PointSet plain_area(const Board *board, Color color)
{
    PointSet area = reach_of(board, color), theirs = reach_of(board, opponent(color));
    set_subtract(&area, &theirs);
    return area;
}

int plain_lead(const Board *board, Color color)
{
    PointSet own = reach_of(board, color), theirs = reach_of(board, opponent(color));
    return set_count(&own) - set_count(&theirs);
}
