#include "runtime/reader/life.h"

#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"
#include "runtime/reader/quick.h"
#include "runtime/reader/reader.h"

GroupStatus life_status(Reader *reader, Board *board, Point stone)
{
    Color owner = board_at(board, stone);
    GroupStatus status = {0};
    if (!is_stone(owner))
        return status;
    status.attack = reader_read(reader, board, &(Goal){GOAL_KILL, .a = stone}, opponent(owner));
    if (status.attack.guess == RESULT_FAILS) {
        status.status = STATUS_ALIVE;
    } else if (status.attack.guess) {
        status.defence = reader_read(reader, board, &(Goal){GOAL_LIVE, .a = stone}, owner);
        status.status = status.defence.guess == RESULT_FAILS ? STATUS_DEAD : STATUS_CRITICAL;
    }
    return status;
}

/* A race takes up to three readings. Each gets half of the budget. */
static Answer read_in_race(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    Budget *budget = &reader_steering(reader)->budget;
    Budget given = *budget;
    uint64_t nodes =
        given.nodes || given.seconds > 0 ? given.nodes : reader_usual_nodes(reader, goal);
    *budget = (Budget){(nodes + 1) / 2, given.seconds / 2};
    Answer answer = reader_read(reader, board, goal, starter);
    *budget = given;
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
    const Goal *attack = is_in_an_eye(board, other) ? &both : &kill;
    Race race = {.attack = read_in_race(reader, board, attack, mover), .move = PASS};
    if (race.attack.guess != RESULT_WORKS)
        race.defence = read_in_race(reader, board, &live, mover);
    if (race.defence.guess < race.attack.guess)
        race.defence = race.attack;
    bool attacks = race.attack.guess > RESULT_FAILS;
    const Answer *best = attacks ? &race.attack : &race.defence;
    if (best->guess <= RESULT_FAILS || !best->move)
        return race;
    /* The worse ko may still be a ko after a pass, but is then a step further off. */
    if (best->guess == RESULT_KO_SECOND ||
        read_in_race(reader, board, attacks ? attack : &live, opponent(mover)).result < best->guess)
        race.move = best->move;
    return race;
}

static Result lives_anyway(Reader *reader, Board *board, Point stone)
{
    Goal goal = {GOAL_LIVE, .a = stone};
    return quick_read(reader, board, &goal, opponent(board_at(board, stone))).result;
}

/* Without two eyes or room to make them, not counting a space that holds opposing stones. */
static bool is_cramped(const Board *board, Point stone)
{
    Group group = group_of(board, stone);
    return eyes_of_spaces(board, group.color, &group.room).most < EYES_TO_LIVE;
}

/* Whether filling any liberty of the block would put the filler's own stones in atari. */
static bool cannot_be_approached(const Board *board, Point stone)
{
    PointSet liberties = block_liberty_set(board, stone);
    bool safe = block_liberties(board, stone) > 1;
    FOR_EACH_IN_SET (liberty, &liberties)
        safe &= move_liberties(board, opponent(board_at(board, stone)), liberty, 2) < 2;
    return safe;
}

Result life_is_seki(Reader *reader, Board *board, Point stone)
{
    Result alive = lives_anyway(reader, board, stone);
    if (alive != RESULT_WORKS)
        return alive == RESULT_FAILS ? RESULT_FAILS : RESULT_UNKNOWN;
    PointSet stones = linked_stones(board, stone);
    PointSet liberties = set_dilate(&stones, &board->points[EMPTY]);
    PointSet rivals = set_dilate(&liberties, &board->points[opponent(board_at(board, stone))]);
    if (!is_cramped(board, stone))
        return RESULT_FAILS;
    FOR_EACH_IN_SET (rival, &rivals)
        if (!is_cramped(board, rival))
            set_remove(&rivals, rival);
    Result result = RESULT_FAILS;
    FOR_EACH_IN_SET (rival, &rivals) {
        Goal save = {GOAL_SAVE, .a = rival};
        Result also = cannot_be_approached(board, rival)
                          ? RESULT_WORKS
                          : quick_read(reader, board, &save, board_at(board, stone)).result;
        if (also == RESULT_WORKS)
            return also;
        result = also == RESULT_FAILS ? result : RESULT_UNKNOWN;
    }
    return result;
}
