#include "runtime/match/facts.h"

#include <limits.h>

#include "runtime/board/blocks.h"

/* How far a group must be able to run through empty points for it not to be enclosed. */
enum { RUNNING_ROOM = 5 };

static PointSet blocks_of(const Board *board, const WordArgument *at)
{
    PointSet stones = {0};
    FOR_EACH_IN_SET (point, &at->points)
        if (block_at(board, point) && !set_has(&stones, point))
            FOR_EACH_STONE (stone, board, point)
                set_add(&stones, stone);
    return stones;
}

static PointSet liberties_of(const Board *board, const WordArgument *at)
{
    PointSet stones = blocks_of(board, at);
    PointSet liberties = set_dilate(&stones, &board->points[EMPTY]);
    set_subtract(&liberties, &stones);
    return liberties;
}

static int count_liberties(const Board *board, const WordArgument *at)
{
    if (at->count <= 1)
        return block_liberties(board, at->point);
    PointSet liberties = liberties_of(board, at);
    return set_count(&liberties);
}

static int count_block_stones(const Board *board, const WordArgument *at)
{
    if (at->count <= 1)
        return block_size(board, at->point);
    PointSet stones = blocks_of(board, at);
    return set_count(&stones);
}

static int count_common(PointSet a, const PointSet *b)
{
    set_intersect(&a, b);
    return set_count(&a);
}

static bool in_one_block(const Board *board, const WordArgument *a, const WordArgument *b)
{
    Block block = block_at(board, a->point);
    PointSet all = a->points;
    set_unite(&all, &b->points);
    FOR_EACH_IN_SET (point, &all)
        if (block_at(board, point) != block)
            return false;
    return block && b->count;
}

/* The line counted from the nearest edge that crosses the point's own line: 4 at the 3-4 point. */
static int side_line(BoardSize size, Point point)
{
    int x = point_x(point);
    int y = point_y(point);
    return 1 + MAX(MIN(x, size.width - 1 - x), MIN(y, size.height - 1 - y));
}

static WordValue lowest(BoardSize size, const WordArgument *at, int (*line)(BoardSize, Point))
{
    int least = INT_MAX;
    FOR_EACH_IN_SET (point, &at->points) {
        int own = line(size, point);
        least = MIN(least, own);
    }
    return at->count ? word_value(least) : WORD_UNKNOWN;
}

/* The longest straight row of stones through a stone. */
static int wall_height(const Board *board, const WordArgument *at)
{
    int longest = 0;
    FOR_EACH_IN_SET (point, &at->points) {
        Color color = board_at(board, point);
        for (int step = 1; is_stone(color) && step <= STRIDE; step += STRIDE - 1) {
            int length = 1;
            for (Point next = point + step; board_at(board, next) == color; next += step)
                length++;
            for (Point next = point - step; board_at(board, next) == color; next -= step)
                length++;
            longest = MAX(longest, length);
        }
    }
    return longest;
}

/* Spreads from the stones over their friends, and over empty points that touch no enemy stone.
 * They are enclosed if that stops short of RUNNING_ROOM steps, not counting those along the first
 * two lines, where a group crawls but does not get out. */
bool stones_are_enclosed(const Board *board, const WordArgument *at, PointSet *depends)
{
    Color color = board_at(board, at->point);
    set_unite(depends, &at->points);
    if (!is_stone(color))
        return false;
    PointSet open = board->points[EMPTY];
    PointSet guarded = set_dilate(&board->points[opponent(color)], &open);
    set_subtract(&open, &guarded);
    PointSet reach = blocks_of(board, at);
    PointSet fresh = {0};
    for (int step = 0; step < RUNNING_ROOM; step++) {
        fresh = set_dilate(&reach, &open);
        set_subtract(&fresh, &reach);
        set_unite(&reach, &fresh);
        PointSet touched = set_dilate(&reach, &board->points[color]);
        PointSet friends = set_flood(&touched, &board->points[color]);
        set_unite(&reach, &friends);
    }
    PointSet all = set_of_board(board->size);
    PointSet looked_at = set_dilate(&reach, &all);
    looked_at = set_dilate(&looked_at, &all);
    set_unite(depends, &looked_at);
    FOR_EACH_IN_SET (point, &fresh)
        if (point_line(board->size, point) > 2)
            return false;
    return true;
}

