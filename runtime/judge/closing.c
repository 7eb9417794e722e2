#include "runtime/judge/closing.h"

#include <limits.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/reader/quick.h"

/* Chosen on counted games of games/train. */
enum { MOST_LIBERTIES_AT_RISK = 3, MANY_LIBERTIES_BESIDE = 6 };
enum { MERIT_OF_GAIN = 100, MERIT_OF_PREVENTING = 50, MERIT_OF_JOINING = 10 };

typedef struct {
    Count *count;
    Board *board;
    Reader *reader;
    double deadline;
    PointSet spent;
} Closing;

static bool is_safe_fill(const Board *board, Color color, Point point)
{
    return board_check(board, color, point) == MOVE_LEGAL &&
           move_liberties(board, color, point, 2) >= 2;
}

static bool joins_blocks(const Board *board, Color color, Point point)
{
    Block first = NO_POINT;
    FOR_EACH_NEIGHBOUR (next, point) {
        if (board_at(board, next) != color)
            continue;
        if (first && block_at(board, next) != first)
            return true;
        first = block_at(board, next);
    }
    return false;
}

/* A liberty in the block's own territory, on which it joins other stones; or NO_POINT. */
static Point inner_connection(const Closing *closing, Point stone)
{
    const Board *board = closing->board;
    Color owner = board_at(board, stone);
    PointSet liberties = block_liberty_set(board, stone);
    set_intersect(&liberties, &closing->count->territory[owner]);
    FOR_EACH_IN_SET (liberty, &liberties)
        if (joins_blocks(board, owner, liberty) && is_safe_fill(board, owner, liberty))
            return liberty;
    return NO_POINT;
}

/* The move with which a living block must be protected, or NO_POINT. */
static Point forced_defence(const Closing *closing, Point stone)
{
    Board *board = closing->board;
    Color owner = board_at(board, stone);
    if (!is_stone(owner) || set_has(&closing->count->dead, stone) ||
        block_liberties(board, stone) > MOST_LIBERTIES_AT_RISK)
        return NO_POINT;
    if (!closing->reader || wall_seconds() >= closing->deadline)
        return block_liberties(board, stone) == 1 ? inner_connection(closing, stone) : NO_POINT;
    Goal capture = {GOAL_CAPTURE, .a = stone}, save = {GOAL_SAVE, .a = stone};
    if (quick_read(closing->reader, board, &capture, opponent(owner)).guess < RESULT_KO_SECOND)
        return NO_POINT;
    Verdict answer = quick_read(closing->reader, board, &save, owner);
    return answer.guess == RESULT_WORKS && answer.move > PASS ? answer.move : NO_POINT;
}

static bool mend(Closing *closing, Point stone, Point move)
{
    if (!move || !board_force(closing->board, board_at(closing->board, stone), move))
        return false;
    set_add(&closing->spent, move);
    return true;
}

/* The territory that each colour has to give up. */
typedef struct {
    int of[WHITE + 1];
} Cost;

/* Fills the point, and mends the blocks on and beside it. */
static Cost fill(Closing *closing, Color color, Point point)
{
    Cost cost = {0};
    if (!board_force(closing->board, color, point))
        return cost;
    for (int side = 0; side <= 4; side++) {
        Point stone = side < 4 ? point + NEIGHBOUR_STEPS[side] : point;
        Point move = forced_defence(closing, stone);
        if (mend(closing, stone, move) && !set_has(&closing->count->neutral, move))
            cost.of[board_last_move(closing->board, 0).color]++;
    }
    return cost;
}

static void undo_to(Board *board, size_t moves)
{
    while (board->turns.count > moves)
        board_undo(board);
}

/* What a fill would make the opponent give up, less what it costs the filler. */
static int gain_of_fill(Closing *closing, Color color, Point point)
{
    size_t moves = closing->board->turns.count;
    PointSet spent = closing->spent;
    Cost cost = fill(closing, color, point);
    undo_to(closing->board, moves);
    closing->spent = spent;
    return cost.of[opponent(color)] - cost.of[color];
}

static int fewest_liberties_beside(const Board *board, Color color, Point point)
{
    int fewest = MANY_LIBERTIES_BESIDE;
    FOR_EACH_NEIGHBOUR (next, point)
        if (board_at(board, next) == color)
            fewest = MIN(fewest, block_liberties(board, next));
    return fewest;
}

