#include "runtime/review/fights.h"

#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"
#include "runtime/review/showing.h"
#include "runtime/review/swings.h"

enum { MOST_STAKES = 5, MOST_GROUPS_READ = 2, MOST_LINKS_READ = 3, MOST_LIBERTIES_READ = 4 };
enum { LIFE_NODES = 60000, SMALLEST_GROUP = 3 };

/* Ownership runs from -1 to 1. Stones are at stake if it differs so much between the two moves. */
static const float LEAST_SWING = 0.45F, LEAST_LINK_SWING = 0.3F;
/* Reading is not believed where the outcome gives the stones to the other side by this much. */
static const float CONTRADICTION = 0.15F;

/* A block whose fate depends on which of the two moves is played. */
typedef struct {
    Point stone;
    float weight;
} Stake;

Answer read_after(Reader *reader, Board *board, Move move, const Goal *goal)
{
    Answer answer = {0};
    Color side = goal_side(goal, board);
    if (!board_force(board, move.color, move.point))
        return answer;
    if (goal_side(goal, board)) {
        Steering *steering = reader_steering(reader);
        *steering = (Steering){.budget.nodes = goal_concerns_life(goal) ? LIFE_NODES : 0,
                               .want_line = true};
        answer = reader_read(reader, board, goal, opponent(move.color));
        *steering = (Steering){0};
        if (goal_side(goal, board) != move.color) {
            answer.result = result_reversed(answer.result);
            answer.guess = result_reversed(answer.guess);
        }
    } else if (side == move.color && !goal_keeps(goal->kind) && !board->state.ko) {
        answer.result = answer.guess = RESULT_WORKS;
    }
    board_undo(board);
    return answer;
}

/* The move, and then the answer's line. */
static Variation line_from(Reader *reader, Board *board, Move move, const Goal *goal,
                           const Answer *answer)
{
    Variation rest = variation_of(answer->line, answer->line_length);
    Color winner = answer->guess == RESULT_WORKS ? move.color : opponent(move.color);
    return line_to_show(&(Showing){reader, board, goal, move.color, .winner = winner},
                        variation_after(move.point, &rest));
}

Variation sequel_of(Reader *reader, Board *board, Move move, const Goal *goal, const Answer *answer)
{
    Variation line = line_from(reader, board, move, goal, answer);
    return variation_of(line.points + 1, line.length - 1);
}

static int list_stakes(const Comparison *comparison, Stake stakes[MOST_STAKES])
{
    const Board *board = comparison->board;
    int count = 0;
    FOR_EACH_POINT (point, board->size) {
        if (block_at(board, point) != point)
            continue;
        PointSet stones = block_stone_set(board, point);
        float swing = swing_of(comparison, &stones);
        if (swing < LEAST_SWING)
            continue;
        Stake stake = {set_next(&stones, NO_POINT), swing * (float)(1 + block_size(board, point))};
        int place = count;
        for (; place > 0 && stakes[place - 1].weight < stake.weight; place--)
            if (place < MOST_STAKES)
                stakes[place] = stakes[place - 1];
        if (place < MOST_STAKES)
            stakes[place] = stake;
        count = MIN(count + 1, (int)MOST_STAKES);
    }
    return count;
}

static Fault fault_of(GoalKind kind)
{
    static const Fault FAULTS[] = {
        [GOAL_CAPTURE] = FAULT_MISSED_CAPTURE, [GOAL_SAVE] = FAULT_LOST_STONES,
        [GOAL_CONNECT] = FAULT_ALLOWED_CUT,    [GOAL_CUT] = FAULT_MISSED_CUT,
        [GOAL_KILL] = FAULT_MISSED_KILL,       [GOAL_LIVE] = FAULT_LOST_GROUP};
    return FAULTS[kind];
}

static bool outcomes_allow(const Comparison *comparison, const PointSet *stones)
{
    Color mover = comparison->mistake->played.color;
    return owned_share(comparison->better, stones, mover) > -CONTRADICTION &&
           owned_share(comparison->played, stones, mover) < CONTRADICTION;
}

