#include "runtime/life/life.h"

#include "runtime/board/blocks.h"
#include "runtime/life/quick.h"
#include "runtime/life/study.h"
#include "runtime/tactics/reader_state.h"

enum { USUAL_NODES = 600000, BRIEF_NODES = 4000 };

bool goal_concerns_life(const Goal *goal)
{
    return goal_is_compound(goal)
               ? goal_concerns_life(goal->left) || goal_concerns_life(goal->right)
               : goal->kind == GOAL_KILL || goal->kind == GOAL_LIVE;
}

static PointSet stones_of(const Board *board, const Goal *part)
{
    return goal_concerns_life(part) ? linked_stones(board, part->a)
                                    : block_stone_set(board, part->a);
}

/* False if a part cannot be read on a site. */
static bool gather_stones(const Board *board, const Goal *goal, PointSet *stones)
{
    if (goal_is_compound(goal))
        return gather_stones(board, goal->left, stones) &&
               gather_stones(board, goal->right, stones);
    PointSet own = stones_of(board, goal);
    set_unite(stones, &own);
    if (goal_concerns_life(goal) && goal->b > PASS && goal->b < GRID_POINTS &&
        block_at(board, goal->b)) {
        PointSet rival = linked_stones(board, goal->b);
        set_unite(stones, &rival);
    }
    return goal->kind != GOAL_CONNECT && goal->kind != GOAL_CUT;
}

static bool is_met(const Goal *goal, unsigned dead, int *index)
{
    if (!goal_is_compound(goal))
        return (dead >> (*index)++ & 1) == (goal->kind == GOAL_KILL || goal->kind == GOAL_CAPTURE);
    bool left = is_met(goal->left, dead, index);
    bool right = is_met(goal->right, dead, index);
    return goal->kind == GOAL_AND ? left && right : left || right;
}

static void add_lives(Study *study, const Goal *goal)
{
    if (goal_is_compound(goal)) {
        add_lives(study, goal->left);
        add_lives(study, goal->right);
        return;
    }
    PointSet stones = stones_of(study->board, goal);
    stake_add_life(&study->stake, site_spots(&study->site, &stones),
                   board_at(study->board, goal->a));
}

void study_set_goal(Study *study, const Goal *goal)
{
    Stake *stake = &study->stake;
    *stake = (Stake){0};
    stake->side = goal_side(goal, study->board);
    add_lives(study, goal);
    for (unsigned dead = 0; dead < 1U << stake->count; dead++)
        stake->met[dead] = is_met(goal, dead, &(int){0});
}

static Budget whole_budget(const Steering *steering)
{
    Budget budget = steering->budget;
    if (!budget.nodes && budget.seconds <= 0)
        budget.nodes = steering->brief ? BRIEF_NODES : USUAL_NODES;
    return budget;
}

Answer life_read(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    PointSet stones = {0};
    Study *study = gather_stones(board, goal, &stones) ? study_begin(reader, board) : NULL;
    if (!study)
        return (Answer){0};
    if (!study_cut(study, &stones, starter)) /* so large a group is seldom in danger */
        return (Answer){.guess = is_met(goal, 0, &(int){0}) ? RESULT_WORKS : RESULT_FAILS,
                        .depends = set_of_board(board->size)};
    study_set_goal(study, goal);
    Answer answer = study_read(study, whole_budget(&reader->steering));
    if (starter != study->stake.side) {
        answer.result = result_reversed(answer.result);
        answer.guess = result_reversed(answer.guess);
    }
    return answer;
}

GroupStatus life_status(Reader *reader, Board *board, Point stone)
{
    Color owner = board_at(board, stone);
    GroupStatus status = {0};
    if (!is_stone(owner))
        return status;
    status.attack = life_read(reader, board, &(Goal){GOAL_KILL, .a = stone}, opponent(owner));
    if (status.attack.guess == RESULT_FAILS) {
        status.status = STATUS_ALIVE;
    } else if (status.attack.guess) {
        status.defence = life_read(reader, board, &(Goal){GOAL_LIVE, .a = stone}, owner);
        status.status = status.defence.guess == RESULT_FAILS ? STATUS_DEAD : STATUS_CRITICAL;
    }
    return status;
}

