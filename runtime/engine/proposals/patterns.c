/* The moves that the library's patterns and joseki ask for, or warn against. */
#include <math.h>

#include "runtime/engine/proposals/generators.h"
#include "runtime/joseki/lookup.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* An author's value as points: half of it at first, and from about 70 on more than anything that
 * the engine thinks of by itself. */
static float authors_points(int value)
{
    return (float)value / 2 + 200 * powf((float)value / 100, 6);
}

/* In a library with learned weights, the value of a pattern that they allow for only breaks near
 * ties. A tesuji that needs reading has no weight, and its value does not say how much is at stake,
 * so it counts as one idea among the engine's own. From EMPHATIC_VALUE on, both count in full. */
static const float WEIGHED_SHARE = 0.03F, TESUJI_SHARE = 0.08F;
enum { EMPHATIC_VALUE = 95 };

static float share_of(const GeneratorInput *input, const Match *match)
{
    if (input->learned->count == 0 || match->pattern->value >= EMPHATIC_VALUE)
        return 1;
    if (weights_find(input->learned, match_name(match)).items)
        return WEIGHED_SHARE;
    return match->pattern->layer > LAYER_BOARD ? TESUJI_SHARE : 1;
}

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

static void propose_match(GeneratorInput *input, const Match *match)
{
    const Pattern *pattern = match->pattern;
    if (pattern->kind == KIND_FACT || !match->at)
        return;
    float share = share_of(input, match);
    float points = authors_points(MAX(pattern->value, pattern->urgency));
    Proposal proposal = {match->at,        SOURCE_PATTERN,          share * points,
                         .uncertainty = 1, .overrules = share == 1, .match = *match};
    if (pattern->kind == KIND_AVOID)
        proposal.value = -proposal.value;
    else
        proposal.goal = goal_of(match, input->board);
    /* An author's `always` may fill an eye. */
    if (pattern->kind == KIND_PLAY && (pattern->flags & PATTERN_BINDING) &&
        set_has(&input->legal, match->at))
        set_add(&input->playable, match->at);
    propose(input, proposal, "%s", "");
}

void propose_patterns(GeneratorInput *input)
{
    Matches matches = {0};
    MatchFilter filter = {.color = input->board->state.to_move};
    if (finder_find(input->analyst->finder, input->board, &filter, &matches)) {
        matches_collapse(&matches, input->board->size);
        for (size_t i = 0; i < matches.count; i++)
            propose_match(input, &matches.items[i]);
    } else {
        input->out_of_memory = true;
    }
    VECTOR_FREE(&matches);
}

/* A joseki is the more urgent the further it has gone. A move that was only counted, and
 * seldom, is trusted less. */
void propose_joseki(GeneratorInput *input)
{
    enum { FIRST_VALUE = 2, MOST_VALUE = 10, COMMON_GAMES = 300 };
    JosekiLookup lookup = {0};
    PointSet proposed = {0}; /* on a small board several corners know one move */
    Board *board = input->board;
    input->out_of_memory |=
        !joseki_lookup(&lookup, input->book, board, &input->analyst->predicates);
    for (size_t i = 0; i < lookup.moves.count; i++) {
        const JosekiMove *known = &lookup.moves.items[i];
        if (known->move.color != board->state.to_move || known->spoiler ||
            set_has(&proposed, known->move.point))
            continue;
        set_add(&proposed, known->move.point);
        int value = MIN(FIRST_VALUE + lookup.matches.items[known->match].stones, MOST_VALUE);
        uint32_t games = known->edge->count;
        float trust = games && !(known->edge->flags & JOSEKI_JUDGED)
                          ? (float)games / (float)(games + COMMON_GAMES)
                          : 1;
        bool good = joseki_kind_is_good(known->kind);
        propose(input,
                (Proposal){known->move.point, SOURCE_JOSEKI, trust * (float)(good ? value : -value),
                           .uncertainty = 1},
                "the book's move in the %s (%s)", corner_name(known->corner),
                joseki_kind_name(known->kind));
    }
    joseki_lookup_free(&lookup);
}
