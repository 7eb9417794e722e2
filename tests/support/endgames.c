#include "tests/support/endgames.h"

#include "runtime/exact/endgame/endgame.h"
#include "runtime/exact/whole_board.h"
#include "tests/support/boards.h"

enum { DIGS = 400, LOOSE_STONE_ODDS = 6 };

static Point random_point(const PointSet *points, Random *random)
{
    Point point = set_next(points, NO_POINT);
    for (int skipped = random_below(random, set_count(points)); skipped > 0; skipped--)
        point = set_next(points, point);
    return point;
}

static void play_to_the_end(Board *board, Random *random)
{
    board->rules.ko = KO_POSITIONAL;
    for (int passes = 0; passes < 2;) {
        Point move = random_move(board, board->state.to_move, random);
        board_play(board, board->state.to_move, move);
        passes = move == PASS ? passes + 1 : 0;
    }
}

/* The empty points that are not settled, or -1 if the board is not of the shape. */
static int count_open(const Board *board, EndgameShape shape, int *regions)
{
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != EMPTY && !block_liberties(board, point))
            return -1;
    Settled settled = settled_for_certain(board);
    PointSet open = set_of_board(board->size);
    set_subtract(&open, &settled.of[BLACK]);
    set_subtract(&open, &settled.of[WHITE]);
    PointSet empty = open;
    set_intersect(&empty, &board->points[EMPTY]);
    for (*regions = 0; !set_is_empty(&open); ++*regions)
        set_take_part(&open);
    return settled_largest_region(&settled, board) <= shape.largest ? set_count(&empty) : -1;
}

/* Clears a patch that begins at a border, but for a loose stone here and there. */
static void dig(Board *board, EndgameShape shape, Random *random)
{
    PointSet stones = board->points[BLACK];
    set_unite(&stones, &board->points[WHITE]);
    PointSet edge = set_dilate(&board->points[BLACK], &board->points[WHITE]);
    PointSet patch = {0};
    for (int left = 1 + random_below(random, shape.largest); left && !set_is_empty(&edge); left--) {
        Point point = random_point(&edge, random);
        set_add(&patch, point);
        bool loose = random_below(random, LOOSE_STONE_ODDS) == 0;
        board_set(board, point, loose ? opponent(board_at(board, point)) : EMPTY);
        edge = set_dilate(&patch, &stones);
        set_subtract(&edge, &patch);
    }
}

Board *random_endgame(EndgameShape shape, Random *random)
{
    Board *board = board_new(shape.size);
    Board *trial = board_new(shape.size);
    if (!board || !trial)
        abort();
    for (int open = -1, regions = 0; open < shape.open_points || regions < 2;) {
        board_reset(board, shape.size);
        play_to_the_end(board, random);
        open = count_open(board, shape, &regions);
        bool both = !set_is_empty(&board->points[BLACK]) && !set_is_empty(&board->points[WHITE]);
        for (int i = 0; both && i < DIGS && open >= 0 && open < shape.open_points; i++) {
            int more_regions;
            board_copy(trial, board);
            dig(trial, shape, random);
            int more = count_open(trial, shape, &more_regions);
            if (more > open && board_copy(board, trial)) {
                open = more;
                regions = more_regions;
            }
        }
    }
    board_free(trial);
    return board;
}

void check_random_endgame(Random *random, uint64_t nodes, EndgameTally *tally)
{
    EndgameShape shape = {{6 + random_below(random, 2), 6}, 5 + random_below(random, 3), 6};
    Board *board = random_endgame(shape, random);
    Color mover = random_below(random, 2) ? BLACK : WHITE;
    Settled settled = settled_for_certain(board);
    Endgame endgame;
    WholeBoardPlan plan = {.budget.nodes = nodes, .megabytes = 1 + nodes / 200000};
    WholeBoardResult before;
    WholeBoardResult after;
    if (!endgame_solve(&endgame, board, mover, &settled, 0, NULL) ||
        !whole_board_solve(board, mover, &plan, &before, NULL) ||
        board_play(board, mover, endgame.move) != MOVE_LEGAL ||
        !whole_board_solve(board, opponent(mover), &plan, &after, NULL) ||
        MAX(before.least, after.least) > endgame.most ||
        MIN(before.most, after.most) < endgame.least)
        tally->wrong++;
    else if (before.least != before.most || after.least != after.most)
        tally->unchecked++;
    else if (endgame_is_proved(&endgame))
        tally->exact++;
    else
        tally->bounded++;
    endgame_free(&endgame);
    board_free(board);
}