/* A race takes up to three readings, which share about twice the budget. */
static Answer read_in_race(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    Budget budget = reader->steering.budget;
    reader->steering.budget = budget_share(whole_budget(&reader->steering), 0.6);
    Answer answer = life_read(reader, board, goal, starter);
    reader->steering.budget = budget;
    return answer;
}

/* Whether these are a few stones in an eye, whose capture does not yet make the group live. */
static bool is_in_an_eye(const Board *board, Point stone)
{
    PointSet block = block_stone_set(board, stone);
    PointSet within = board->points[EMPTY];
    set_unite(&within, &board->points[board_at(board, stone)]);
    PointSet space = set_flood(&block, &within);
    set_intersect(&within, &space);
    set_subtract(&within, &board->points[EMPTY]);
    return set_count(&within) <= LARGEST_NAKADE && set_count(&space) <= 2 * LARGEST_NAKADE;
}

Race life_race(Reader *reader, Board *board, Point own, Point other)
{
    Color mover = board_at(board, own);
    Goal kill = {GOAL_KILL, other, .b = own};
    Goal live = {GOAL_LIVE, own, .b = other};
    Goal both = {GOAL_AND, .left = &live, .right = &kill};
    /* Stones that are given up to win the race are not lost. */
    Goal either = {GOAL_OR, .left = &live, .right = &kill};
    bool is_nakade = is_in_an_eye(board, other);
    const Goal *attack = is_nakade ? &both : &kill;
    const Goal *defence = is_nakade ? &live : &either;
    Race race = {.attack = read_in_race(reader, board, attack, mover), .move = PASS};
    if (race.attack.guess != RESULT_WORKS)
        race.defence = read_in_race(reader, board, defence, mover);
    if (race.defence.guess < race.attack.guess)
        race.defence = race.attack;
    bool attacks = race.attack.guess > RESULT_FAILS;
    const Answer *best = attacks ? &race.attack : &race.defence;
    if (best->guess <= RESULT_FAILS || !best->move)
        return race;
    /* The worse ko may still be a ko after a pass, but is then a step further off. */
    if (best->guess == RESULT_KO_SECOND ||
        read_in_race(reader, board, attacks ? attack : defence, opponent(mover)).guess <
            best->guess)
        race.move = best->move;
    return race;
}

int life_sure_eyes(Reader *reader, Board *board, Point stone)
{
    const Study *study = study_begin(reader, board);
    return study ? group_at(&study->groups, stone)->eyes.least : -1;
}

static Result lives_anyway(Reader *reader, Board *board, Point stone)
{
    Goal goal = {GOAL_LIVE, .a = stone};
    return quick_read(reader, board, &goal, opponent(board_at(board, stone))).result;
}

/* Without two eyes or room to make them, not counting a space that holds opposing stones. */
static bool is_cramped(const Board *board, const Groups *groups, Point stone)
{
    const Group *group = group_at(groups, stone);
    return eyes_of_spaces(board, group->color, &group->room).most < EYES_TO_LIVE;
}

Result life_is_seki(Reader *reader, Board *board, Point stone)
{
    Result alive = lives_anyway(reader, board, stone);
    Study *study = alive == RESULT_WORKS ? study_begin(reader, board) : NULL;
    if (!study)
        return alive == RESULT_FAILS ? RESULT_FAILS : RESULT_UNKNOWN;
    PointSet stones = linked_stones(board, stone);
    PointSet liberties = set_dilate(&stones, &board->points[EMPTY]);
    PointSet rivals = set_dilate(&liberties, &board->points[opponent(board_at(board, stone))]);
    if (!is_cramped(board, &study->groups, stone))
        return RESULT_FAILS;
    FOR_EACH_IN_SET (rival, &rivals)
        if (!is_cramped(board, &study->groups, rival))
            set_remove(&rivals, rival);
    Result result = RESULT_FAILS;
    FOR_EACH_IN_SET (rival, &rivals) {
        Result also = lives_anyway(reader, board, rival);
        if (also == RESULT_WORKS)
            return also;
        result = also == RESULT_FAILS ? result : RESULT_UNKNOWN;
    }
    return result;
}