static bool is_false_eye(const Board *board, Point point)
{
    unsigned colors = 0;
    FOR_EACH_NEIGHBOUR (next, point)
        if (board_at(board, next) != OFF_BOARD)
            colors |= 1U << board_at(board, next);
    return board_at(board, point) == EMPTY && (colors == 1U << BLACK || colors == 1U << WHITE) &&
           !point_is_eye(board, colors == 1U << BLACK ? BLACK : WHITE, point);
}

/* An empty point where one stone can be taken in a ko, or a stone that can be so taken:
 *     . X O .
 *     X O a O
 *     . X O .   */
static bool is_ko_point(const Board *board, Point point)
{
    if (is_stone(board_at(board, point))) {
        if (block_size(board, point) != 1 || block_liberties(board, point) != 1)
            return false;
        point = block_last_liberty(board, point);
    }
    unsigned colors = 0;
    int taken = 0;
    FOR_EACH_NEIGHBOUR (next, point) {
        if (board_at(board, next) != OFF_BOARD)
            colors |= 1U << board_at(board, next);
        if (block_liberties(board, next) == 1)
            taken += block_size(board, next);
    }
    return taken == 1 && (colors == 1U << BLACK || colors == 1U << WHITE);
}

static bool is_in_atari(const Board *board, Point point)
{
    return block_liberties(board, point) == 1;
}

static bool is_last_move(const Board *board, Point point)
{
    return board_last_move(board, 0).point == point;
}

static bool holds_somewhere(const Board *board, const WordArgument *at,
                            bool (*holds)(const Board *, Point))
{
    FOR_EACH_IN_SET (point, &at->points)
        if (holds(board, point))
            return true;
    return false;
}

/* What a legal move captures, or the liberties that it gets. */
static int measure_move(WordId word, Board *board, Color color, Point point)
{
    enum { FEW = 6 };
    if (word == WORD_TAKES)
        return move_captures(board, color, point);
    int liberties = move_liberties(board, color, point, FEW);
    /* A long block's are known sooner by playing the move than by walking round it. */
    if (liberties == FEW && board_force(board, color, point)) {
        liberties = block_liberties(board, point);
        board_undo(board);
    }
    return liberties;
}

/* Whether a move is legal, or the liberties or prisoners it gets: the most among the points. */
static int try_move(const WordCall *call)
{
    Color color = call->arguments[1].color;
    int most = 0;
    FOR_EACH_IN_SET (point, &call->arguments[0].points) {
        if (board_check(call->board, color, point) != MOVE_LEGAL)
            continue;
        int got =
            call->word == WORD_LEGAL ? 1 : measure_move(call->word, call->board, color, point);
        most = MAX(most, got);
    }
    return most;
}

/* In steps along the lines, between the nearest two points. */
static WordValue distance(const WordArgument *a, const WordArgument *b)
{
    int least = INT_MAX;
    FOR_EACH_IN_SET (from, &a->points) {
        FOR_EACH_IN_SET (to, &b->points) {
            int steps = abs(point_x(from) - point_x(to)) + abs(point_y(from) - point_y(to));
            least = MIN(least, steps);
        }
    }
    return least < INT_MAX ? word_value(least) : WORD_UNKNOWN;
}

/* A stone stands for its whole block here. */
static bool are_adjacent(const Board *board, const WordArgument *a, const WordArgument *b)
{
    PointSet first = blocks_of(board, a);
    PointSet second = blocks_of(board, b);
    set_unite(&first, &a->points);
    set_unite(&second, &b->points);
    set_subtract(&second, &first);
    PointSet grown = set_dilate(&first, &second);
    return sets_meet(&grown, &second);
}

