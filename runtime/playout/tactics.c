#include "runtime/playout/tactics.h"

#include "runtime/board/eye_rules.h"
#include "runtime/playout/known_moves.h"

enum { MOST_RIVALS = 8, SMALLEST_RACER = 3, LARGEST_RACER = 24 };

static inline void add_urgent(UrgentMoves *urgent, Point point, float odds)
{
    if (urgent->count == MOST_URGENT_MOVES)
        return;
    urgent->points[urgent->count] = point;
    urgent->odds[urgent->count++] = odds;
}

static inline float odds_of(const QuickBoard *board, PlayoutOdds kind)
{
    return board->table->odds[kind];
}

static inline float stake(const QuickBoard *board, Block block)
{
    return (float)MIN(quick_stones(board, block), 4);
}

static inline bool listed(const Point *points, int count, Point point)
{
    bool found = false;
    for (int i = 0; i < count; i++)
        found |= points[i] == point;
    return found;
}

/* The opposing blocks beside this one that have at most `most` liberties. */
static int weak_rivals(const QuickBoard *board, Block block, int most, Block rivals[MOST_RIVALS])
{
    Color enemy = opponent(board->colors[block]);
    int count = 0;
    Point stone = block;
    do {
        FOR_EACH_CELL (next, stone, quick_sides(board, stone, enemy))
            if (quick_liberties(board, next) <= most && count < MOST_RIVALS &&
                !listed(rivals, count, board->blocks[next]))
                rivals[count++] = board->blocks[next];
        stone = board->points[stone].next;
    } while (stone != block);
    return count;
}

/* A stone's worth of running in a ladder, on a board that does not show the chase. */
typedef struct {
    Point head, behind, hunters[2];
} Chase;

/* Lists the head's ways out. Meeting a friend, or a hunter short of liberties, counts as three. */
static int ways_out(const QuickBoard *board, Color prey, Chase chase, Point ways[4])
{
    int count = 0;
    FOR_EACH_NEIGHBOUR (next, chase.head) {
        Color there = board->colors[next];
        if (next == chase.behind || next == chase.hunters[0] || next == chase.hunters[1])
            continue;
        if (there == prey || (there == opponent(prey) && quick_liberties(board, next) <= 2))
            return 3;
        if (there == EMPTY)
            ways[count++] = next;
    }
    return count;
}

/* Whether a stone at `head` with the two liberties `ways` is caught in a plain ladder.
 *     . O O .
 *     O X h a      O plays a, X runs to b, and so on down the diagonal.
 *     . O b .                                                          */
static bool ladder_catches(const QuickBoard *board, Color prey, Point head, const Point first[2])
{
    Point ways[4] = {first[0], first[1]};
    Point hunter = NO_POINT;
    for (int step = 0; step < 2 * MAX_BOARD_SIZE; step++) {
        Point onward[2][4];
        int counts[2];
        for (int i = 0; i < 2; i++)
            counts[i] =
                ways_out(board, prey, (Chase){ways[i], head, {hunter, ways[1 - i]}}, onward[i]);
        int narrow = counts[1] < counts[0];
        if (counts[narrow] != 2)
            return counts[narrow] < 2;
        head = ways[narrow];
        hunter = ways[1 - narrow];
        ways[0] = onward[narrow][0];
        ways[1] = onward[narrow][1];
    }
    return false;
}

static inline bool adjacent(Point one, Point other)
{
    int distance = abs(one - other);
    return distance == 1 || distance == STRIDE;
}

static void rescue(const QuickBoard *board, Block block, UrgentMoves *urgent)
{
    Block rivals[MOST_RIVALS];
    float size = stake(board, block);
    for (int i = weak_rivals(board, block, 1, rivals); i-- > 0;)
        add_urgent(urgent, quick_liberty_sum(board, rivals[i]),
                   odds_of(board, ODDS_RESCUE_BY_CAPTURE) * size);
    Point exit = quick_liberty_sum(board, block);
    Point ways[2];
    int liberties = quick_move_liberties(board, board->to_move, exit, ways);
    if (liberties == 3)
        add_urgent(urgent, exit, odds_of(board, ODDS_ESCAPE) * size);
    else if (liberties == 2 && !(adjacent(exit, ways[0]) && adjacent(exit, ways[1]) &&
                                 ladder_catches(board, board->to_move, exit, ways)))
        add_urgent(urgent, exit, odds_of(board, ODDS_NARROW_ESCAPE) * size);
}

