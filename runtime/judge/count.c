#include "runtime/judge/count.h"

#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/life/unconditional.h"
#include "runtime/reader/quick.h"

/* The constants below were set by hand. Those for doubtful groups were chosen with GNU Go's
 * regression suites in view (tests/bench/bench_engine_suites.sh). */

/* How clearly the playouts must give a point away for it to be counted in an open region, and for
 * its fate to be beyond doubt. */
static const float LIKELY = 0.6F, CERTAIN = 0.75F;
/* Playouts lose weak stones that a player would keep, so a doubtful block stays on the board. */
static const float DEAD_BELOW = -0.25F;

enum {
    STATS_PLAYOUTS = 500,
    STATS_SEED = 19,
    MOST_LIBERTIES_AT_RISK = 3,
    MOST_GROUPS_READ = 4,
    FEWEST_STONES_READ = 3,
    LIFE_NODES = 200000
};

void count_from_playouts(PlayoutStats *stats, Board *board, const Terms *terms,
                         const ShapeWeights *table, double deadline)
{
    *stats = (PlayoutStats){0};
    Random random = {STATS_SEED};
    playout_stats_run(stats, board, terms, table, STATS_PLAYOUTS, (wall_seconds() + deadline) / 2,
                      &random);
    if (!board_force(board, board->state.to_move, PASS))
        return;
    playout_stats_run(stats, board, terms, table, STATS_PLAYOUTS, deadline, &random);
    board_undo(board);
}

/* From -1 if the playouts always take the block to 1 if they never do. */
static float share_kept(const PlayoutStats *stats, const Board *board, Block block)
{
    float sum = 0;
    FOR_EACH_STONE (stone, board, block)
        sum += playout_stats_owner(stats, stone);
    return (float)color_sign(board_at(board, block)) * sum / (float)block_size(board, block);
}

static Block largest_doubtful_block(const PlayoutStats *stats, const Board *board,
                                    const PointSet *read)
{
    Block largest = NO_POINT;
    FOR_EACH_POINT (block, board->size)
        if (block_at(board, block) == block && !set_has(read, block) &&
            block_size(board, block) > block_size(board, largest) &&
            fabsf(share_kept(stats, board, block)) < CERTAIN)
            largest = block;
    return largest;
}

/* The stones that share a doubtful block's fate: those of its colour that it reaches across points
 * that are as doubtful. */
static PointSet stones_in_doubt_with(const PlayoutStats *stats, const Board *board, Block block)
{
    PointSet doubtful = block_stone_set(board, block), seed = doubtful;
    Color color = board_at(board, block);
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != opponent(color) &&
            fabsf(playout_stats_owner(stats, point)) < CERTAIN)
            set_add(&doubtful, point);
    PointSet stones = set_flood(&seed, &doubtful);
    set_intersect(&stones, &board->points[color]);
    return stones;
}

void count_read_doubts(PlayoutStats *stats, Board *board, Reader *reader, double deadline)
{
    float clarity = 0;
    FOR_EACH_POINT (point, board->size)
        clarity += fabsf(playout_stats_owner(stats, point));
    if (clarity < LIKELY * (float)(board->size.width * board->size.height))
        return;
    Budget *budget = &reader_steering(reader)->budget, usual = *budget;
    *budget = (Budget){.nodes = LIFE_NODES};
    PointSet read = {0};
    for (int left = MOST_GROUPS_READ; left > 0; left--) {
        Block block = largest_doubtful_block(stats, board, &read);
        double seconds = deadline - wall_seconds();
        if (!block || seconds <= 0)
            break;
        budget->seconds = isinf(seconds) ? 0 : seconds;
        Color owner = board_at(board, block);
        PointSet stones = stones_in_doubt_with(stats, board, block);
        set_unite(&read, &stones);
        if (set_count(&stones) < FEWEST_STONES_READ)
            continue;
        /* The owner starts only if both the turn and the playouts are on its side. */
        bool owner_starts = board->state.to_move == owner && share_kept(stats, board, block) > 0;
        Goal kill = {GOAL_KILL, .a = block};
        Answer answer = reader_read(reader, board, &kill, owner_starts ? owner : opponent(owner));
        budget->nodes -= budget->nodes / 4;
        if (answer.guess >= (owner_starts ? RESULT_WORKS : RESULT_KO_SECOND))
            FOR_EACH_IN_SET (stone, &stones)
                stats->owner_sums[stone] = -color_sign(owner) * (int32_t)stats->playouts;
    }
    *budget = usual;
}