/* Apart from its gain. Otherwise a player fills the liberties of the opponent's weakest stones. */
static int merit_of_fill(Closing *closing, Color color, Point point)
{
    const Board *board = closing->board;
    Color other = opponent(color);
    int threat = is_safe_fill(board, other, point) ? gain_of_fill(closing, other, point) : 0;
    return MERIT_OF_PREVENTING * MAX(threat, 0) +
           MERIT_OF_JOINING * joins_blocks(board, color, point) -
           2 * fewest_liberties_beside(board, other, point) -
           fewest_liberties_beside(board, color, point);
}

/* The side's best fill that loses no more than `most_loss`, or NO_POINT. */
static Point choose_fill(Closing *closing, Color color, int most_loss)
{
    const Board *board = closing->board;
    Point best = NO_POINT;
    int best_merit = INT_MIN;
    FOR_EACH_IN_SET (point, &closing->count->neutral) {
        if (!is_safe_fill(board, color, point))
            continue;
        int gain = gain_of_fill(closing, color, point);
        if (gain < -most_loss)
            continue;
        int merit = MERIT_OF_GAIN * gain + merit_of_fill(closing, color, point);
        if (merit > best_merit) {
            best_merit = merit;
            best = point;
        }
    }
    return best;
}

/* The sides take turns, so stones that need protecting if the opponent gets either of two points
 * are protected. Fills that cost something come last. False once neither side can fill. */
static bool fill_one(Closing *closing, Color *color)
{
    for (int attempt = 0; attempt < 4; attempt++, *color = opponent(*color)) {
        Point point = choose_fill(closing, *color, attempt < 2 ? 0 : MAX_BOARD_AREA);
        size_t moves = closing->board->turns.count;
        if (point)
            fill(closing, *color, point);
        if (closing->board->turns.count > moves) {
            *color = opponent(board_last_move(closing->board, 0).color);
            return true;
        }
    }
    return false;
}

static bool is_on_a_border(const Count *count, const Board *board, Block block)
{
    PointSet stones = block_stone_set(board, block);
    PointSet others = living_stones(count, board, opponent(board_at(board, block)));
    PointSet touched = set_dilate(&stones, &others);
    return !set_is_empty(&touched);
}

static bool has_two_eyes(const Count *count, const Board *board, Point stone)
{
    Holding holding = holding_at(count, board, stone);
    set_subtract(&holding.territory, &board->points[board_at(board, stone)]);
    return eyes_of_spaces(board, board_at(board, stone), &holding.territory).most >= EYES_TO_LIVE;
}

/* Where nobody can fill a neutral point as it stands, a living group connects first. */
static bool connect_to_fill(Closing *closing)
{
    Board *board = closing->board;
    PointSet left = closing->count->neutral;
    set_intersect(&left, &board->points[EMPTY]);
    FOR_EACH_IN_SET (point, &left)
        FOR_EACH_NEIGHBOUR (stone, point)
            if (block_at(board, stone) && !set_has(&closing->count->dead, stone) &&
                has_two_eyes(closing->count, board, stone) &&
                mend(closing, stone, inner_connection(closing, stone)))
                return true;
    return false;
}

/* Living stones are in seki if they have a liberty that nobody can fill, and lack two eyes. */
static void find_seki(Count *count, const Board *board)
{
    FOR_EACH_IN_SET (point, &count->neutral) {
        if (board_at(board, point) != EMPTY || move_liberties(board, BLACK, point, 2) >= 2 ||
            move_liberties(board, WHITE, point, 2) >= 2)
            continue;
        FOR_EACH_NEIGHBOUR (stone, point) {
            if (!block_at(board, stone) || set_has(&count->dead, stone) ||
                has_two_eyes(count, board, stone))
                continue;
            Holding holding = holding_at(count, board, stone);
            set_unite(&count->seki, &holding.stones);
        }
    }
}

PointSet close_game(Count *count, Board *board, Reader *reader, double deadline)
{
    Closing closing = {count, board, reader, .deadline = deadline};
    size_t moves = board->turns.count;
    BoardState before = board->state;
    /* With much of the board still open, filling it would say nothing about its end. */
    bool ending = set_count(&count->neutral) <= board->size.width + board->size.height;
    Color color = board->state.to_move;
    while (ending && (fill_one(&closing, &color) || connect_to_fill(&closing)))
        continue;
    FOR_EACH_POINT (block, board->size)
        if (ending && block_at(board, block) == block && is_on_a_border(count, board, block))
            mend(&closing, block, forced_defence(&closing, block));
    find_seki(count, board);
    undo_to(board, moves);
    board->state = before;
    set_subtract(&count->seki, &board->points[EMPTY]);
    return closing.spent;
}
