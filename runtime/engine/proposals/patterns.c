/* The moves that the library's patterns and joseki ask for, or warn against. */
#include <math.h>

#include "runtime/board/blocks.h"
#include "runtime/db/weights.h"
#include "runtime/engine/policy.h"
#include "runtime/engine/proposals/generators.h"
#include "runtime/rank/scored_moves.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* A pattern is not asked about a move whose chance would be below this, with it and without. */
static const float LEAST_CHANCE = 0.004F;
/* A small-board pattern is asked only about a move to which the model gives this much. */
static const float LEAST_CORRECTED = 0.001F;
/* What a stake may add to a pattern's weight. */
static const float USUAL_STAKE_WEIGHT = 2;
/* Beside its stones, a group that lives or dies is worth about so many points. */
enum { ROOM_OF_A_GROUP = 3 };

/* The first of the pattern's purposes that reading can check. */
static Goal goal_of(const Match *match, const Board *board)
{
    static const struct {
        PurposeKind purpose;
        GoalKind goal;
        int stones;
    } CHECKS[] = {{PURPOSE_CAPTURES, GOAL_CAPTURE, 1}, {PURPOSE_SAVES, GOAL_SAVE, 1},
                  {PURPOSE_CONNECTS, GOAL_CONNECT, 2}, {PURPOSE_CUTS, GOAL_CUT, 2},
                  {PURPOSE_KILLS, GOAL_KILL, 1},       {PURPOSE_LIVES, GOAL_LIVE, 1}};
    for (size_t i = 0; i < list_count(match->table, match->pattern->purposes); i++) {
        Purpose purpose = pattern_purpose(match->table, match->pattern, i);
        PointSet named = {0};
        for (int j = 0; j < MOST_PURPOSE_LABELS && purpose.labels[j]; j++) {
            PointSet points = match_points(match, board->size, purpose.labels[j]);
            set_unite(&named, &points);
        }
        set_subtract(&named, &board->points[EMPTY]);
        Point first = set_next(&named, NO_POINT), second = first;
        while (second && block_at(board, second) == block_at(board, first))
            second = set_next(&named, second);
        for (size_t j = 0; first && j < COUNT_OF(CHECKS); j++) {
            Goal goal = {CHECKS[j].goal, first, .b = second};
            if (CHECKS[j].purpose == purpose.kind && CHECKS[j].stones == (second ? 2 : 1) &&
                goal_side(&goal, board) == board->state.to_move)
                return goal;
        }
    }
    return (Goal){0};
}

/* Half the difference that the move makes, as its author says or by the stones concerned. */
static float stake_of(const Pattern *pattern, const Goal *goal, const Board *board)
{
    if (pattern->points)
        return (float)pattern->points / 2;
    if (!goal->a)
        return 0;
    if (goal_is_link(goal))
        return (float)MIN(block_size(board, goal->a), block_size(board, goal->b));
    PointSet stones = goal_stones(goal, board);
    return (float)(set_count(&stones) + (goal_concerns_life(goal) ? ROOM_OF_A_GROUP : 0));
}

static const PatternWeight *weight_of(const GeneratorInput *input, const Match *match)
{
    uint32_t number = pattern_priors_find(input->weights, match->table, match->pattern);
    return number == NO_WEIGHT ? NULL : &input->weights->pattern_weights.items[number];
}

static bool is_worth_asking(const void *context, const Match *match)
{
    const GeneratorInput *input = context;
    const PatternWeight *weight = weight_of(input, match);
    if (!weight || !set_has(&input->legal, match->at) ||
        (weight->reads && input->depth < STUDY_TESUJI))
        return false;
    if (input->names || weight->binding)
        return true;
    float most = MAX(weight->weight, 0) + (weight->reads ? USUAL_STAKE_WEIGHT : 0);
    return (weight->weight != 0 || weight->reads) &&
           lifted(input->ranking[match->at], most, input->tuning) >= LEAST_CHANCE;
}

static void note_follow_up(const GeneratorInput *input, const Match *match)
{
    Move line[SHOWN_LINE] = {{match->placement.color, match->at}};
    int count = 1 + match_follow_up(match, input->board->size, line + 1, SHOWN_LINE - 1);
    if (count > 1)
        known_moves_add_line(input->known, input->board, line, count);
}

