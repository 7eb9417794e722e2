/* Each round asks whether the starter can reach a target, by alpha-beta to a depth. Guesses at the
 * horizon only steer it: an answer counts when the tree under it ends in finished games and safe
 * areas alone. The targets close in on the score from both sides. */
#include "runtime/exact/whole_board.h"

#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/exact/proofs.h"

enum {
    PROVED = 10000, /* beyond any guess */
    SHALLOWEST_CYCLE = 6,
    DEFAULT_MEGABYTES = 256,
    NODES_BETWEEN_CLOCKS = 4096,
};

typedef struct {
    SmallLine line;
    Proofs proofs;
    const WholeBoardPlan *plan;
    int needs[2]; /* the lead that wins for each side; exactly one of them gets it */
    int depth;    /* of this round */
    uint32_t history[2][SMALL_PASS + 1];
    uint8_t killers[MOST_PLIES + 1];
    uint64_t nodes;
    double deadline;
    bool stopped;
    bool met_horizon;    /* in this round, and not just by way of the table */
    bool trusts_guesses; /* that the table holds */
    char stage[64];
} Solver;

typedef struct {
    int value;        /* for the side to move: PROVED, -PROVED or a guess */
    ProvedBound sure; /* the winner's, if it is proved */
    int anchor;       /* the earliest position whose repetition it relies on, or NEVER_SEEN */
    int move;
} ProofResult;

typedef struct {
    int depth, alpha, beta;
} SearchBounds;

static ProofResult visit(Solver *solver, const SmallPosition *position, SearchBounds window);

static void count_node(Solver *solver)
{
    const WholeBoardPlan *plan = solver->plan;
    solver->stopped |= ++solver->nodes == plan->budget.nodes;
    if (solver->nodes % NODES_BETWEEN_CLOCKS == 0)
        solver->stopped |= (plan->budget.seconds > 0 && wall_seconds() > solver->deadline) ||
                           !progress_report(plan->progress, solver->stage, solver->nodes, 0);
}

static ProofResult proved_for(int winner, const SmallPosition *position, ProvedBound sure, int move)
{
    return (ProofResult){winner == position->side ? PROVED : -PROVED, sure, NEVER_SEEN, move};
}

static bool wins(const Solver *solver, int side, ProvedBound sure)
{
    return sure.lead >= solver->needs[side] &&
           proofs_hold(&solver->proofs, &solver->line, side, sure);
}

static ProofResult end_game(const Solver *solver, const SmallPosition *position)
{
    int side = position->side;
    int lead = small_lead(&solver->line.grid, &position->stones, side);
    bool won = lead >= solver->needs[side];
    return proved_for(
        won ? side : !side, position,
        (ProvedBound){(int8_t)(won ? lead : -lead), NO_STONES_NEEDED, NO_STONES_NEEDED},
        SMALL_PASS);
}

typedef struct {
    int count;
    uint8_t moves[SMALL_PASS + 1];
    uint32_t order[SMALL_PASS + 1];
} MoveList;

/* Nothing is left out: even a move in a safe area may serve to lift a ban. */
static void list_moves(const Solver *solver, const SmallPosition *position, Bits settled, int first,
                       int killer, MoveList *list)
{
    const SmallGrid *grid = &solver->line.grid;
    const uint32_t *history = solver->history[position->side];
    list->moves[0] = SMALL_PASS;
    list->order[0] = first == SMALL_PASS ? UINT32_MAX : history[SMALL_PASS] + 1;
    list->count = 1;
    for (Bits left = small_empty(grid, &position->stones); left; left &= left - 1) {
        int move = bits_first(left);
        Bits bit = left & -left;
        list->moves[list->count] = (uint8_t)move;
        list->order[list->count++] = move == first    ? UINT32_MAX
                                     : bit & settled  ? 0
                                     : move == killer ? UINT32_MAX - 1
                                                      : history[move] + 2 + !(bit & grid->rim);
    }
}

