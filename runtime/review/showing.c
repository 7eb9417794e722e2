#include "runtime/review/showing.h"

#include "runtime/board/blocks.h"

/* Only a ladder is as long as LONG_CHASE, and it is shown to its end. */
enum { USUAL_LINE = 9, LONG_CHASE = 24, MOST_REREADINGS = 3, ENOUGH_LIBERTIES = 16 };
enum { LIFE_NODES = 30000, PLAINLY_SAFE = 4 };

static bool resists_on_liberties(const Goal *goal, int ply)
{
    return goal->kind == GOAL_CAPTURE || goal->kind == GOAL_SAVE ||
           (ply == 1 && (goal->kind == GOAL_KILL || goal->kind == GOAL_LIVE));
}

/* The stones of the goal that are still there, or none once it is decided. */
static PointSet stones_at_stake(const Goal *goal, const Board *board)
{
    if (!goal_side(goal, board))
        return (PointSet){0};
    if (goal_is_link(goal)) {
        PointSet ends = {0};
        set_add(&ends, goal->a);
        set_add(&ends, goal->b);
        return ends;
    }
    if (!goal_is_compound(goal))
        return goal_stones(goal, board);
    PointSet left = stones_at_stake(goal->left, board), right = stones_at_stake(goal->right, board);
    set_unite(&left, &right);
    return left;
}

/* Up to two steps from the stones, or a liberty of a weak block that hems them in. */
static bool is_to_the_point(const Board *board, const PointSet *stones, Point last, Point point)
{
    PointSet near = set_dilate(stones, &board->points[EMPTY]);
    near = set_dilate(&near, &board->points[EMPTY]);
    PointSet all = set_of_board(board->size), beside = set_dilate(stones, &all);
    set_add(&beside, last);
    FOR_EACH_IN_SET (stone, &beside) {
        if (block_at(board, stone) && block_liberties(board, stone) <= (stone == last ? 3 : 2)) {
            PointSet liberties = block_liberty_set(board, stone);
            set_unite(&near, &liberties);
        }
    }
    return set_has(&near, point);
}

/* The block's liberty on which the mover's stone has most liberties. */
static Point plain_resistance(const Board *board, Point stone, Color mover)
{
    PointSet liberties = block_liberty_set(board, stone);
    Point best = NO_POINT;
    int most = 0;
    FOR_EACH_IN_SET (liberty, &liberties) {
        int count = move_liberties(board, mover, liberty, ENOUGH_LIBERTIES);
        if (count > most && board_check(board, mover, liberty) == MOVE_LEGAL) {
            most = count;
            best = liberty;
        }
    }
    return best;
}

/* Replaces the line from the loser's move at `ply` on. False if the winner has no sure answer. */
static bool resist_plainly(const Showing *showing, Variation *line, int ply)
{
    Board *board = showing->board;
    Color loser = opponent(showing->winner);
    Point move = plain_resistance(board, showing->goal->a, loser);
    if (!move || !board_force(board, loser, move))
        return false;
    Steering *steering = reader_steering(showing->reader);
    *steering = (Steering){.region = showing->region, .want_line = true};
    steering->budget.nodes = goal_concerns_life(showing->goal) ? LIFE_NODES : 0;
    Answer answer = reader_read(showing->reader, board, showing->goal, showing->winner);
    *steering = (Steering){0};
    Result wanted =
        goal_side(showing->goal, board) == showing->winner ? RESULT_WORKS : RESULT_FAILS;
    board_undo(board);
    if (answer.guess != wanted || answer.move <= PASS)
        return false;
    line->points[ply] = move;
    line->length = ply + 1;
    for (int i = 0; i < answer.line_length && line->length < LONGEST_LINE; i++)
        line->points[line->length++] = answer.line[i];
    return true;
}

static bool is_playable(const Showing *showing, Move move)
{
    return move.point > PASS &&
           (set_is_empty(&showing->region) || set_has(&showing->region, move.point)) &&
           board_check(showing->board, move.color, move.point) == MOVE_LEGAL;
}

/* Whether the block's owner, who wins, has just made that plain. */
static bool has_got_away(const Showing *showing, Move next)
{
    const Goal *goal = showing->goal;
    return (goal->kind == GOAL_CAPTURE || goal->kind == GOAL_SAVE) &&
           next.color != showing->winner && board_at(showing->board, goal->a) == showing->winner &&
           block_liberties(showing->board, goal->a) >= PLAINLY_SAFE;
}

Variation line_to_show(const Showing *showing, Variation line)
{
    Board *board = showing->board;
    int ply = 0, rereadings = 0;
    /* A loser who gives up at once shows nothing. */
    if (line.length == 1 && showing->starter == showing->winner)
        line.points[line.length++] = PASS;
    for (; ply < line.length; ply++) {
        Move move = variation_move(&line, showing->starter, ply);
        PointSet stones = stones_at_stake(showing->goal, board);
        if (ply && (set_is_empty(&stones) || has_got_away(showing, move)))
            break;
        bool strays = ply && move.color != showing->winner &&
                      !is_to_the_point(board, &stones, line.points[ply - 1], move.point);
        if (strays && !(resists_on_liberties(showing->goal, ply) && ply < USUAL_LINE &&
                        rereadings++ < MOST_REREADINGS && resist_plainly(showing, &line, ply)))
            break;
        move = variation_move(&line, showing->starter, ply);
        if ((ply && !is_playable(showing, move)) || !board_force(board, move.color, move.point))
            break;
    }
    line.length = ply < LONG_CHASE ? MIN(ply, (int)USUAL_LINE) : ply;
    if (line.length > 1 &&
        variation_move(&line, showing->starter, line.length - 1).color != showing->winner)
        line.length--;
    while (ply-- > 0)
        board_undo(board);
    return line;
}