static inline bool is_safe_approach(const QuickBoard *board, Point point)
{
    Point ways[2];
    return quick_move_liberties(board, board->to_move, point, ways) >= 2;
}

/* The ataris on a block of two liberties after which running gains it nothing. */
static void attack(const QuickBoard *board, Block block, float odds, UrgentMoves *urgent)
{
    Point liberties[2], ways[2];
    quick_two_liberties(board, block, liberties);
    for (int i = 0; i < 2; i++) {
        int after_running =
            quick_move_liberties(board, board->colors[block], liberties[1 - i], ways);
        /* That count includes the liberty that the atari takes. */
        if (after_running <= 2 && is_safe_approach(board, liberties[i]))
            add_urgent(urgent, liberties[i], odds);
        else if (adjacent(liberties[0], liberties[1]) &&
                 shape_sides(board->points[liberties[1 - i]].shape, EMPTY) == 3 &&
                 is_safe_approach(board, liberties[i]))
            add_urgent(urgent, liberties[i], odds / 4);
    }
}

static void strengthen(const QuickBoard *board, Block block, UrgentMoves *urgent)
{
    Block rivals[MOST_RIVALS];
    float size = stake(board, block);
    for (int i = weak_rivals(board, block, 2, rivals); i-- > 0;) {
        if (quick_liberties(board, rivals[i]) == 1)
            add_urgent(urgent, quick_liberty_sum(board, rivals[i]),
                       odds_of(board, ODDS_COUNTER_ATTACK) * size);
        else
            attack(board, rivals[i], odds_of(board, ODDS_COUNTER_ATTACK) * size, urgent);
    }
    Point liberties[2], ways[2];
    quick_two_liberties(board, block, liberties);
    bool gains[2];
    for (int i = 0; i < 2; i++)
        gains[i] = quick_move_liberties(board, board->to_move, liberties[i], ways) == 3;
    /* With two ways to gain liberties there is no hurry. */
    if (gains[0] != gains[1])
        add_urgent(urgent, liberties[gains[1]], odds_of(board, ODDS_GAIN_LIBERTIES) * size);
}

/* In a race at three liberties each, takes one of the rival's that is not shared. */
static void race(const QuickBoard *board, Block block, UrgentMoves *urgent)
{
    Block rivals[MOST_RIVALS];
    for (int i = weak_rivals(board, block, 3, rivals); i-- > 0;) {
        if (quick_stones(board, rivals[i]) < SMALLEST_RACER ||
            quick_liberties(board, rivals[i]) < 2)
            continue;
        Point liberties[3];
        int count = 0;
        Point stone = rivals[i];
        do {
            FOR_EACH_NEIGHBOUR (next, stone)
                if (board->colors[next] == EMPTY && !listed(liberties, count, next))
                    liberties[count++] = next;
            stone = board->points[stone].next;
        } while (stone != rivals[i]);
        while (count-- > 0) {
            bool shared = false;
            FOR_EACH_NEIGHBOUR (next, liberties[count])
                shared |= board->blocks[next] == block;
            if (!shared && is_safe_approach(board, liberties[count]))
                add_urgent(urgent, liberties[count],
                           odds_of(board, ODDS_FILL_LIBERTY) * stake(board, block));
        }
    }
}

/* The vital point of the eye space at `first`, if the opponent alone encloses it. */
static Point vital_point(const QuickBoard *board, Point first)
{
    Point space[LARGEST_NAKADE] = {first};
    int count = 1;
    for (int i = 0; i < count; i++) {
        if (quick_sides(board, space[i], board->to_move))
            return NO_POINT;
        FOR_EACH_CELL (next, space[i], quick_sides(board, space[i], EMPTY)) {
            if (listed(space, count, next))
                continue;
            if (count == LARGEST_NAKADE)
                return NO_POINT;
            space[count++] = next;
        }
    }
    return count < 3 ? NO_POINT : nakade_middle(space, count);
}