static int take_first_in_order(MoveList *list)
{
    int best = 0;
    for (int i = 1; i < list->count; i++)
        if (list->order[i] > list->order[best])
            best = i;
    int move = list->moves[best];
    list->moves[best] = list->moves[--list->count];
    list->order[best] = list->order[list->count];
    return move;
}

/* What a legal move, which leads to `next`, is worth to the side that makes it. */
static ProofResult try_move(Solver *solver, const SmallPosition *next, SearchBounds window,
                            bool first)
{
    SmallLine *line = &solver->line;
    int side = !next->side;
    if (!next->passed)
        small_line_push(line, next);
    SearchBounds whole = {window.depth - 1, -window.beta, -window.alpha};
    SearchBounds narrow = {window.depth - 1, -window.alpha - 1, -window.alpha};
    ProofResult outcome = visit(solver, next, first ? whole : narrow);
    if (!first && -outcome.value > window.alpha && -outcome.value < window.beta &&
        outcome.value != -PROVED)
        outcome = visit(solver, next, whole);
    outcome.value = -outcome.value;
    if (next->passed)
        return outcome;
    if (outcome.value == PROVED) {
        int stones = line->past.items[line->past.count - 1].counts[side];
        outcome.sure.fewest = (uint8_t)MIN(outcome.sure.fewest, stones);
        proofs_mark(&solver->proofs, line, side);
    }
    line->past.count--;
    return outcome;
}

static ProofResult try_moves(Solver *solver, const SmallPosition *position, SearchBounds window,
                             MoveList *list)
{
    ProofResult best = {
        -PROVED, {INT8_MAX, NO_STONES_NEEDED, NO_STONES_NEEDED}, NEVER_SEEN, NO_BIT};
    for (bool first = true; list->count && !solver->stopped;) {
        int move = take_first_in_order(list);
        SmallPosition next;
        if (!small_line_step(&solver->line, position, move, &next))
            continue;
        int seen = next.passed ? NEVER_SEEN : small_line_find(&solver->line, &next);
        best.anchor = MIN(best.anchor, seen);
        if (seen != NEVER_SEEN)
            continue;
        bool ends = next.passed && position->passed;
        ProofResult outcome =
            ends ? end_game(solver, position) : try_move(solver, &next, window, first);
        outcome.move = move;
        if (outcome.value >= window.beta) {
            solver->killers[solver->depth - window.depth] = (uint8_t)move;
            solver->history[position->side][move] += (uint32_t)window.depth;
            return outcome;
        }
        first &= ends;
        best.anchor = MIN(best.anchor, outcome.anchor);
        best.sure.lead = (int8_t)MIN(best.sure.lead, outcome.sure.lead);
        best.sure.fewest = (uint8_t)MIN(best.sure.fewest, outcome.sure.fewest);
        best.sure.fewest_safe = (uint8_t)MIN(best.sure.fewest_safe, outcome.sure.fewest_safe);
        if (outcome.value > best.value || best.move == NO_BIT) {
            best.value = outcome.value;
            best.move = move;
            window.alpha = MAX(window.alpha, best.value);
        }
    }
    return best;
}

static bool recall(const Solver *solver, const ProofEntry *entry, const SmallPosition *position,
                   SearchBounds window, ProofResult *outcome)
{
    for (int side = 0; side < 2; side++) {
        if (wins(solver, side, entry->sure[side])) {
            *outcome = proved_for(side, position, entry->sure[side], NO_BIT);
            return true;
        }
    }
    *outcome = (ProofResult){entry->guess, .anchor = NEVER_SEEN, .move = NO_BIT};
    return solver->trusts_guesses && entry->depth >= window.depth &&
           entry->target == solver->needs[0] &&
           (entry->kind == GUESS_EXACT ||
            (entry->kind == GUESS_AT_LEAST && entry->guess >= window.beta) ||
            (entry->kind == GUESS_AT_MOST && entry->guess <= window.alpha));
}

