/* Each round asks whether the starter can reach a target, by alpha-beta to a depth. Guesses at the
 * horizon only steer it: an answer counts when the tree under it ends in finished games and safe
 * areas alone. The targets close in on the score from both sides. */
#include "runtime/exact/whole_board.h"

#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/exact/proofs.h"

enum {
    PROVED = 10000, /* beyond any guess */
    GUESS_A_POINT = 4,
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

static ProofResult visit(Solver *solver, const SmallPosition *position, SearchBounds reach);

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

/* Stones, liberties and safe points are good, and stones on the edge less so. */
static int guess(const Solver *solver, const SmallPosition *position, const Bits safe[2])
{
    const SmallGrid *grid = &solver->line.grid;
    Bits empty = small_empty(grid, &position->stones);
    int worth[2];
    for (int side = 0; side < 2; side++) {
        Bits own = (position->stones.of[side] | safe[side]) & ~safe[!side];
        Bits liberties = bits_beside(grid, own) & empty & ~own;
        worth[side] = GUESS_A_POINT * bits_count(own) + 3 * bits_count(liberties) -
                      2 * bits_count(own & grid->rim & ~safe[side]);
    }
    return worth[position->side] - worth[!position->side];
}

typedef struct {
    int count;
    uint8_t moves[SMALL_PASS + 1];
    uint32_t urgency[SMALL_PASS + 1];
} MoveList;

/* Nothing is left out: even a move in a safe area may serve to lift a ban. */
static void list_moves(const Solver *solver, const SmallPosition *position, Bits settled, int first,
                       int killer, MoveList *list)
{
    const SmallGrid *grid = &solver->line.grid;
    const uint32_t *history = solver->history[position->side];
    list->moves[0] = SMALL_PASS;
    list->urgency[0] = first == SMALL_PASS ? UINT32_MAX : history[SMALL_PASS] + 1;
    list->count = 1;
    for (Bits left = small_empty(grid, &position->stones); left; left &= left - 1) {
        int move = bits_first(left);
        Bits bit = left & -left;
        list->moves[list->count] = (uint8_t)move;
        list->urgency[list->count++] = move == first    ? UINT32_MAX
                                       : bit & settled  ? 0
                                       : move == killer ? UINT32_MAX - 1
                                                        : history[move] + 2 + !(bit & grid->rim);
    }
}

static int take_most_urgent(MoveList *list)
{
    int best = 0;
    for (int i = 1; i < list->count; i++)
        if (list->urgency[i] > list->urgency[best])
            best = i;
    int move = list->moves[best];
    list->moves[best] = list->moves[--list->count];
    list->urgency[best] = list->urgency[list->count];
    return move;
}

/* What a legal move, which leads to `next`, is worth to the side that makes it. */
static ProofResult try_move(Solver *solver, const SmallPosition *next, SearchBounds reach,
                            bool first)
{
    SmallLine *line = &solver->line;
    int side = !next->side;
    if (!next->passed)
        small_line_push(line, next);
    SearchBounds whole = {reach.depth - 1, -reach.beta, -reach.alpha};
    SearchBounds narrow = {reach.depth - 1, -reach.alpha - 1, -reach.alpha};
    ProofResult verdict = visit(solver, next, first ? whole : narrow);
    if (!first && -verdict.value > reach.alpha && -verdict.value < reach.beta &&
        verdict.value != -PROVED)
        verdict = visit(solver, next, whole);
    verdict.value = -verdict.value;
    if (next->passed)
        return verdict;
    if (verdict.value == PROVED) {
        int stones = line->past.items[line->past.count - 1].counts[side];
        verdict.sure.fewest = (uint8_t)MIN(verdict.sure.fewest, stones);
        proofs_mark(&solver->proofs, line, side);
    }
    line->past.count--;
    return verdict;
}

static ProofResult try_moves(Solver *solver, const SmallPosition *position, SearchBounds reach,
                             MoveList *list)
{
    ProofResult best = {
        -PROVED, {INT8_MAX, NO_STONES_NEEDED, NO_STONES_NEEDED}, NEVER_SEEN, NO_BIT};
    for (bool first = true; list->count && !solver->stopped;) {
        int move = take_most_urgent(list);
        SmallPosition next;
        if (!small_line_step(&solver->line, position, move, &next))
            continue;
        int seen = next.passed ? NEVER_SEEN : small_line_find(&solver->line, &next);
        best.anchor = MIN(best.anchor, seen);
        if (seen != NEVER_SEEN)
            continue;
        bool ends = next.passed && position->passed;
        ProofResult verdict =
            ends ? end_game(solver, position) : try_move(solver, &next, reach, first);
        verdict.move = move;
        if (verdict.value >= reach.beta) {
            solver->killers[solver->depth - reach.depth] = (uint8_t)move;
            solver->history[position->side][move] += (uint32_t)reach.depth;
            return verdict;
        }
        first &= ends;
        best.anchor = MIN(best.anchor, verdict.anchor);
        best.sure.lead = (int8_t)MIN(best.sure.lead, verdict.sure.lead);
        best.sure.fewest = (uint8_t)MIN(best.sure.fewest, verdict.sure.fewest);
        best.sure.fewest_safe = (uint8_t)MIN(best.sure.fewest_safe, verdict.sure.fewest_safe);
        if (verdict.value > best.value || best.move == NO_BIT) {
            best.value = verdict.value;
            best.move = move;
            reach.alpha = MAX(reach.alpha, best.value);
        }
    }
    return best;
}

static bool recall(const Solver *solver, const ProofEntry *memo, const SmallPosition *position,
                   SearchBounds reach, ProofResult *verdict)
{
    for (int side = 0; side < 2; side++) {
        if (wins(solver, side, memo->sure[side])) {
            *verdict = proved_for(side, position, memo->sure[side], NO_BIT);
            return true;
        }
    }
    *verdict = (ProofResult){memo->guess, .anchor = NEVER_SEEN, .move = NO_BIT};
    return solver->trusts_guesses && memo->depth >= reach.depth &&
           memo->target == solver->needs[0] &&
           (memo->kind == GUESS_EXACT ||
            (memo->kind == GUESS_AT_LEAST && memo->guess >= reach.beta) ||
            (memo->kind == GUESS_AT_MOST && memo->guess <= reach.alpha));
}

static void remember(const Solver *solver, ProofEntry *memo, int side, SearchBounds reach,
                     ProofResult *verdict)
{
    if (verdict->anchor >= (int)solver->line.past.count - 1)
        verdict->anchor = NEVER_SEEN;
    memo->kind = GUESS_NONE;
    if (abs(verdict->value) < PROVED) {
        memo->guess = (int16_t)verdict->value;
        memo->target = (int8_t)solver->needs[0];
        memo->depth = (uint8_t)reach.depth;
        memo->kind = verdict->value >= reach.beta    ? GUESS_AT_LEAST
                     : verdict->value <= reach.alpha ? GUESS_AT_MOST
                                                     : GUESS_EXACT;
    } else if (verdict->anchor == NEVER_SEEN) {
        memo->sure[verdict->value > 0 ? side : !side] = verdict->sure;
    }
}

/* True, with the verdict, if a side's safe area is enough by itself. */
static bool is_decided(Solver *solver, const SmallPosition *position, Bits safe[2],
                       ProofResult *verdict)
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
            *verdict = proved_for(side, position, sure, NO_BIT);
            decided = true;
        }
    }
    return decided;
}

