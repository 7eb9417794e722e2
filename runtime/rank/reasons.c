/* Why a move has its rank, in words. */
#include <math.h>
#include <stdio.h>

#include "runtime/rank/ranker_state.h"

#define SAY(reason, ...) snprintf((reason)->text, sizeof(reason)->text, __VA_ARGS__)

static const char *distance_words(int distance)
{
    static const char *const words[] = {[2] = "in contact with",
                                        [3] = "diagonal to",
                                        [4] = "a one-point jump from",
                                        [5] = "a knight's move from"};
    return distance == 0                     ? "on the point of"
           : distance < (int)COUNT_OF(words) ? words[distance]
           : distance < 10                   ? "near"
                                             : "far from";
}

static void describe_ladders(RankReason *reason, int ladders)
{
    SAY(reason, "%s",
        ladders & LADDER_ATARI    ? "starts a ladder that works"
        : ladders & LADDER_CAUGHT ? "is caught in a ladder"
                                  : "defends against a ladder");
}

static void describe_feature(RankReason *reason, FeatureFamily family, int cell)
{
    static const char *const stones[BLOCK_SIZES] = {"1 stone", "2 stones", "3 to 5 stones",
                                                    "6 stones or more"};
    static const char *const moves[] = {"last", "second last", "third last", "fourth last"};
    int row = (cell - 1) / FAMILIES[family].columns;
    int column = (cell - 1) % FAMILIES[family].columns;
    if (family >= FAMILY_LAST_MOVE && family <= FAMILY_FOURTH_LAST)
        SAY(reason, "%s the %s move", distance_words(column), moves[family - FAMILY_LAST_MOVE]);
    else if (family == FAMILY_PLACE)
        SAY(reason, "a %d-%d point", row % LINES + 1, column + 1);
    else if (family == FAMILY_LINE)
        SAY(reason, "line %d%s at this stage", column + 1,
            column + 1 < LOW_LINES ? "" : " or higher");
    else if (family == FAMILY_OPPONENTS_SHAPE)
        SAY(reason, "the opponent's shape there");
    else if (family == FAMILY_LIBERTIES)
        SAY(reason, "the liberties of the blocks that it touches");
    else if (family == FAMILY_CAPTURE)
        SAY(reason, "captures %s", stones[row]);
    else if (family == FAMILY_ESCAPE)
        SAY(reason, "extends %s from atari", stones[row]);
    else if (family == FAMILY_SELF_ATARI)
        SAY(reason, "self-atari of %s", stones[row]);
    else if (family == FAMILY_ATARI)
        SAY(reason, "atari on %s", stones[row]);
    else
        describe_ladders(reason, cell);
}

static bool add_features(const Ranker *ranker, int index, RankReasons *reasons)
{
    for (int family = 0; family < FAMILY_COUNT; family++) {
        int cell = ranker->scored.features[index].cells[family];
        RankReason reason = {REASON_FEATURE, FAMILIES[family].name,
                             .weight = ranker->model->features.cells[family][cell]};
        if (reason.weight == 0)
            continue;
        describe_feature(&reason, (FeatureFamily)family, cell);
        if (!VECTOR_PUSH(reasons, reason))
            return false;
    }
    return true;
}

/* Only here are the mined patterns' own tables needed, for a name and a count. */
static bool add_shape(const Ranker *ranker, Point point, RankReasons *reasons)
{
    ShapeNode node = ranker->model->shapes.nodes[tracked_node(ranker->scored.input.own, point)];
    if (!node.pattern)
        return true;
    RankReason reason = {REASON_SHAPE, MINED_SEGMENT, "a mined shape", node.weight};
    const PatternTable *table =
        library_first_table(ranker->model->pattern_priors.library, MINED_SEGMENT);
    if (table && node.pattern <= table->pattern_count) {
        const Pattern *pattern = &table->patterns[node.pattern - 1];
        reason.name = table_text(table, pattern->name);
        SAY(&reason, "a mined shape, played %u time%s", pattern->played, plural(pattern->played));
    }
    return VECTOR_PUSH(reasons, reason);
}

static bool is_favourite(const ScoredMoves *scored, Point point)
{
    for (int i = 0; i < scored->favourite_count; i++)
        if (scored->favourites[i] == point)
            return true;
    return false;
}

/* Patterns that added nothing are named too. */
static bool add_pattern_weights(const Ranker *ranker, Point point, RankReasons *reasons)
{
    const ScoringInput *input = &ranker->scored.input;
    const FiredWeights *list =
        prior_scan(ranker->scanner, &(PriorQuery){input->board, input->color, &point, 1, true});
    if (!list)
        return false;
    bool was_asked = is_favourite(&ranker->scored, point);
    MoveBinding strongest = BINDS_NOT;
    size_t binder = 0;
    FOR_EACH_FIRED(fired, list, point)
    {
        const PatternWeight *pattern_weight =
            &ranker->model->pattern_priors.pattern_weights.items[fired->pattern_weight];
        if (pattern_weight->binding > strongest) {
            strongest = pattern_weight->binding;
            binder = reasons->count;
        }
        RankReason reason = {
            pattern_weight->is_joseki ? REASON_JOSEKI : REASON_PATTERN, pattern_weight->name,
            .weight =
                was_asked || is_asked_everywhere(pattern_weight) ? pattern_weight->weight : 0};
        if (pattern_weight->binding)
            SAY(&reason, "%s", pattern_weight->binding == BINDS_ALWAYS ? "always" : "never");
        if (!VECTOR_PUSH(reasons, reason))
            return false;
    }
    if (strongest)
        reasons->items[binder].weight += BINDING_WEIGHTS[strongest];
    return true;
}

static bool add_second_look(const Ranker *ranker, int index, RankReasons *reasons)
{
    int place = ranker->scored.shortlisted - 1;
    while (place >= 0 && ranker->scored.shortlist[place] != index)
        place--;
    return !ranker->model->networks || place < 0 ||
           VECTOR_PUSH(reasons, (RankReason){REASON_SURROUNDINGS, "surroundings",
                                             "the stones and recent moves around it",
                                             ranker->network_scores[place]});
}

static int weightiest_first(const void *left, const void *right)
{
    const RankReason *a = left;
    const RankReason *b = right;
    int order = COMPARE(fabsf(b->weight), fabsf(a->weight));
    return order ? order : strcmp(a->name, b->name);
}

bool ranker_explain(Ranker *ranker, int index, RankReasons *reasons)
{
    Point point = ranker->scored.points[index];
    reasons->count = 0;
    bool ok = (!ranker->scanner || add_pattern_weights(ranker, point, reasons)) &&
              add_shape(ranker, point, reasons) && add_features(ranker, index, reasons) &&
              add_second_look(ranker, index, reasons);
    VECTOR_SORT(reasons, weightiest_first);
    return ok;
}