static void remember(const Solver *solver, ProofEntry *entry, int side, SearchBounds window,
                     ProofResult *outcome)
{
    if (outcome->anchor >= (int)solver->line.past.count - 1)
        outcome->anchor = NEVER_SEEN;
    entry->kind = GUESS_NONE;
    if (abs(outcome->value) < PROVED) {
        entry->guess = (int16_t)outcome->value;
        entry->target = (int8_t)solver->needs[0];
        entry->depth = (uint8_t)window.depth;
        entry->kind = outcome->value >= window.beta    ? GUESS_AT_LEAST
                      : outcome->value <= window.alpha ? GUESS_AT_MOST
                                                       : GUESS_EXACT;
    } else if (outcome->anchor == NEVER_SEEN) {
        entry->sure[outcome->value > 0 ? side : !side] = outcome->sure;
    }
}

/* True, with the verdict, if a side's safe area is enough by itself. */
static bool is_decided(Solver *solver, const SmallPosition *position, Bits safe[2],
                       ProofResult *outcome)
{
    SmallLine *line = &solver->line;
    PastPosition *here = &line->past.items[line->past.count - 1];
    bool decided = false;
    for (int side = 0; side < 2; side++) {
        safe[side] = small_safe_area(&line->grid, &position->stones, side);
        here->safe_counts[side] = bits_count(safe[side] & position->stones.of[side]);
        ProvedBound sure = {(int8_t)(2 * bits_count(safe[side]) - line->grid.area),
                            NO_STONES_NEEDED, (uint8_t)(here->safe_counts[side] + 1)};
        /* Who has just passed, with dead stones still inside, may not get another move. */
        bool in_time = side == position->side || !position->passed ||
                       small_lead(&line->grid, &position->stones, side) >= sure.lead;
        if (safe[side] && in_time && wins(solver, side, sure)) {
            *outcome = proved_for(side, position, sure, NO_BIT);
            decided = true;
        }
    }
    return decided;
}

static ProofResult visit(Solver *solver, const SmallPosition *position, SearchBounds window)
{
    count_node(solver);
    const SmallGrid *grid = &solver->line.grid;
    bool at_root = window.depth == solver->depth; /* where a move is wanted */
    ProofResult outcome;
    if (position->passed && (outcome = end_game(solver, position)).value == PROVED)
        return outcome;
    int turn;
    uint64_t key = small_line_key(&solver->line, position, &turn);
    const ProofEntry *known = proofs_find(&solver->proofs, key);
    if (known && !at_root && recall(solver, known, position, window, &outcome))
        return outcome;
    Bits safe[2];
    if (is_decided(solver, position, safe, &outcome) && !at_root)
        return outcome;
    solver->met_horizon |= window.depth == 0;
    if (window.depth == 0)
        return (ProofResult){small_estimate(grid, &position->stones, position->side, safe),
                             .anchor = NEVER_SEEN, .move = NO_BIT};
    MoveList list;
    list_moves(solver, position, safe[0] | safe[1],
               known ? grid->source[turn][known->move] : NO_BIT,
               solver->killers[solver->depth - window.depth], &list);
    uint64_t start = solver->nodes;
    outcome = try_moves(solver, position, window, &list);
    if (solver->stopped)
        return (ProofResult){.move = NO_BIT};
    ProofEntry *entry = proofs_put(&solver->proofs, key, solver->nodes - start);
    if (outcome.value > window.alpha || entry->move == NO_BIT)
        entry->move = grid->image[turn][outcome.move];
    remember(solver, entry, position->side, window, &outcome);
    return outcome;
}

/* What is proved of the starter's lead. */
typedef struct {
    int least, most;
    int move;
    bool move_is_sure;
} LeadBounds;