static void find_dead(Count *count, const Board *board, const PlayoutStats *stats)
{
    PointSet safe[3] = {{{0}}, unconditional_area(board, BLACK), unconditional_area(board, WHITE)};
    FOR_EACH_POINT (block, board->size) {
        if (block_at(board, block) != block)
            continue;
        Color color = board_at(board, block);
        float kept = share_kept(stats, board, block);
        if (set_has(&safe[BLACK], block) || set_has(&safe[WHITE], block))
            kept = set_has(&safe[color], block) ? 1 : -1;
        if (kept < DEAD_BELOW)
            FOR_EACH_STONE (stone, board, block)
                set_add(&count->dead, stone);
        if (fabsf(kept) < CERTAIN)
            count->finished = false;
    }
}

static PointSet living(const Count *count, const Board *board, Color color)
{
    PointSet stones = board->points[color];
    set_subtract(&stones, &count->dead);
    return stones;
}

/* What only one side's living stones surround is its territory, and the rest is neutral. */
static void divide(Count *count, const Board *board)
{
    PointSet open = board->points[EMPTY];
    set_unite(&open, &count->dead);
    PointSet reached[3];
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = living(count, board, color);
        PointSet beside = set_dilate(&stones, &open);
        reached[color] = set_flood(&beside, &open);
    }
    count->neutral = open;
    for (Color color = BLACK; color <= WHITE; color++) {
        count->territory[color] = reached[color];
        set_subtract(&count->territory[color], &reached[opponent(color)]);
        set_subtract(&count->neutral, &count->territory[color]);
    }
}

static bool touches(const PointSet *set, Point point)
{
    FOR_EACH_NEIGHBOUR (next, point)
        if (set_has(set, next))
            return true;
    return false;
}

/* Where borders are still open, the playouts say whose the points will be. */
static void estimate_open_regions(Count *count, const Board *board, const PlayoutStats *stats)
{
    PointSet stones[3] = {{{0}}, living(count, board, BLACK), living(count, board, WHITE)};
    FOR_EACH_POINT (point, board->size) {
        float owner = playout_stats_owner(stats, point);
        Color color = owner > 0 ? BLACK : WHITE;
        bool beside_any = touches(&stones[BLACK], point) || touches(&stones[WHITE], point);
        if (set_has(&count->territory[BLACK], point) || set_has(&count->territory[WHITE], point)) {
            bool doubtful = fabsf(owner) < LIKELY || !set_has(&count->territory[color], point);
            count->finished &= !doubtful || touches(&count->dead, point) || beside_any;
        } else if (set_has(&count->neutral, point) && fabsf(owner) >= LIKELY &&
                   !touches(&stones[opponent(color)], point)) {
            set_remove(&count->neutral, point);
            set_add(&count->territory[color], point);
            count->finished = false;
        } else if (set_has(&count->neutral, point) && !beside_any) {
            count->finished = false;
        }
    }
}

Point count_free_neutral(const Count *count, const Board *board, Color color)
{
    FOR_EACH_IN_SET (point, &count->neutral)
        if (board_check(board, color, point) == MOVE_LEGAL &&
            move_liberties(board, color, point, 2) >= 2)
            return point;
    return NO_POINT;
}

/* Living stones are in seki if they share a liberty that neither side can fill, even after
 * connecting, and they cannot do without it. */
static void find_seki(Count *count, const Board *board)
{
    PointSet shared = {0};
    FOR_EACH_IN_SET (point, &count->neutral)
        if (board_at(board, point) == EMPTY && move_liberties(board, BLACK, point, 2) < 2 &&
            move_liberties(board, WHITE, point, 2) < 2)
            set_add(&shared, point);
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet own = living(count, board, color);
        PointSet stones = own;
        set_unite(&own, &count->territory[color]);
        PointSet beside = set_dilate(&shared, &stones);
        PointSet group = set_flood(&beside, &own);
        set_intersect(&group, &stones);
        set_unite(&count->seki, &group);
    }
}