static ProofResult visit(Solver *solver, const SmallPosition *position, SearchBounds reach)
{
    count_node(solver);
    const SmallGrid *grid = &solver->line.grid;
    bool at_root = reach.depth == solver->depth; /* where a move is wanted */
    ProofResult verdict;
    if (position->passed && (verdict = end_game(solver, position)).value == PROVED)
        return verdict;
    int turn;
    uint64_t key = small_line_key(&solver->line, position, &turn);
    const ProofEntry *known = proofs_find(&solver->proofs, key);
    if (known && !at_root && recall(solver, known, position, reach, &verdict))
        return verdict;
    Bits safe[2];
    if (is_decided(solver, position, safe, &verdict) && !at_root)
        return verdict;
    solver->met_horizon |= reach.depth == 0;
    if (reach.depth == 0)
        return (ProofResult){guess(solver, position, safe), .anchor = NEVER_SEEN, .move = NO_BIT};
    MoveList list;
    list_moves(solver, position, safe[0] | safe[1],
               known ? grid->source[turn][known->move] : NO_BIT,
               solver->killers[solver->depth - reach.depth], &list);
    uint64_t start = solver->nodes;
    verdict = try_moves(solver, position, reach, &list);
    if (solver->stopped)
        return (ProofResult){.move = NO_BIT};
    ProofEntry *memo = proofs_put(&solver->proofs, key, solver->nodes - start);
    if (verdict.value > reach.alpha || memo->move == NO_BIT)
        memo->move = grid->image[turn][verdict.move];
    remember(solver, memo, position->side, reach, &verdict);
    return verdict;
}

/* What is proved of the starter's lead. */
typedef struct {
    int least, most;
    int move;
    bool move_is_sure;
} LeadBounds;

static ProofResult run_round(Solver *solver, const SmallPosition *start, int target,
                             LeadBounds *bracket)
{
    solver->needs[0] = target;
    solver->needs[1] = 1 - target;
    for (int move = 0; move <= SMALL_PASS; move++)
        for (int side = 0; side < 2; side++)
            solver->history[side][move] /= 2;
    solver->trusts_guesses |= solver->depth == 1;
    solver->met_horizon = false;
    ProofResult verdict = visit(solver, start, (SearchBounds){solver->depth, -PROVED, PROVED});
    /* Round a cycle, old guesses could hand the horizon on to each other for ever. */
    solver->trusts_guesses &= solver->met_horizon || solver->depth < SHALLOWEST_CYCLE;
    if (solver->stopped)
        return verdict;
    if (verdict.value == PROVED || !bracket->move_is_sure)
        bracket->move = verdict.move;
    bracket->move_is_sure |= verdict.value == PROVED;
    if (verdict.value == PROVED)
        bracket->least = (int)verdict.sure.lead;
    else if (verdict.value == -PROVED)
        bracket->most = -verdict.sure.lead;
    return verdict;
}

/* Halves the bracket, deepening each question until it is answered. */
static void close_in(Solver *solver, const SmallPosition *start, Color mover,
                     WholeBoardResult *result)
{
    int area = solver->line.grid.area;
    LeadBounds bracket = {-area, area, NO_BIT, false};
    *result = (WholeBoardResult){.least = -area, .most = area};
    while (bracket.least < bracket.most && !solver->stopped) {
        int target = bracket.least + (bracket.most - bracket.least + 1) / 2;
        for (solver->depth = 1; !solver->stopped; solver->depth++) {
            snprintf(solver->stage, sizeof solver->stage, "score %+d to %+d, depth %d, positions",
                     result->least, result->most, solver->depth);
            if (abs(run_round(solver, start, target, &bracket).value) == PROVED)
                break;
            result->depth = MAX(result->depth, solver->depth - solver->stopped);
            solver->stopped |= solver->depth == MOST_PLIES;
        }
        result->least = mover == BLACK ? bracket.least : -bracket.most;
        result->most = mover == BLACK ? bracket.most : -bracket.least;
    }
    result->move = small_point(&solver->line.grid, bracket.move);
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