/* Whether the goal is reached by the better move and lost by the move played. */
static bool decides(const Comparison *comparison, Goal goal)
{
    Mistake *mistake = comparison->mistake;
    Reader *reader = comparison->examiner->analyst->reader;
    Board *board = comparison->board;
    Color mover = mistake->played.color;
    PointSet stones = goal_stones(&goal, board);
    if (!goal_is_link(&goal) && !outcomes_allow(comparison, &stones))
        return false;
    Answer lost = read_after(reader, board, mistake->played, &goal);
    if (lost.guess != RESULT_FAILS)
        return false;
    Answer won = read_after(reader, board, (Move){mover, mistake->better}, &goal);
    if (won.guess != RESULT_WORKS)
        return false;
    /* If nothing was wrong until the move played, then that did the harm. */
    bool needed = mistake->played.point == PASS || !set_has(&lost.depends, mistake->played.point) ||
                  read_after(reader, board, (Move){mover, PASS}, &goal).guess != RESULT_WORKS;
    if (!needed && goal.kind != GOAL_SAVE && goal.kind != GOAL_LIVE)
        return false;
    mistake->fault = needed ? fault_of(goal.kind) : FAULT_DOOMED_MOVE;
    mistake->stones = stones;
    mistake->sequel = sequel_of(reader, board, mistake->played, &goal, &lost);
    if (needed) {
        mistake->goal = goal;
        mistake->line = line_from(reader, board, (Move){mover, mistake->better}, &goal, &won);
    }
    return true;
}

static bool decides_stones(const Comparison *comparison)
{
    Board *board = comparison->board;
    Stake stakes[MOST_STAKES];
    PointSet read = {0};
    int groups_left = MOST_GROUPS_READ;
    for (int i = 0, count = list_stakes(comparison, stakes); i < count; i++) {
        Point stone = stakes[i].stone;
        bool own = board_at(board, stone) == comparison->mistake->played.color;
        Goal life = {own ? GOAL_LIVE : GOAL_KILL, .a = stone};
        PointSet group = goal_stones(&life, board);
        Goal keeping = {own ? GOAL_SAVE : GOAL_CAPTURE, .a = stone};
        bool is_short = block_liberties(board, stone) <= MOST_LIBERTIES_READ;
        /* Where there is room for two eyes, a player thinks of life and not of liberties. */
        bool life_first = group_of(board, stone).eyes.most >= EYES_TO_LIVE &&
                          2 * block_size(board, stone) > set_count(&group);
        if (is_short && !life_first && decides(comparison, keeping))
            return true;
        if (!set_has(&read, stone) && set_count(&group) >= SMALLEST_GROUP &&
            swing_of(comparison, &group) >= LEAST_SWING && groups_left-- > 0) {
            set_unite(&read, &group);
            if (decides(comparison, life))
                return true;
        }
        if (is_short && life_first && decides(comparison, keeping))
            return true;
    }
    return false;
}

/* One stone of each block near the better move, the nearest to it. */
static PointSet blocks_near(const Board *board, Point centre)
{
    PointSet near = points_around(board, centre, 2), chosen = {0}, seen = {0};
    for (int reach = 1; reach <= 4; reach++) {
        FOR_EACH_IN_SET (point, &near) {
            int dx = point_x(point) - point_x(centre), dy = point_y(point) - point_y(centre);
            if (dx * dx + dy * dy != reach || !block_at(board, point) ||
                set_has(&seen, block_at(board, point)))
                continue;
            set_add(&seen, block_at(board, point));
            set_add(&chosen, point);
        }
    }
    return chosen;
}

/* Stones that are lost even after the kinder of the two moves need no cutting off. */
static bool link_matters(const Comparison *comparison, const PointSet *block)
{
    Color owner = board_at(comparison->board, set_next(block, NO_POINT));
    bool own = owner == comparison->mistake->played.color;
    return owned_share(own ? comparison->better : comparison->played, block, owner) >
           -CONTRADICTION;
}

/* A cut matters if it changes the fate of one of its two sides. */
static bool decides_link(const Comparison *comparison)
{
    const Board *board = comparison->board;
    PointSet stones = blocks_near(board, comparison->mistake->better);
    int left = MOST_LINKS_READ;
    FOR_EACH_IN_SET (weak, &stones) {
        PointSet block = block_stone_set(board, weak);
        if (swing_of(comparison, &block) < LEAST_LINK_SWING || !link_matters(comparison, &block))
            continue;
        bool own = board_at(board, weak) == comparison->mistake->played.color;
        FOR_EACH_IN_SET (other, &stones)
            if (other != weak && board_at(board, other) == board_at(board, weak) && left-- > 0 &&
                decides(comparison, (Goal){own ? GOAL_CONNECT : GOAL_CUT, weak, .b = other}))
                return true;
    }
    return false;
}

bool find_fight(const Comparison *comparison)
{
    return comparison->mistake->better != PASS &&
           (decides_stones(comparison) || decides_link(comparison));
}