/* A move with which the owner must protect living stones beside `point`, or NO_POINT. */
static Point forced_defence(const Count *count, Board *board, Point point, Color owner,
                            Reader *reader)
{
    FOR_EACH_NEIGHBOUR (stone, point) {
        if (board_at(board, stone) != owner || set_has(&count->dead, stone) ||
            block_liberties(board, stone) > MOST_LIBERTIES_AT_RISK)
            continue;
        Goal capture = {GOAL_CAPTURE, .a = stone}, save = {GOAL_SAVE, .a = stone};
        if (quick_read(reader, board, &capture, opponent(owner)).result < RESULT_KO_FIRST)
            continue;
        Verdict answer = quick_read(reader, board, &save, owner);
        if (answer.result == RESULT_WORKS && answer.move > PASS)
            return answer.move;
    }
    return NO_POINT;
}

/* Fills the neutral points and answers the threats that this makes. The points of territory that
 * the answers take are added to `spent`. The caller takes the moves back. */
static void fill_neutral_points(Count *count, Board *board, Reader *reader, double deadline,
                                PointSet *spent)
{
    Color color = board->state.to_move;
    for (int stuck = 0; stuck < 2; color = opponent(color)) {
        Point point = count_free_neutral(count, board, color);
        stuck = point ? 0 : stuck + 1;
        if (!point || !board_force(board, color, point)) {
            stuck += point ? 2 : 0;
            continue;
        }
        for (Color owner = BLACK; owner <= WHITE && wall_seconds() < deadline; owner++) {
            Point answer = forced_defence(count, board, point, owner, reader);
            if (answer && board_play(board, owner, answer) == MOVE_LEGAL)
                set_add(spent, answer);
        }
    }
}

/* Under territory counting, protective moves and the eyes of a seki are not points. */
static void discount(Count *count, const Board *board, const PointSet *spent)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = count->seki;
        set_intersect(&stones, &board->points[color]);
        PointSet beside = set_dilate(&stones, &count->territory[color]);
        PointSet lost = set_flood(&beside, &count->territory[color]);
        set_unite(&lost, spent);
        set_intersect(&lost, &count->territory[color]);
        set_subtract(&count->territory[color], &lost);
        set_unite(&count->neutral, &lost);
    }
}

static void add_up(Count *count, const Board *board, const Terms *terms)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = living(count, board, color);
        PointSet prisoners = board->points[opponent(color)];
        set_intersect(&prisoners, &count->dead);
        count->points[color] =
            set_count(&count->territory[color]) +
            (terms->counting == COUNT_AREA ? set_count(&stones)
                                           : set_count(&prisoners) + board->state.captures[color]);
    }
    count->lead = count->points[BLACK] - count->points[WHITE] - terms_compensation(terms);
}

Count count_game(Board *board, const Terms *terms, const PlayoutStats *stats, Reader *reader,
                 double deadline)
{
    Count count = {.finished = true};
    find_dead(&count, board, stats);
    divide(&count, board);
    estimate_open_regions(&count, board, stats);
    PointSet spent = {0};
    size_t moves = board->turns.count;
    /* With much of the board still open, filling it would say nothing about its end. */
    if (set_count(&count.neutral) <= board->size.width + board->size.height)
        fill_neutral_points(&count, board, reader, deadline, &spent);
    find_seki(&count, board);
    while (board->turns.count > moves)
        board_undo(board);
    set_subtract(&count.seki, &board->points[EMPTY]);
    if (terms->counting == COUNT_TERRITORY)
        discount(&count, board, &spent);
    add_up(&count, board, terms);
    return count;
}

Count count_agreed(const Board *board, const Terms *terms, const PointSet *dead)
{
    Count count = {.dead = *dead, .finished = true};
    divide(&count, board);
    find_seki(&count, board);
    if (terms->counting == COUNT_TERRITORY)
        discount(&count, board, &(PointSet){0});
    add_up(&count, board, terms);
    return count;
}

ResultText lead_text(double lead)
{
    ResultText result = {"0"};
    if (lead != 0)
        snprintf(result.text, sizeof result.text, "%s+%g", color_letter(lead > 0 ? BLACK : WHITE),
                 fabs(lead));
    return result;
}
