#include "runtime/judge/safety.h"

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/life/unconditional.h"
#include "runtime/reader/quick.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum { MOST_LIBERTIES_READ = 3 };
/* An enclosed group with so little room has its life read. */
enum { LARGEST_ROOM_READ = 16, RUNNING_STEPS = 4 };
/* What goes into a group's safety where nothing is read. A move adds about MOVE_WORTH. */
enum { EYE_WORTH = 22, ROOM_WORTH = 2, EXIT_WORTH = 3, MOVE_WORTH = 20, UNPROVED_SAFETY = 95 };
enum { KO_SAFETY = 50 };

/* The chance that the side that wants the goal gets it, or -1 if reading cannot tell. */
static int chance(Result result)
{
    return result == RESULT_UNKNOWN ? -1
           : result == RESULT_WORKS ? FULL_SAFETY
           : result == RESULT_FAILS ? 0
                                    : KO_SAFETY;
}

typedef struct {
    GoalKind attack, defence;
} GoalPair;

typedef struct {
    Interval safety; /* an end is -1 where reading could not tell */
    Point attack, defence;
} SafetyReading;

static SafetyReading read_both_ways(const TimedReader *reader, Board *board, Point stone,
                                    GoalPair contest)
{
    if (wall_seconds() > reader->deadline)
        return (SafetyReading){.safety = {-1, -1}};
    Color owner = board_at(board, stone);
    Verdict attack =
        quick_read(reader->reader, board, &(Goal){contest.attack, .a = stone}, opponent(owner));
    if (attack.result == RESULT_FAILS)
        return (SafetyReading){.safety = {FULL_SAFETY, FULL_SAFETY}};
    if (attack.result == RESULT_UNKNOWN)
        return (SafetyReading){.safety = {-1, -1}};
    Verdict defence =
        quick_read(reader->reader, board, &(Goal){contest.defence, .a = stone}, owner);
    SafetyReading outcome = {
        .safety = {FULL_SAFETY - chance(attack.result), chance(defence.result)}};
    if (outcome.safety.most >= 0)
        outcome.safety.least = MIN(outcome.safety.least, outcome.safety.most);
    if (defence.result != RESULT_FAILS) {
        outcome.attack = attack.move > PASS ? attack.move : NO_POINT;
        outcome.defence = defence.move > PASS ? defence.move : NO_POINT;
    }
    return outcome;
}

static bool weigh_blocks(Judgement *judgement, Board *board, const TimedReader *reader)
{
    static const GoalPair CAPTURE = {GOAL_CAPTURE, GOAL_SAVE};
    FOR_EACH_POINT (point, board->size) {
        if (block_at(board, point) != point)
            continue;
        SafetyReading read = {.safety = {-1, -1}};
        if (block_liberties(board, point) <= MOST_LIBERTIES_READ)
            read = read_both_ways(reader, board, point, CAPTURE);
        Interval safety = {read.safety.least < 0 ? FULL_SAFETY : read.safety.least,
                           read.safety.most < 0 ? FULL_SAFETY : read.safety.most};
        if (!VECTOR_PUSH(&judgement->blocks,
                         (JudgedBlock){point, safety, read.attack, read.defence}))
            return false;
        if (safety.most == 0)
            FOR_EACH_STONE (stone, board, point)
                set_add(&judgement->dead, stone);
    }
    return true;
}

/* The points near the group but outside its room that it reaches from a liberty,
 * without touching the enemy again. */
static int count_exits(const Board *board, const Group *group, const PointSet *dead)
{
    PointSet enemy = board->points[opponent(group->color)];
    set_subtract(&enemy, dead);
    PointSet guarded = set_dilate(&enemy, &board->points[EMPTY]);
    PointSet free = board->points[EMPTY];
    set_subtract(&free, &guarded);
    PointSet reached = set_dilate(&group->stones, &board->points[EMPTY]);
    for (int step = 1; step < RUNNING_STEPS; step++)
        reached = set_dilate(&reached, &free);
    int exits = 0;
    FOR_EACH_IN_SET (point, &reached)
        exits += !set_has(&group->room, point) || point_line(board->size, point) > 3;
    return exits;
}

