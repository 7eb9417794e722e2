#include "runtime/engine/proposals/coordinator.h"

#include <math.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/engine/policy.h"
#include "runtime/reader/quick.h"

/* Set by hand. */
enum { MOST_CHECKS = 40, MOST_LIBERTIES_AT_RISK = 2 };

static int by_move_then_weight(const void *left, const void *right)
{
    const Proposal *one = left, *other = right;
    int order = COMPARE(one->move, other->move);
    order = order ? order : COMPARE(fabsf(other->weight), fabsf(one->weight));
    order = order ? order : COMPARE(fabsf(other->value), fabsf(one->value));
    order = order ? order : COMPARE(one->source, other->source);
    if (!order && one->match.pattern && other->match.pattern)
        order = strcmp(match_name(&one->match), match_name(&other->match));
    return order ? order : strcmp(one->text, other->text);
}

static bool is_finding(const Proposal *proposal)
{
    return proposal->source == SOURCE_CAPTURE || proposal->source == SOURCE_CONNECTION ||
           proposal->source == SOURCE_LIFE || proposal->source == SOURCE_KO;
}

static float points_of(const Proposal *proposal)
{
    return proposal->check == CHECK_FAILED ? 0 : MAX(proposal->value * proposal->uncertainty, 0);
}

/* What is at stake counts once, by its logarithm. The reader's findings share that, and the pattern
 * with most at stake gets what they leave of its own. */
static void weigh_proposals(ProposedMove *candidate, const Tuning *tuning)
{
    Proposal *end = candidate->proposals + candidate->proposal_count, *boldest = NULL;
    float found = 0;
    for (Proposal *proposal = candidate->proposals; proposal < end; proposal++) {
        found += is_finding(proposal) ? points_of(proposal) : 0;
        if (proposal->check != CHECK_FAILED && proposal->stake > (boldest ? boldest->stake : 0))
            boldest = proposal;
    }
    float findings = tuning->finding_weight * log1pf(found);
    for (Proposal *proposal = candidate->proposals; proposal < end; proposal++) {
        if (proposal->check == CHECK_FAILED)
            proposal->weight = 0;
        else if (proposal->pattern_weight)
            proposal->weight = proposal->pattern_weight->weight;
        else if (is_finding(proposal))
            proposal->weight = found > 0 ? findings * points_of(proposal) / found : 0;
        else if (proposal->source == SOURCE_TERRITORY || proposal->source == SOURCE_ENDGAME)
            proposal->weight = tuning->territory_weight * log1pf(points_of(proposal));
        else
            proposal->weight = proposal->value;
    }
    if (boldest)
        boldest->weight += MAX(tuning->finding_weight * log1pf(boldest->stake) - findings, 0);
}