static ProofResult run_round(Solver *solver, const SmallPosition *start, int target,
                             LeadBounds *bounds)
{
    solver->needs[0] = target;
    solver->needs[1] = 1 - target;
    for (int move = 0; move <= SMALL_PASS; move++)
        for (int side = 0; side < 2; side++)
            solver->history[side][move] /= 2;
    solver->trusts_guesses |= solver->depth == 1;
    solver->met_horizon = false;
    ProofResult outcome = visit(solver, start, (SearchBounds){solver->depth, -PROVED, PROVED});
    /* Round a cycle, old guesses could hand the horizon on to each other for ever. */
    solver->trusts_guesses &= solver->met_horizon || solver->depth < SHALLOWEST_CYCLE;
    if (solver->stopped)
        return outcome;
    if (outcome.value == PROVED || !bounds->move_is_sure)
        bounds->move = outcome.move;
    bounds->move_is_sure |= outcome.value == PROVED;
    if (outcome.value == PROVED)
        bounds->least = (int)outcome.sure.lead;
    else if (outcome.value == -PROVED)
        bounds->most = -outcome.sure.lead;
    return outcome;
}

/* Halves the bracket, deepening each question until it is answered. */
static void close_in(Solver *solver, const SmallPosition *start, Color mover,
                     WholeBoardResult *result)
{
    int area = solver->line.grid.area;
    LeadBounds bounds = {-area, area, NO_BIT, false};
    *result = (WholeBoardResult){.least = -area, .most = area};
    while (bounds.least < bounds.most && !solver->stopped) {
        int target = bounds.least + (bounds.most - bounds.least + 1) / 2;
        for (solver->depth = 1; !solver->stopped; solver->depth++) {
            snprintf(solver->stage, sizeof solver->stage, "score %+d to %+d, depth %d, positions",
                     result->least, result->most, solver->depth);
            if (abs(run_round(solver, start, target, &bounds).value) == PROVED)
                break;
            result->depth = MAX(result->depth, solver->depth - solver->stopped);
            solver->stopped |= solver->depth == MOST_PLIES;
        }
        result->least = mover == BLACK ? bounds.least : -bounds.most;
        result->most = mover == BLACK ? bounds.most : -bounds.least;
    }
    result->move = small_point(&solver->line.grid, bounds.move);
    result->nodes = solver->nodes;
}

/* A table far larger than the game only costs time. */
static size_t table_bytes(const Board *board, const WholeBoardPlan *plan)
{
    enum { SMALLEST_POWER = 14, LARGEST_POWER = 40 };
    int power = SMALLEST_POWER + board->size.width * board->size.height * 3 / 4;
    size_t allowed = (plan->megabytes ? plan->megabytes : DEFAULT_MEGABYTES) << 20;
    return MIN(allowed, (size_t)1 << MIN(power, LARGEST_POWER));
}

bool whole_board_solve(const Board *board, Color mover, const WholeBoardPlan *plan,
                       WholeBoardResult *result, Error *error)
{
    BoardSize size = board->size;
    if (size.width * size.height > MOST_SMALL_POINTS)
        return FAIL(error, "a whole board is solved up to %d points, and %dx%d has %d",
                    MOST_SMALL_POINTS, size.width, size.height, size.width * size.height);
    FOR_EACH_POINT (point, size)
        if (board_at(board, point) != EMPTY && !block_liberties(board, point))
            return FAIL(error, "the block at %s has no liberty", vertex(size, point).text);
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return FAIL_MEMORY(error);
    solver->plan = plan;
    solver->deadline = wall_seconds() + plan->budget.seconds;
    SmallPosition start;
    bool ready = small_line_begin(&solver->line, board, mover, &start) &&
                 proofs_init(&solver->proofs, table_bytes(board, plan));
    if (ready)
        close_in(solver, &start, mover, result);
    proofs_free(&solver->proofs);
    VECTOR_FREE(&solver->line.past);
    free(solver);
    return ready || FAIL_MEMORY(error);
}