static JudgedGroup glance_at(const Board *board, const Group *group, const PointSet *dead)
{
    JudgedGroup judged = {
        .color = group->color,
        .stones = group->stones,
        .room = group->room,
        .stone_count = group->stone_count,
        .room_size = group->room_size,
        .liberties = group->liberties,
        .heart = stone_of_largest_block(board, &group->stones),
        .exits = count_exits(board, group, dead),
        .eyes = {group->eyes.least, group->eyes.most},
    };
    int rest = ROOM_WORTH * judged.room_size + EXIT_WORTH * judged.exits;
    int move = judged.exits || judged.room_size > 3 ? MOVE_WORTH : 0;
    judged.safety.least = MIN(EYE_WORTH * judged.eyes.least + rest - move / 2, UNPROVED_SAFETY);
    judged.safety.most = MIN(EYE_WORTH * judged.eyes.most + rest + move, UNPROVED_SAFETY);
    judged.safety.least = MAX(judged.safety.least, 0);
    if (judged.eyes.least >= EYES_TO_LIVE)
        judged.safety.least = MAX(judged.safety.least, STRONG_SAFETY);
    if (judged.eyes.most >= EYES_TO_LIVE)
        judged.safety.most = UNPROVED_SAFETY;
    if (judged.eyes.least < judged.eyes.most)
        judged.attack = judged.defence = group->eyes.vital;
    return judged;
}

static void read_life(JudgedGroup *group, Board *board, const TimedReader *reader)
{
    static const GoalPair LIFE = {GOAL_KILL, GOAL_LIVE};
    if (group->exits > ENCLOSED_EXITS || group->room_size > LARGEST_ROOM_READ)
        return;
    SafetyReading read = read_both_ways(reader, board, group->heart, LIFE);
    if (read.safety.least < 0)
        return;
    group->safety.least = read.safety.least;
    group->safety.most =
        read.safety.most >= 0 ? read.safety.most : MAX(group->safety.most, read.safety.least);
    group->attack = read.attack;
    group->defence = read.defence;
}

static bool are_neighbours(const Board *board, const JudgedGroup *one, const JudgedGroup *other)
{
    PointSet all = set_of_board(board->size);
    PointSet near = set_dilate(&one->stones, &board->points[EMPTY]);
    set_unite(&near, &one->stones);
    near = set_dilate(&near, &all);
    return one->color != other->color && sets_meet(&near, &other->stones);
}

/* Whether the two share liberties, and neither dares to fill one. */
static bool in_stalemate(const Board *board, const JudgedGroup *one, const JudgedGroup *other)
{
    PointSet shared = set_dilate(&one->stones, &board->points[EMPTY]);
    PointSet theirs = set_dilate(&other->stones, &board->points[EMPTY]);
    set_intersect(&shared, &theirs);
    int fillable = 0;
    FOR_EACH_IN_SET (point, &shared)
        fillable +=
            move_liberties(board, BLACK, point, 2) + move_liberties(board, WHITE, point, 2) > 2;
    return fillable == 0 && !set_is_empty(&shared) && one->exits + other->exits == 0;
}

/* A group lives if it takes a neighbour, so it gains what its weakest neighbour lacks. Between two
 * enclosed groups that cannot live alone, liberties decide. */
static Interval safety_beside(const JudgedGroup *group, Interval own, const JudgedGroup *rival,
                              Interval theirs)
{
    if (theirs.most >= WEAK_SAFETY || own.least >= WEAK_SAFETY) {
        int gain = MAX(WEAK_SAFETY - theirs.least, 0);
        return (Interval){own.least, MIN(own.most + gain, MAX(own.most, UNPROVED_SAFETY))};
    }
    int ahead = group->liberties + 2 * group->eyes.least - rival->liberties -
                2 * rival->eyes.least + (own.most - theirs.most) / MOVE_WORTH;
    return (Interval){ahead > 0 ? MAX(own.least, STRONG_SAFETY - MOVE_WORTH) : own.least,
                      ahead >= 0 ? MAX(own.most, STRONG_SAFETY) : own.most};
}

