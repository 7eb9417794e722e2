#include "runtime/engine/proposals/coordinator.h"

#include <math.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/reader/quick.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* The engine's own ideas add up to less than this, so that an author can outbid them. */
static const float MOST_OWN_PRIORITY = 45;
/* What is left of a second pattern for the same move, and of a move whose stone is thrown away. */
static const float FURTHER_PATTERN_SHARE = 0.02F, UNSAFE_SHARE = 0.1F;

enum { MOST_CHECKS = 40, MOST_LIBERTIES_AT_RISK = 2 };

static float weight_of(const Proposal *proposal)
{
    return proposal->check == CHECK_FAILED ? 0 : proposal->value * proposal->uncertainty;
}

static int by_move_then_weight(const void *left, const void *right)
{
    const Proposal *one = left, *other = right;
    int order = COMPARE(one->move, other->move);
    order = order ? order : COMPARE(fabsf(weight_of(other)), fabsf(weight_of(one)));
    order = order ? order : COMPARE(one->source, other->source);
    if (!order && one->match.pattern && other->match.pattern)
        order = strcmp(match_name(&one->match), match_name(&other->match));
    return order ? order : strcmp(one->text, other->text);
}

static void add_up(ProposedMove *candidate)
{
    float own = 0, authors[2] = {0};
    bool required = false, forbidden = false, misled = candidate->unsafe;
    for (int i = 0; i < candidate->proposal_count; i++) {
        const Proposal *proposal = &candidate->proposals[i];
        const Pattern *pattern = proposal->match.pattern;
        float weight = weight_of(proposal);
        if (pattern && (pattern->flags & PATTERN_BINDING))
            *(pattern->kind == KIND_PLAY ? &required : &forbidden) = true;
        /* The ranking has taken the pattern at its word too. */
        misled |= proposal->overrules && proposal->check == CHECK_FAILED;
        /* Several patterns for one move are mostly names for one idea. */
        float *sum = &authors[weight < 0];
        if (proposal->overrules)
            *sum += *sum == 0 ? weight : FURTHER_PATTERN_SHARE * weight;
        else
            own += weight;
    }
    own *= misled ? UNSAFE_SHARE : 1;
    own /= 1 + fabsf(own) / MOST_OWN_PRIORITY;
    /* Between two moves that authors ask for, their values decide. */
    float authored = authors[0] + authors[1];
    candidate->priority = authored + own / (1 + authors[0] * authors[0] / MOST_OWN_PRIORITY);
    candidate->standing = forbidden  ? STANDING_FORBIDDEN
                          : required ? STANDING_REQUIRED
                                     : STANDING_FREE;
}

static int best_first(const void *left, const void *right)
{
    const ProposedMove *one = left, *other = right;
    int order = COMPARE(other->standing, one->standing);
    order = order ? order : COMPARE(other->priority, one->priority);
    return order ? order : COMPARE(one->move, other->move);
}

/* The move is on the board, and the opponent is to answer. */
static void check_purpose(Proposal *proposal, Board *board, Reader *reader)
{
    const Goal *goal = &proposal->goal;
    if (board_at(board, goal->a) == EMPTY || (goal->b && board_at(board, goal->b) == EMPTY)) {
        proposal->check = CHECK_PASSED;
        return;
    }
    Answer answer = quick_explain(reader, board, goal, board->state.to_move);
    proposal->check = answer.result == RESULT_FAILS   ? CHECK_FAILED
                      : answer.result == RESULT_WORKS ? CHECK_PASSED
                                                      : CHECK_UNDECIDED;
    proposal->line_length = MIN(answer.line_length, SHOWN_LINE);
    memcpy(proposal->line, answer.line, (size_t)proposal->line_length * sizeof(Point));
}

static bool check(ProposedMove *candidate, Board *board, Reader *reader, double deadline)
{
    if (!board_force(board, board->state.to_move, candidate->move))
        return false;
    bool achieves = board->state.ko != NO_POINT;
    for (int i = 0; i < candidate->proposal_count; i++) {
        Proposal *proposal = &candidate->proposals[i];
        if (proposal->goal.a && wall_seconds() < deadline)
            check_purpose(proposal, board, reader);
        achieves |= proposal->check == CHECK_PASSED;
    }
    Goal capture = {GOAL_CAPTURE, .a = candidate->move};
    candidate->unsafe =
        !achieves && wall_seconds() < deadline &&
        block_liberties(board, candidate->move) <= MOST_LIBERTIES_AT_RISK &&
        quick_read(reader, board, &capture, board->state.to_move).result == RESULT_WORKS;
    board_undo(board);
    candidate->checked = true;
    qsort(candidate->proposals, (size_t)candidate->proposal_count, sizeof(Proposal),
          by_move_then_weight);
    add_up(candidate);
    return true;
}

static bool gather(GeneratorInput *input, ProposedMoves *candidates)
{
    Proposals *proposals = input->proposals;
    candidates->count = 0;
    if (!VECTOR_RESERVE(proposals, 1) || !VECTOR_RESERVE(candidates, MAX_BOARD_AREA + 1))
        return false;
    VECTOR_SORT(proposals, by_move_then_weight);
    size_t next = 0;
    FOR_EACH_IN_SET (point, &input->playable) {
        ProposedMove *candidate = &candidates->items[candidates->count++];
        *candidate = (ProposedMove){point, .proposals = &proposals->items[next]};
        for (; next < proposals->count && proposals->items[next].move == point; next++)
            candidate->proposal_count++;
        add_up(candidate);
    }
    VECTOR_SORT(candidates, best_first);
    return true;
}

bool coordinate(GeneratorInput *input, int checks, ProposedMoves *candidates)
{
    if (!gather(input, candidates))
        return false;
    Reader *reader = input->analyst->reader;
    bool fine = true;
    /* A check may sink a candidate, and lift an unchecked one into the best few. */
    size_t wanted = MIN((size_t)checks, candidates->count);
    for (size_t i = 0, made = 0; fine && i < wanted && made < MOST_CHECKS;) {
        if (candidates->items[i].checked || (i > 0 && wall_seconds() > input->reading_deadline)) {
            i++;
            continue;
        }
        fine = check(&candidates->items[i], input->board, reader, input->reading_deadline);
        VECTOR_SORT(candidates, best_first);
        made++;
    }
    return fine;
}