static void spoil_eyes(const QuickBoard *board, Point last, UrgentMoves *urgent)
{
    FOR_EACH_CELL (next, last, quick_sides(board, last, EMPTY)) {
        uint32_t empty = shape_cells(board->points[next].shape, EMPTY);
        /* An open neighbourhood is seldom part of a dead shape, and not worth the search. */
        uint32_t corners = empty & SHAPE_CORNERS, sides = empty & SHAPE_SIDES;
        if (quick_sides(board, next, board->to_move) | !sides |
            ((corners & (corners - 1)) && (sides & (sides - 1))))
            continue;
        Point vital = vital_point(board, next);
        if (vital > PASS)
            add_urgent(urgent, vital, odds_of(board, ODDS_VITAL_POINT));
    }
}

void find_urgent_moves(const QuickBoard *board, UrgentMoves *urgent)
{
    urgent->count = 0;
    Point last = board->last_move;
    if (last <= PASS || board->colors[last] == EMPTY)
        return;
    Point reply = board->known ? known_reply(board->known, board) : NO_POINT;
    if (reply)
        add_urgent(urgent, reply, odds_of(board, ODDS_KNOWN_REPLY));
    Block previous = NO_POINT;
    FOR_EACH_CELL (next, last, quick_sides(board, last, board->to_move)) {
        Block block = board->blocks[next];
        int liberties = quick_liberties(board, block);
        if (liberties > 3 || block == previous)
            continue;
        if (liberties == 1)
            rescue(board, block, urgent);
        else if (liberties == 2)
            strengthen(board, block, urgent);
        else if (quick_stones(board, block) >= SMALLEST_RACER &&
                 quick_stones(board, block) <= LARGEST_RACER)
            race(board, block, urgent);
        previous = block;
    }
    Block mover = board->blocks[last];
    if (quick_liberties(board, mover) == 1)
        add_urgent(urgent, quick_liberty_sum(board, mover),
                   odds_of(board, ODDS_CAPTURE) * stake(board, mover));
    else if (quick_liberties(board, mover) == 2)
        attack(board, mover, odds_of(board, ODDS_DEADLY_ATARI) * stake(board, mover), urgent);
    spoil_eyes(board, last, urgent);
}

/* The stones that a move would join into one block, or 0 if they are too many for a dead shape. */
static int joined_stones(const QuickBoard *board, Point point, Point stones[LARGEST_NAKADE])
{
    int count = 0;
    stones[count++] = point;
    FOR_EACH_NEIGHBOUR (next, point) {
        if (board->colors[next] != board->to_move || listed(stones, count, next))
            continue;
        if (count + quick_stones(board, next) > LARGEST_NAKADE)
            return 0;
        for (Point stone = next; !listed(stones, count, stone); stone = board->points[stone].next)
            stones[count++] = stone;
    }
    return count;
}

/* Whether the move leaves an opposing block beside `liberty` with at most `most` liberties. */
static bool squeezes(const QuickBoard *board, Point move, Point liberty, int most)
{
    FOR_EACH_NEIGHBOUR (next, liberty) {
        if (board->colors[next] != opponent(board->to_move))
            continue;
        bool touched = false;
        FOR_EACH_NEIGHBOUR (beside, move)
            touched |= board->blocks[beside] == board->blocks[next];
        if (quick_liberties(board, next) - touched <= most)
            return true;
    }
    return false;
}

/* Whether the point is a false eye, and nothing beside it is in atari. */
static inline bool is_quiet_false_eye(const QuickBoard *board, Point point)
{
    return !(quick_sides(board, point, EMPTY) |
             quick_sides(board, point, opponent(board->to_move)) |
             board->points[point].shape >> PLAYOUT_ATARI_SHIFT);
}

bool is_wasteful(const QuickBoard *board, Point point)
{
    Point liberties[2] = {point, point};
    uint32_t empty = quick_sides(board, point, EMPTY);
    if ((empty & (empty - 1)) | !quick_sides(board, point, board->to_move))
        return false;
    int left = quick_move_liberties(board, board->to_move, point, liberties);
    if (left > 2)
        return false;
    if (is_quiet_false_eye(board, point))
        return true;
    if (left == 2)
        return false;
    FOR_EACH_NEIGHBOUR (next, point)
        if (board->colors[next] == opponent(board->to_move) && quick_liberties(board, next) == 1)
            return false;
    Point stones[LARGEST_NAKADE];
    int count = joined_stones(board, point, stones);
    if (count == 0 || !nakade_middle(stones, count))
        return true;
    return !squeezes(board, point, liberties[0], count == 2 ? 2 : 1);
}
