#include "runtime/judge/doubts.h"

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/judge/closing.h"
#include "runtime/reader/life.h"

/* Chosen with GNU Go's regression suites and the counted games of games/train in view. */
enum { MOST_GROUPS_READ = 4, FEWEST_STONES_READ = 3, LARGEST_SEKI_SPACE = 12, LIFE_NODES = 40000 };
static const float WELL_KEPT = 0.6F, OFTEN_KEPT = 0.3F;

typedef struct {
    PlayoutStats *stats;
    Board *board;
    Reader *reader;
    double deadline;
} Doubts;

/* Gives the next reading its budget, unless the time is up. */
static bool may_read(const Doubts *doubts)
{
    double seconds = doubts->deadline - wall_seconds();
    reader_steering(doubts->reader)->budget = (Budget){LIFE_NODES, isinf(seconds) ? 0 : seconds};
    return seconds > 0;
}

static void give(const Doubts *doubts, const PointSet *points, Color color)
{
    FOR_EACH_IN_SET (point, points)
        doubts->stats->owner_sums[point] = color_sign(color) * (int32_t)doubts->stats->playouts;
}

static Block largest_doubtful_block(const PlayoutStats *stats, const Board *board,
                                    const PointSet *read)
{
    Block largest = NO_POINT;
    FOR_EACH_POINT (block, board->size)
        if (block_at(board, block) == block && !set_has(read, block) &&
            block_size(board, block) > block_size(board, largest) &&
            fabsf(share_kept(stats, board, block)) < CERTAIN_OWNER)
            largest = block;
    return largest;
}

/* The points that share a doubtful block's fate: those that it reaches across its own stones and
 * empty points that are as doubtful. */
static PointSet area_in_doubt_with(const PlayoutStats *stats, const Board *board, Block block)
{
    PointSet doubtful = block_stone_set(board, block), seed = doubtful;
    Color color = board_at(board, block);
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != opponent(color) &&
            fabsf(playout_stats_owner(stats, point)) < CERTAIN_OWNER)
            set_add(&doubtful, point);
    return set_flood(&seed, &doubtful);
}

/* Players leave up to about one neutral point for each line of the board. */
static bool is_over_elsewhere(const Doubts *doubts, const PointSet *area)
{
    BoardSize size = doubts->board->size;
    float open = playout_stats_open_points(doubts->stats, size) - (float)set_count(area);
    return open <= (float)(size.width + size.height);
}

/* The stones are dead, so the doubtful blocks that capture them are not. */
static void take_off(const Doubts *doubts, const PointSet *stones, Color captor)
{
    const Board *board = doubts->board;
    PointSet touching = set_dilate(stones, &board->points[captor]);
    give(doubts, stones, captor);
    FOR_EACH_IN_SET (stone, &touching) {
        PointSet block = block_stone_set(board, stone);
        if (fabsf(share_kept(doubts->stats, board, stone)) < CERTAIN_OWNER)
            give(doubts, &block, captor);
    }
}

static Answer read_kill(const Doubts *doubts, Block block, Color starter)
{
    if (!may_read(doubts))
        return (Answer){0};
    return reader_read(doubts->reader, doubts->board, &(Goal){GOAL_KILL, .a = block}, starter);
}

/* While the game goes on, only what is read out overrules the playouts. A group that could live by
 * moving first is not taken off, since the attacker may have better things to do. */
static void read_group_in_play(const Doubts *doubts, Block block, const PointSet *stones)
{
    Color owner = board_at(doubts->board, block);
    Color mover = doubts->board->state.to_move;
    Result killing = read_kill(doubts, block, mover).result;
    if (killing == RESULT_FAILS)
        give(doubts, stones, owner);
    else if (killing == RESULT_WORKS &&
             (mover == owner || read_kill(doubts, block, owner).result == RESULT_WORKS))
        take_off(doubts, stones, opponent(owner));
}

/* Players leave no group that a move would decide, so the playouts say whose move to suppose: the
 * owner's if they are on his side. Where they are only just so, it must be his turn, and his life
 * must be read out. */
static void read_group_at_the_end(const Doubts *doubts, Block block, const PointSet *stones)
{
    const Board *board = doubts->board;
    Color owner = board_at(board, block);
    float kept = share_kept(doubts->stats, board, block);
    bool owner_starts = kept > (board->state.to_move == owner ? 0 : WELL_KEPT);
    Answer answer = read_kill(doubts, block, owner_starts ? owner : opponent(owner));
    if (owner_starts && kept < OFTEN_KEPT && !answer.result && answer.guess < RESULT_WORKS)
        answer = read_kill(doubts, block, opponent(owner));
    if (answer.guess >= (owner_starts || kept >= OFTEN_KEPT ? RESULT_WORKS : RESULT_KO_SECOND))
        take_off(doubts, stones, opponent(owner));
    else if (answer.result == RESULT_FAILS)
        give(doubts, stones, owner);
}