static int weakest_neighbour(const Board *board, const WordArgument *at)
{
    int fewest = MAX_BOARD_AREA;
    PointSet stones = blocks_of(board, at);
    FOR_EACH_IN_SET (stone, &stones)
        FOR_EACH_NEIGHBOUR (next, stone)
            if (board_at(board, next) == opponent(board_at(board, stone)))
                fewest = MIN(fewest, block_liberties(board, next));
    return fewest;
}

static PointSet points_near(const Board *board, const WordArgument *at, int steps)
{
    PointSet whole = board->points[EMPTY];
    set_unite(&whole, &board->points[BLACK]);
    set_unite(&whole, &board->points[WHITE]);
    PointSet near = at->points;
    for (int step = 0; step < MIN(steps, 2 * MAX_BOARD_SIZE); step++)
        near = set_dilate(&near, &whole);
    return near;
}

static int count_shared_liberties(const Board *board, const WordArgument *a, const WordArgument *b)
{
    PointSet others = liberties_of(board, b);
    return count_common(liberties_of(board, a), &others);
}

static WordValue give_points(const WordCall *call, PointSet points)
{
    *call->result = points;
    return word_value(1);
}

static int count_outside_liberties(const WordCall *call)
{
    const Picture *picture = call->picture;
    PointSet liberties = liberties_of(call->board, &call->arguments[0]);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (!cell_is_blank(picture_cell(picture, x, y)))
                set_remove(&liberties, placement_point(call->placement, call->board->size, x, y));
    return set_count(&liberties);
}

WordValue board_fact(const WordCall *call)
{
    const Board *board = call->board;
    const WordArgument *a = &call->arguments[0];
    const WordArgument *b = &call->arguments[1];
    switch (call->word) {
    case WORD_LIBS:
        return word_value(count_liberties(board, a));
    case WORD_OUTSIDE_LIBS:
        return word_value(count_outside_liberties(call));
    case WORD_SIZE:
        return word_value(count_block_stones(board, a));
    case WORD_SAME_BLOCK:
        return word_value(in_one_block(board, a, b));
    case WORD_LINE:
        return lowest(board->size, a, point_line);
    case WORD_SIDE_LINE:
        return lowest(board->size, a, side_line);
    case WORD_HEIGHT:
        return word_value(wall_height(board, a));
    case WORD_STONES:
        return word_value(count_common(a->points, &board->points[b->color]));
    case WORD_EMPTY:
        return word_value(count_common(a->points, &board->points[EMPTY]) == a->count);
    case WORD_ENCLOSED:
        return word_value(
            stones_are_enclosed(board, a, call->depends ? call->depends : &(PointSet){{0}}));
    case WORD_KO:
        return word_value(holds_somewhere(board, a, is_ko_point));
    case WORD_FALSE_EYE:
        return word_value(holds_somewhere(board, a, is_false_eye));
    case WORD_LAST_MOVE:
        return word_value(holds_somewhere(board, a, is_last_move));
    case WORD_ATARI:
        return word_value(holds_somewhere(board, a, is_in_atari));
    case WORD_MOVE_NUMBER:
        return word_value(board->state.move_number);
    case WORD_LEGAL:
    case WORD_LIBS_AFTER:
    case WORD_TAKES:
        return word_value(try_move(call));
    case WORD_DISTANCE:
        return distance(a, b);
    case WORD_ADJACENT:
        return word_value(are_adjacent(board, a, b));
    case WORD_SHARED_LIBS:
        return word_value(count_shared_liberties(board, a, b));
    case WORD_WEAKEST_NEIGHBOUR:
        return word_value(weakest_neighbour(board, a));
    case WORD_BOARD_SIZE:
        return word_value(MIN(board->size.width, board->size.height));
    case WORD_POINTS:
        return word_value(a->count);
    case WORD_BLOCK:
        return give_points(call, blocks_of(board, a));
    case WORD_LIBERTIES:
        return give_points(call, liberties_of(board, a));
    case WORD_NEAR:
        return give_points(call, points_near(board, a, b->number));
    default:
        return WORD_UNKNOWN;
    }
}