static void weigh_neighbours(Judgement *judgement, const Board *board)
{
    JudgedGroup *groups = judgement->groups.items;
    Interval alone[MAX_BOARD_AREA];
    for (size_t i = 0; i < judgement->groups.count; i++)
        alone[i] = groups[i].safety;
    for (size_t i = 0; i < judgement->groups.count; i++) {
        JudgedGroup *group = &groups[i];
        bool seki = false;
        for (size_t j = 0; j < judgement->groups.count; j++) {
            if (!are_neighbours(board, group, &groups[j]))
                continue;
            seki |= in_stalemate(board, group, &groups[j]);
            if (group->eyes.least >= EYES_TO_LIVE)
                continue;
            Interval beside = safety_beside(group, alone[i], &groups[j], alone[j]);
            group->safety.least = MAX(group->safety.least, beside.least);
            group->safety.most = MAX(group->safety.most, beside.most);
        }
        if (seki)
            group->safety = (Interval){UNPROVED_SAFETY, UNPROVED_SAFETY};
        group->fate = seki                                    ? FATE_SEKI
                      : group->safety.most <= HOPELESS_SAFETY ? FATE_DEAD
                      : group->safety.least < WEAK_SAFETY     ? FATE_UNSETTLED
                                                              : FATE_ALIVE;
    }
}

/* A group that is one block is no safer than that block. */
static void respect_blocks(Judgement *judgement, const Board *board, JudgedGroup *group)
{
    for (size_t i = 0; i < judgement->blocks.count; i++) {
        const JudgedBlock *block = &judgement->blocks.items[i];
        if (block->safety.least == FULL_SAFETY || !set_has(&group->stones, block->block) ||
            2 * block_size(board, block->block) <= group->stone_count)
            continue;
        group->safety.least = MIN(group->safety.least, block->safety.least);
        group->safety.most = MAX(group->safety.most, group->safety.least);
        group->attack = block->attack;
        group->defence = block->defence;
    }
}

static bool weigh_groups(Judgement *judgement, Board *board, const TimedReader *reader,
                         Groups *groups, const PointSet settled[3])
{
    judgement->groups.count = 0;
    if (!groups_find(groups, board, &judgement->dead))
        return false;
    for (size_t i = 0; i < groups->list.count; i++) {
        JudgedGroup group = glance_at(board, &groups->list.items[i], &judgement->dead);
        if (sets_meet(&group.stones, &settled[group.color]))
            group.safety = (Interval){FULL_SAFETY, FULL_SAFETY};
        else
            read_life(&group, board, reader);
        respect_blocks(judgement, board, &group);
        if (!VECTOR_PUSH(&judgement->groups, group))
            return false;
    }
    weigh_neighbours(judgement, board);
    return true;
}

/* Gives whether there were any. */
static bool bury_dead_groups(Judgement *judgement)
{
    size_t kept = 0, count = judgement->groups.count;
    for (size_t i = 0; i < count; i++) {
        if (judgement->groups.items[i].fate == FATE_DEAD)
            set_unite(&judgement->dead, &judgement->groups.items[i].stones);
        else
            judgement->groups.items[kept++] = judgement->groups.items[i];
    }
    judgement->groups.count = kept;
    return kept < count;
}

static bool list_dead_groups(Judgement *judgement, const Board *board)
{
    PointSet left = judgement->dead;
    for (Point first; (first = set_next(&left, NO_POINT));) {
        JudgedGroup group = {board_at(board, first), FATE_DEAD,
                             .stones = linked_stones(board, first)};
        set_intersect(&group.stones, &left);
        set_subtract(&left, &group.stones);
        PointSet liberties = set_dilate(&group.stones, &board->points[EMPTY]);
        group.stone_count = set_count(&group.stones);
        group.heart = stone_of_largest_block(board, &group.stones);
        group.liberties = set_count(&liberties);
        if (!VECTOR_PUSH(&judgement->groups, group))
            return false;
    }
    return true;
}

bool weigh_stones(Judgement *judgement, Board *board, const TimedReader *reader, Groups *scratch)
{
    judgement->blocks.count = 0;
    judgement->dead = (PointSet){0};
    PointSet settled[3] = {
        {{0}}, unconditional_area(board, BLACK), unconditional_area(board, WHITE)};
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet lost = board->points[opponent(color)];
        set_intersect(&lost, &settled[color]);
        set_unite(&judgement->dead, &lost);
    }
    bool done = weigh_blocks(judgement, board, reader) &&
                weigh_groups(judgement, board, reader, scratch, settled);
    /* The groups around a dead one are joined through it, and have its place for their eyes. */
    if (done && bury_dead_groups(judgement)) {
        done = weigh_groups(judgement, board, reader, scratch, settled);
        bury_dead_groups(judgement);
    }
    return done && list_dead_groups(judgement, board);
}
