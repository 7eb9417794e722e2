#include "compiler/learn/ownership/self_play.h"

#include <math.h>

#include "runtime/engine/players/one_ply.h"

enum {
    MOST_RANDOM_OPENING = 6,
    MOVES_AN_EXPLORATION = 40, /* one move in so many is played at random */
    FAVOURITES = 4,
    CHANCE_MOVES = 6,
};

/* What each move gained over the mean when it was last tried, for each side. */
typedef struct {
    float gains[3][GRID_POINTS];
} MoveHistory;

static void move_over(PointSet *from, PointSet *to, const float values[GRID_POINTS], int count,
                      Random *random)
{
    for (; count > 0 && !set_is_empty(from); count--) {
        Point move = best_of_moves(from, values, random);
        set_remove(from, move);
        set_add(to, move);
    }
}

static bool is_urgent(const Board *board, Point move)
{
    Point last = board_last_move(board, 0).point;
    FOR_EACH_NEIGHBOUR (next, move)
        if (block_liberties(board, next) == 1)
            return true;
    return last > PASS && abs(point_x(move) - point_x(last)) <= 1 &&
           abs(point_y(move) - point_y(last)) <= 1;
}

/* Trying every move would take three times as long. So it tries those that capture, escape or
 * answer the last, those that looked best to either side before, and a few more by lot. */
static PointSet shortlist_of(const Board *board, const MoveHistory *history, Random *random)
{
    static const float ALL_ALIKE[GRID_POINTS];
    Color mover = board->state.to_move;
    PointSet rest = plain_moves(board, mover), chosen = {0};
    if (only_self_ataris(board, &rest))
        set_add(&chosen, PASS);
    FOR_EACH_IN_SET (move, &rest)
        if (is_urgent(board, move))
            set_add(&chosen, move);
    set_subtract(&rest, &chosen);
    move_over(&rest, &chosen, history->gains[mover], FAVOURITES, random);
    move_over(&rest, &chosen, history->gains[opponent(mover)], FAVOURITES / 2, random);
    move_over(&rest, &chosen, ALL_ALIKE, CHANCE_MOVES, random);
    return chosen;
}

static void note_gains(float gains[GRID_POINTS], const PointSet *moves,
                       const float values[GRID_POINTS])
{
    float sum = 0;
    FOR_EACH_IN_SET (move, moves)
        sum += values[move];
    float mean = sum / (float)set_count(moves);
    FOR_EACH_IN_SET (move, moves)
        gains[move] = values[move] - mean;
}

bool self_play(const Network *network, Sketch *sketch, Board *board, Random *random,
               bool explored[LONGEST_PLAIN_GAME])
{
    MoveHistory history = {0};
    int opening = 1 + random_below(random, MOST_RANDOM_OPENING);
    board_reset(board, board->size);
    board->rules.ko = KO_POSITIONAL;
    while (!plain_game_is_over(board, 0)) {
        Color mover = board->state.to_move;
        PointSet moves = shortlist_of(board, &history, random);
        float values[GRID_POINTS] = {0};
        /* Late in a game a random move would often fill an eye's space, and kill what is alive. */
        int number = board->state.move_number;
        explored[number] = number < opening || (game_stage(board) < GAME_STAGES * 3 / 4 &&
                                                !random_below(random, MOVES_AN_EXPLORATION));
        if (!explored[number]) {
            if (!one_ply_rate_moves(network, sketch, board, &moves, INFINITY, values))
                return false;
            note_gains(history.gains[mover], &moves, values);
        }
        if (!board_force(board, mover, best_of_moves(&moves, values, random)))
            return false;
    }
    return true;
}

void final_owners(const Board *board, float owners[GRID_POINTS])
{
    PointSet black = plain_area(board, BLACK), white = plain_area(board, WHITE);
    FOR_EACH_POINT (point, board->size)
        owners[point] = (float)(set_has(&black, point) - set_has(&white, point));
}