static void read_doubtful_groups(const Doubts *doubts)
{
    const Board *board = doubts->board;
    PointSet read = {0};
    for (int left = MOST_GROUPS_READ; left > 0 && may_read(doubts);) {
        Block block = largest_doubtful_block(doubts->stats, board, &read);
        if (!block)
            break;
        PointSet area = area_in_doubt_with(doubts->stats, board, block), stones = area;
        set_intersect(&stones, &board->points[board_at(board, block)]);
        set_unite(&read, &stones);
        /* A stone or two in atari are a ko, or a point of the endgame. */
        if (set_count(&stones) < FEWEST_STONES_READ && block_liberties(board, block) < 2)
            continue;
        if (is_over_elsewhere(doubts, &area))
            read_group_at_the_end(doubts, block, &stones);
        else
            read_group_in_play(doubts, block, &stones);
        left--;
    }
}

/* Two opposing blocks, of which either may be dead, or neither. */
static void read_standoff(const Doubts *doubts, const Count *count, Block own, Block rival)
{
    Board *board = doubts->board;
    Color other = board_at(board, rival);
    if (block_size(board, rival) < 2 || block_liberties(board, rival) < 2 || !may_read(doubts))
        return;
    Race race = life_race(doubts->reader, board, own, rival);
    Holding holding = holding_at(count, board, own);
    if (race.defence.result == RESULT_FAILS &&
        set_count(&holding.territory) <= LARGEST_SEKI_SPACE) {
        give(doubts, &holding.stones, other);
        give(doubts, &holding.territory, other);
    } else if (race.attack.guess == RESULT_FAILS && race.defence.guess > RESULT_FAILS &&
               (race.attack.result || race.defence.result == RESULT_WORKS) &&
               set_has(&count->dead, rival)) {
        PointSet stones = block_stone_set(board, rival);
        PointSet shared = block_liberty_set(board, rival);
        give(doubts, &stones, other);
        FOR_EACH_IN_SET (point, &shared)
            doubts->stats->owner_sums[point] = 0;
    }
}

/* A living neighbour of a dead block that has no territory but the small space round it; or
 * NO_POINT. */
static Block cramped_captor(const Count *count, const Board *board, Block dead)
{
    Color color = opponent(board_at(board, dead));
    PointSet stones = block_stone_set(board, dead);
    PointSet space = set_flood(&stones, &count->territory[color]);
    PointSet elsewhere = count->territory[color];
    set_subtract(&elsewhere, &space);
    PointSet captors = set_dilate(&space, &board->points[color]);
    FOR_EACH_IN_SET (stone, &captors) {
        PointSet liberties = block_liberty_set(board, stone);
        if (sets_meet(&liberties, &elsewhere) || !sets_meet(&liberties, &space) ||
            block_size(board, stone) < FEWEST_STONES_READ)
            set_remove(&captors, stone);
    }
    return set_count(&space) <= LARGEST_SEKI_SPACE ? stone_of_largest_block(board, &captors)
                                                   : NO_POINT;
}

static void read_standoffs(const Doubts *doubts)
{
    Board *board = doubts->board;
    Count count = divide_by_playouts(board, doubts->stats);
    close_game(&count, board, NULL, 0);
    FOR_EACH_IN_SET (block, &count.dead) {
        Block captor =
            block_at(board, block) == block ? cramped_captor(&count, board, block) : NO_POINT;
        if (captor)
            read_standoff(doubts, &count, captor, block);
    }
    for (PointSet left = count.seki; !set_is_empty(&left);) {
        Holding holding = holding_at(&count, board, set_next(&left, NO_POINT));
        set_subtract(&left, &holding.stones);
        Block own = stone_of_largest_block(board, &holding.stones);
        PointSet liberties = set_dilate(&holding.stones, &board->points[EMPTY]);
        PointSet rivals = set_dilate(&liberties, &count.seki);
        set_intersect(&rivals, &board->points[opponent(board_at(board, own))]);
        read_standoff(doubts, &count, own, stone_of_largest_block(board, &rivals));
    }
}

void read_doubts(PlayoutStats *stats, Board *board, Reader *reader, double deadline)
{
    float clarity = 0;
    FOR_EACH_POINT (point, board->size)
        clarity += fabsf(playout_stats_owner(stats, point));
    if (clarity < LIKELY_OWNER * (float)(board->size.width * board->size.height))
        return;
    Doubts doubts = {stats, board, reader, deadline};
    Budget usual = reader_steering(reader)->budget;
    read_doubtful_groups(&doubts);
    read_standoffs(&doubts);
    reader_steering(reader)->budget = usual;
}
