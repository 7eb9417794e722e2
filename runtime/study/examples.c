#include "runtime/study/examples.h"

#include <string.h>

/* What must be so after the move, or for a fact as it stands. The opponent moves first in each. */
static const struct {
    WordId word;
    int wanted;
} CLAIMS[PURPOSE_COUNT] = {
    [PURPOSE_CAPTURES] = {WORD_DOOMED, 1},     [PURPOSE_SAVES] = {WORD_CAPTURE, 0},
    [PURPOSE_CONNECTS] = {WORD_CONNECTED, 1},  [PURPOSE_CUTS] = {WORD_SEPARATED, 1},
    [PURPOSE_KILLS] = {WORD_DEAD, 1},          [PURPOSE_LIVES] = {WORD_ALIVE, 1},
    [PURPOSE_CONNECTED] = {WORD_CONNECTED, 1}, [PURPOSE_ALIVE] = {WORD_ALIVE, 1},
    [PURPOSE_DEAD] = {WORD_DEAD, 1},           [PURPOSE_SEKI] = {WORD_SEKI, 1},
};

static WordArgument argument_of(PointSet points)
{
    return (WordArgument){
        .points = points, .point = set_next(&points, NO_POINT), .count = set_count(&points)};
}

/* A word of two arguments gets the first label, or the first point of a lone one, and the rest. */
static bool claim_arguments(const Match *match, BoardSize size, Purpose claim, const Word *word,
                            WordArgument arguments[2])
{
    PointSet all = {0};
    for (int i = 0; i < MOST_PURPOSE_LABELS && claim.labels[i]; i++) {
        PointSet points = match_points(match, size, claim.labels[i]);
        set_unite(&all, &points);
    }
    arguments[0] = argument_of(all);
    if (strlen(word->arguments) == 1 || arguments[0].count == 0)
        return arguments[0].count > 0;
    PointSet first = {0};
    if (claim.labels[1])
        first = match_points(match, size, claim.labels[0]);
    else
        set_add(&first, arguments[0].point);
    set_subtract(&all, &first);
    arguments[0] = argument_of(first);
    arguments[1] = argument_of(all);
    return arguments[0].count && arguments[1].count;
}

static ExampleOutcome check_claim(ExampleResult *result, Purpose claim, bool deep,
                                  const Predicates *predicates)
{
    const Match *match = &result->diagnosis.nearest;
    Board *board = result->position.board;
    WordId word = CLAIMS[claim.kind].word;
    WordArgument arguments[2];
    if (!word || !claim_arguments(match, board->size, claim, word_by_id(word), arguments))
        return EXAMPLE_PASSED;
    bool moved = match->pattern->kind == KIND_PLAY;
    result->claim = claim;
    result->line.count = 0;
    if (moved)
        traced_line_add(&result->line, (Move){match->placement.color, match->at});
    PointSet unused = {0};
    WordCall call = {word,      board,   match->placement.color, moved,
                     arguments, &unused, .line = &result->line,  .deep = deep};
    Predicate *answer = predicates->words[word].answer;
    WordValue value = answer ? answer(predicates->words[word].context, &call) : WORD_UNKNOWN;
    /* A claim is not doubted on a brief reading alone. */
    if (answer && !deep && !(value.known && value.number == CLAIMS[claim.kind].wanted)) {
        call.deep = true;
        result->line.count = moved;
        value = answer(predicates->words[word].context, &call);
    }
    if (!value.known)
        return EXAMPLE_UNCONFIRMED;
    result->claims_confirmed += value.number == CLAIMS[claim.kind].wanted;
    return value.number == CLAIMS[claim.kind].wanted ? EXAMPLE_PASSED : EXAMPLE_REFUTED;
}

ExampleOutcome example_check_claims(ExampleResult *result, bool deep, const Predicates *predicates)
{
    const Match *match = &result->diagnosis.nearest;
    Board *board = result->position.board;
    if (match->pattern->kind == KIND_AVOID)
        return EXAMPLE_PASSED;
    bool moves = match->pattern->kind == KIND_PLAY;
    if (moves && board_play(board, match->placement.color, match->at) != MOVE_LEGAL)
        return EXAMPLE_ILLEGAL;
    ExampleOutcome outcome = EXAMPLE_PASSED;
    size_t count = list_count(match->table, match->pattern->purposes);
    for (size_t i = 0; i < count && outcome == EXAMPLE_PASSED; i++)
        outcome =
            check_claim(result, pattern_purpose(match->table, match->pattern, i), deep, predicates);
    if (moves)
        board_undo(board);
    return outcome;
}

bool example_try(const PatternTable *table, const Pattern *pattern, const char *text,
                 bool is_counterexample, const Predicates *predicates, ExampleResult *result,
                 Error *error)
{
    memset(result, 0, sizeof *result);
    Position *position = &result->position;
    if (!position_parse(position, text, table_text(table, pattern->name), LAST_MOVE, NULL, error))
        return false;
    result->point = markup_find(&position->markup, "*");
    DiagnosisQuery question = {table, pattern, result->point, position->board->state.to_move};
    diagnose(question, position->board, predicates, &result->diagnosis);
    bool fires = result->diagnosis.verdict >= VERDICT_DISABLED;
    if (is_counterexample)
        result->outcome = fires ? EXAMPLE_FIRES : EXAMPLE_PASSED;
    else
        result->outcome = fires ? example_check_claims(result, false, predicates) : EXAMPLE_SILENT;
    return true;
}

bool example_run(const PatternTable *table, const Pattern *pattern, const Example *example,
                 const Predicates *predicates, ExampleResult *result, Error *error)
{
    return example_try(table, pattern, table_text(table, example->text), example->is_counterexample,
                       predicates, result, error);
}

void example_result_free(ExampleResult *result)
{
    diagnosis_free(&result->diagnosis);
    position_free(&result->position);
}

const char *example_outcome_name(ExampleOutcome outcome)
{
    static const char *const names[] = {
        [EXAMPLE_PASSED] = "passed",         [EXAMPLE_SILENT] = "does-not-fire",
        [EXAMPLE_FIRES] = "fires",           [EXAMPLE_ILLEGAL] = "illegal-move",
        [EXAMPLE_REFUTED] = "claim-refuted", [EXAMPLE_UNCONFIRMED] = "claim-unconfirmed",
    };
    return names[outcome];
}