static void add_up(ProposedMove *candidate, const GeneratorInput *input)
{
    weigh_proposals(candidate, input->tuning);
    if (candidate->proposal_count > 1)
        qsort(candidate->proposals, (size_t)candidate->proposal_count, sizeof(Proposal),
              by_move_then_weight);
    MoveBinding binding = BINDS_NOT;
    candidate->lift = candidate->read_lift = candidate->unsafe ? -input->tuning->unsafe_weight : 0;
    for (int i = 0; i < candidate->proposal_count; i++) {
        const Proposal *proposal = &candidate->proposals[i];
        const PatternWeight *pattern = proposal->pattern_weight;
        binding = MAX(binding, pattern ? pattern->binding : BINDS_NOT);
        candidate->lift += proposal->source == SOURCE_RANKING ? 0 : proposal->weight;
        candidate->read_lift +=
            (pattern ? pattern->reads : is_finding(proposal)) ? proposal->weight : 0;
    }
    candidate->priority =
        log1pf(input->ranking[candidate->move] / input->tuning->model_floor) + candidate->lift;
    candidate->standing = binding == BINDS_NEVER    ? STANDING_FORBIDDEN
                          : binding == BINDS_ALWAYS ? STANDING_REQUIRED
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
static void check_purpose(Proposal *proposal, const GeneratorInput *input)
{
    Board *board = input->board;
    const Goal *goal = &proposal->goal;
    if (board_at(board, goal->a) == EMPTY || (goal->b && board_at(board, goal->b) == EMPTY)) {
        proposal->check = CHECK_PASSED;
        return;
    }
    Color answerer = board->state.to_move;
    ProofTree tree = {0};
    Answer answer = quick_prove(input->analyst->reader, board, goal, answerer, (Budget){0}, &tree);
    proposal->check = answer.result == RESULT_FAILS   ? CHECK_FAILED
                      : answer.result == RESULT_WORKS ? CHECK_PASSED
                                                      : CHECK_UNDECIDED;
    proposal->line_length = MIN(answer.line_length, SHOWN_LINE);
    memcpy(proposal->line, answer.line, (size_t)proposal->line_length * sizeof(Point));
    if (input->known && proposal->check != CHECK_UNDECIDED)
        known_moves_add_tree(input->known, board, &tree,
                             proposal->check == CHECK_FAILED ? answerer : opponent(answerer));
    VECTOR_FREE(&tree.steps);
}

/* Several proposals often have one purpose. */
static bool copy_check(Proposal *proposal, const Proposal *earlier, const Board *board)
{
    const Goal *goal = &proposal->goal;
    for (; earlier < proposal; earlier++) {
        if (earlier->check && earlier->goal.kind == goal->kind && earlier->goal.b == goal->b &&
            block_at(board, earlier->goal.a) == block_at(board, goal->a)) {
            proposal->check = earlier->check;
            proposal->line_length = earlier->line_length;
            memcpy(proposal->line, earlier->line, sizeof proposal->line);
            return true;
        }
    }
    return false;
}

static bool check(ProposedMove *candidate, const GeneratorInput *input)
{
    Board *board = input->board;
    if (!board_force(board, board->state.to_move, candidate->move))
        return false;
    bool achieves = board->state.ko != NO_POINT;
    for (int i = 0; i < candidate->proposal_count; i++) {
        Proposal *proposal = &candidate->proposals[i];
        if (proposal->goal.a && wall_seconds() < input->reading_deadline &&
            !copy_check(proposal, candidate->proposals, board))
            check_purpose(proposal, input);
        achieves |= proposal->check == CHECK_PASSED;
    }
    Goal capture = {GOAL_CAPTURE, .a = candidate->move};
    candidate->unsafe =
        !achieves && wall_seconds() < input->reading_deadline &&
        block_liberties(board, candidate->move) <= MOST_LIBERTIES_AT_RISK &&
        quick_read(input->analyst->reader, board, &capture, board->state.to_move).result ==
            RESULT_WORKS;
    board_undo(board);
    candidate->checked = true;
    add_up(candidate, input);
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
        add_up(candidate, input);
    }
    VECTOR_SORT(candidates, best_first);
    return true;
}

bool coordinate(GeneratorInput *input, int checks, ProposedMoves *candidates)
{
    if (!gather(input, candidates))
        return false;
    bool fine = true;
    /* A check may sink a candidate, and lift an unchecked one into the best few. */
    size_t wanted = MIN((size_t)checks, candidates->count);
    for (size_t i = 0, made = 0; fine && i < wanted && made < MOST_CHECKS;) {
        if (candidates->items[i].checked || (i > 0 && wall_seconds() > input->reading_deadline)) {
            i++;
            continue;
        }
        fine = check(&candidates->items[i], input);
        VECTOR_SORT(candidates, best_first);
        made++;
    }
    return fine;
}

void candidates_priors(const ProposedMoves *candidates, const float policy[GRID_POINTS],
                       const Tuning *tuning, float priors[GRID_POINTS])
{
    float plain = 0, whole = 0;
    memset(priors, 0, GRID_POINTS * sizeof *priors);
    for (const ProposedMove *one = candidates->items; one < VECTOR_END(candidates); one++) {
        plain += policy[one->move];
        whole += priors[one->move] = lifted(policy[one->move], one->lift, tuning);
    }
    for (const ProposedMove *one = candidates->items; one < VECTOR_END(candidates); one++)
        priors[one->move] = tuning->model_share * policy[one->move] / plain +
                            (1 - tuning->model_share) * priors[one->move] / whole;
}