static void propose_match(GeneratorInput *input, const Match *match)
{
    const Pattern *pattern = match->pattern;
    const PatternWeight *weight = weight_of(input, match);
    Proposal proposal = {match->at,        SOURCE_PATTERN,  weight->prior,
                         .uncertainty = 1, .match = *match, .pattern_weight = weight};
    /* A pattern that only names a move is found to add nothing, and its purpose is not its own. */
    if (pattern->kind == KIND_PLAY &&
        (weight->weight > 0 || weight->reads || !weight->is_learned)) {
        proposal.goal = goal_of(match, input->board);
        proposal.stake = stake_of(pattern, &proposal.goal, input->board);
    }
    if (pattern->kind == KIND_PLAY && input->known)
        note_follow_up(input, match);
    /* An author's `always` may fill an eye. */
    if (weight->binding == BINDS_ALWAYS)
        set_add(&input->playable, match->at);
    propose(input, proposal, "%s", "");
}

void propose_patterns(GeneratorInput *input)
{
    Matches matches = {0};
    MatchFilter filter = {input->board->state.to_move, .keep = is_worth_asking, .context = input};
    if (finder_find(input->analyst->finder, input->board, &filter, &matches)) {
        matches_collapse(&matches, input->board->size);
        for (size_t i = 0; i < matches.count; i++)
            propose_match(input, &matches.items[i]);
    } else {
        input->out_of_memory = true;
    }
    VECTOR_FREE(&matches);
}

void propose_small_board_moves(GeneratorInput *input)
{
    PointSet likely = {0};
    FOR_EACH_IN_SET (point, &input->playable)
        if (input->ranking[point] >= LEAST_CORRECTED)
            set_add(&likely, point);
    input->out_of_memory |= !small_board_find(input->small_board, input->board, &likely);
    const Matches *matches = &input->small_board->matches;
    for (const Match *match = matches->items; match < VECTOR_END(matches); match++)
        propose(input,
                (Proposal){match->at, SOURCE_PATTERN, pattern_own_weight(match->pattern),
                           .uncertainty = 1, .match = *match},
                "%s", "");
}

/* The model knows the standard joseki, so their learned weights are small. A line that an author
 * calls sound may be news to it, and is made at least worth a look. */
static float joseki_weight(const GeneratorInput *input, const JosekiLookup *lookup,
                           const JosekiMove *known)
{
    uint32_t numbers[MOST_JOSEKI_WEIGHTS];
    float weight = 0;
    for (int i = pattern_priors_of_joseki(input->weights, lookup, known, numbers); i-- > 0;)
        weight += input->weights->pattern_weights.items[numbers[i]].weight;
    bool is_only_counted = known->edge->count && !(known->edge->flags & JOSEKI_JUDGED);
    if (known->kind != JOSEKI_SOUND || is_only_counted || board_is_small(input->board->size) ||
        !lookup->matches.items[known->match].stones)
        return weight;
    const Tuning *tuning = input->tuning;
    return fmaxf(weight, logf(tuning->joseki_chance /
                              (input->ranking[known->move.point] + tuning->model_floor)));
}

void propose_joseki(GeneratorInput *input)
{
    JosekiLookup lookup = {0};
    PointSet proposed = {0}; /* on a small board several corners know one move */
    Board *board = input->board;
    input->out_of_memory |=
        !joseki_lookup(&lookup, &input->weights->book, board, &input->analyst->predicates);
    for (size_t i = 0; i < lookup.moves.count; i++) {
        const JosekiMove *known = &lookup.moves.items[i];
        if (known->move.color != board->state.to_move || known->spoiler ||
            set_has(&proposed, known->move.point))
            continue;
        set_add(&proposed, known->move.point);
        propose(input,
                (Proposal){known->move.point, SOURCE_JOSEKI, joseki_weight(input, &lookup, known),
                           .uncertainty = 1},
                "the book's move in the %s (%s)", corner_name(known->corner),
                joseki_kind_name(known->kind));
    }
    joseki_lookup_free(&lookup);
}
