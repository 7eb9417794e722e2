#include "runtime/reader/lines.h"

#include <math.h>

#include "runtime/board/blocks.h"
#include "runtime/tactics/ladder.h"

enum { VISITS_A_STEP = 24, SHORTEST_LINE = 3, LONGEST_FIGHT = 21, LONG_LADDER = 7 };

typedef struct {
    const Reading *reading;
    LocalGame local;
    Game game;
    Color winner;
    PositionReport report;
} LineWalk;

static void walk_begin(LineWalk *walk, const Reading *reading)
{
    walk->reading = reading;
    walk->game = reading_open(reading, &walk->local, reading_setting(reading));
    walk->winner =
        reading_guess(reading) > RESULT_FAILS ? reading->starter : opponent(reading->starter);
}

static bool look(LineWalk *walk)
{
    return best_first_report(walk->reading->reader->search, &walk->game, &walk->report);
}

static bool winner_moves(const LineWalk *walk)
{
    return walk->local.board->state.to_move == walk->winner;
}

/* A far-fetched move can take much reading too, only because it leaves the whole fight to do. */
static float toughness(const MoveOutlook *move)
{
    return (float)move->outlook.visits * sqrtf(move->prior);
}

/* The winner's surest move, and the loser's toughest. */
static Point next_move(const LineWalk *walk)
{
    const PositionReport *report = &walk->report;
    const MoveOutlook *best = NULL;
    for (const MoveOutlook *move = report->moves; move < report->moves + report->tried; move++) {
        if (winner_moves(walk) ? !best || move->outlook.certainty > best->outlook.certainty + 1
                               : move->move != PASS && (!best || toughness(move) > toughness(best)))
            best = move;
    }
    return best ? best->move : NO_POINT;
}

/* Adds the longest ladder on a target, if it has so many moves. */
static bool add_ladder(LineWalk *walk, Answer *answer, int shortest)
{
    Board *board = walk->local.board;
    const FightRules *rules = walk->reading->rules;
    for (int i = 0; i < rules->target_count; i++) {
        Point prey = target_weak_stone(&rules->targets[i], board);
        if (!prey)
            continue;
        int length =
            ladder_line(board, prey, board->state.to_move, answer->line + answer->line_length,
                        LONGEST_LINE - answer->line_length);
        if (length >= shortest) {
            answer->line_length += length;
            return true;
        }
    }
    return false;
}

/* A ko is taken back after a threat and its answer, both elsewhere. */
static bool add_move(LineWalk *walk, Answer *answer, Point move)
{
    for (int i = 0; move == walk->local.board->state.ko && answer->line_length && i < 2; i++)
        answer->line[answer->line_length++] = PASS;
    answer->line[answer->line_length++] = move;
    return walk->game.play(walk->game.state, move);
}

/* It is plain once the loser is to move, has no atari to give, and has no hope at first sight. */
static bool is_plain(const LineWalk *walk, const Answer *answer)
{
    if (result_is_ko(answer->guess))
        return walk->local.board->state.ko && answer->line_length > 1 &&
               walk->report.first_chance < 0.1F && !winner_moves(walk);
    return !winner_moves(walk) && answer->line_length >= SHORTEST_LINE &&
           walk->report.first_chance < 0.03F;
}

void main_line(const Reading *reading, Answer *answer)
{
    LineWalk walk;
    walk_begin(&walk, reading);
    answer->line_length = 0;
    /* Where a chase fails, the ladder that is broken is the reason. */
    bool chase_fails =
        answer->guess == RESULT_FAILS && reading->rules->targets[0].owner != reading->starter;
    if (chase_fails && !reading->first && reading->rules->targets[0].kind == TARGET_BLOCK &&
        add_ladder(&walk, answer, LONG_LADDER))
        answer->move = answer->line[0];
    for (Point move = answer->line_length ? NO_POINT : answer->move;
         move && add_move(&walk, answer, move);) {
        BestFirstPlan plan = {{VISITS_A_STEP, 0}, INFINITY, NO_MOVE, 0};
        if (best_first_outlook(reading->reader->search, &walk.game).visits < VISITS_A_STEP)
            best_first_run(reading->reader->search, &walk.game, &plan);
        if (!look(&walk) || answer->line_length >= LONGEST_FIGHT)
            break;
        if (walk.report.over) {
            if (rules_waiting_winner(reading->rules) != walk.winner ||
                reading->rules->targets[0].kind == TARGET_LINK)
                add_ladder(&walk, answer, 1);
            break;
        }
        move = is_plain(&walk, answer) ? NO_POINT : next_move(&walk);
        /* Moves elsewhere are shown only in a ko. */
        Point ko = walk.local.board->state.ko;
        if (result_is_ko(answer->guess) ? move == PASS && !ko : move == PASS || move == ko)
            break;
    }
    local_game_end(&walk.local);
    while (answer->line_length > 1 && answer->line[answer->line_length - 1] == PASS)
        answer->line_length--;
}

typedef struct {
    LineWalk walk;
    ProofTree *tree;
    size_t most;
    VECTOR(uint64_t) seen; /* an open-addressed set of keys */
} TreeWalk;

static bool is_new(TreeWalk *growth, uint64_t key)
{
    size_t slot = scramble(key) % growth->seen.count;
    while (growth->seen.items[slot] && growth->seen.items[slot] != key)
        slot = (slot + 1) % growth->seen.count;
    bool fresh = !growth->seen.items[slot];
    growth->seen.items[slot] = key;
    return fresh;
}

/* The moves to follow from here, the main one first. */
static int list_branches(LineWalk *walk, int16_t moves[MOST_POINT_NODES + 1])
{
    const PositionReport *report = &walk->report;
    if (!look(walk))
        return 0;
    int count = 0;
    Point main = report->over ? report->closing_move : next_move(walk);
    if (main)
        moves[count++] = (int16_t)main;
    for (int i = 0; i < report->tried && !winner_moves(walk); i++)
        if (report->moves[i].move != main)
            moves[count++] = (int16_t)report->moves[i].move;
    return count;
}

static void grow(TreeWalk *growth, Point only)
{
    LineWalk *walk = &growth->walk;
    int16_t moves[MOST_POINT_NODES + 1] = {(int16_t)only};
    int count = only ? 1 : list_branches(walk, moves);
    bool over = !only && count && walk->report.over;
    for (int i = 0; i < count; i++) {
        ProofStep step = {moves[i], (int16_t)walk->local.ply};
        if (growth->tree->steps.count >= growth->most || step.ply >= MOST_PLIES ||
            !VECTOR_PUSH(&growth->tree->steps, step)) {
            growth->tree->cut_short = true;
            return;
        }
        if (over || !walk->game.play(walk->game.state, moves[i]))
            continue;
        if (is_new(growth, walk->game.key(walk->game.state)))
            grow(growth, NO_POINT);
        walk->game.undo(walk->game.state);
    }
}

void proof_tree(const Reading *reading, Point first, size_t most, ProofTree *tree)
{
    TreeWalk growth = {.tree = tree, .most = most};
    tree->steps.count = 0;
    growth.seen.count = 2 * most + 1;
    growth.seen.items = calloc(growth.seen.count, sizeof(uint64_t));
    tree->cut_short = !growth.seen.items;
    if (!growth.seen.items)
        return;
    walk_begin(&growth.walk, reading);
    grow(&growth, reading->first || winner_moves(&growth.walk) ? first : NO_POINT);
    local_game_end(&growth.walk.local);
    free(growth.seen.items);
}
