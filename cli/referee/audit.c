#include "cli/referee/audit.h"

#include "compiler/edit/cropping.h"
#include "runtime/engine/analyst.h"
#include "runtime/study/examples.h"

/* Ownership nearer to 0 than this says nothing of a stone's fate. */
static const float CLEAR_OWNERSHIP = 0.25F;
/* A smaller loss is within the referee's own error. */
static const double NOTABLE_LOSS = 2;

/* The least and the most that the mover owns of the claim's points. False if it names none. */
static bool ownership_range(const Match *match, Purpose claim, BoardSize size,
                            const RefereeOpinion *opinion, float *least, float *most)
{
    *least = 1;
    *most = -1;
    for (int i = 0; i < MOST_PURPOSE_LABELS && claim.labels[i]; i++) {
        PointSet points = match_points(match, size, claim.labels[i]);
        FOR_EACH_IN_SET (point, &points) {
            float own = opinion->ownership[point] * (match->placement.color == BLACK ? 1.F : -1.F);
            *least = MIN(*least, own);
            *most = MAX(*most, own);
        }
    }
    return *least <= *most;
}

static ClaimState state_of_ownership(float own)
{
    return own >= CLEAR_OWNERSHIP   ? CLAIM_HOLDS
           : own > -CLEAR_OWNERSHIP ? CLAIM_UNSURE
                                    : CLAIM_FAILS;
}

/* An attacker needs one of the stones, an owner all of them, and connected stones share a fate. */
static ClaimState claim_by_ownership(const Match *match, Purpose claim, BoardSize size,
                                     const RefereeOpinion *opinion)
{
    float least, most;
    if (!ownership_range(match, claim, size, opinion, &least, &most))
        return CLAIM_NONE;
    switch (claim.kind) {
    case PURPOSE_CAPTURES:
    case PURPOSE_KILLS:
        return state_of_ownership(most);
    case PURPOSE_SAVES:
    case PURPOSE_LIVES:
        return state_of_ownership(least);
    case PURPOSE_CONNECTS:
        return most < CLEAR_OWNERSHIP ? CLAIM_UNSURE : state_of_ownership(least);
    default:
        return CLAIM_NONE;
    }
}

static bool judge_by_referee(Referee *referee, const Position *position, Finding *finding,
                             Error *error)
{
    const Match *match = &finding->occasion->match;
    RefereeQuestion question = referee_question(position->board, &position->info);
    question.then = finding->occasion->place.move;
    question.wants_ownership = true;
    RefereeLoss loss;
    if (!referee_loss(referee, &question, &loss, error))
        return false;
    finding->loss = loss.points;
    finding->better = loss.best.line[0];
    size_t count =
        match->pattern->kind == KIND_AVOID ? 0 : list_count(match->table, match->pattern->purposes);
    for (size_t i = 0; i < count; i++) {
        Purpose claim = pattern_purpose(match->table, match->pattern, i);
        ClaimState state = claim_by_ownership(match, claim, position->board->size, &loss.after);
        if (state > finding->state) {
            finding->state = state;
            finding->claim = (PurposeKind)claim.kind;
        }
    }
    return true;
}

static void judge_by_reader(const Analyst *analyst, const Position *position, Finding *finding)
{
    ExampleResult result = {.position = *position, .diagnosis.nearest = finding->occasion->match};
    ExampleOutcome outcome = example_check_claims(&result, true, &analyst->predicates);
    finding->claim = (PurposeKind)result.claim.kind;
    finding->state = outcome == EXAMPLE_REFUTED       ? CLAIM_FAILS
                     : outcome == EXAMPLE_UNCONFIRMED ? CLAIM_UNSURE
                     : result.claims_confirmed        ? CLAIM_HOLDS
                                                      : CLAIM_NONE;
}

static bool set_up(Position *position, const KeptOccasion *occasion, Error *error)
{
    return position_parse(position, occasion->sgf, occasion->place.game,
                          occasion->place.move_number, NULL, error);
}

static bool judge_occasion(const Audit *audit, const Analyst *analyst, PatternAudit *pattern,
                           const KeptOccasion *occasion, Error *error)
{
    Position position;
    if (!set_up(&position, occasion, error))
        return false;
    Finding finding = {.occasion = occasion};
    Move move = occasion->place.move;
    bool legal = board_check(position.board, move.color, move.point) == MOVE_LEGAL;
    bool judged = legal;
    if (legal && audit->referee)
        judged = judge_by_referee(audit->referee, &position, &finding, error);
    else if (legal)
        judge_by_reader(analyst, &position, &finding);
    position_free(&position);
    if (judged)
        return VECTOR_PUSH(&pattern->findings, finding) || FAIL_MEMORY(error);
    if (!legal)
        return true;
    error_format(error, "%s --move %d: %s", occasion->place.game, occasion->place.move_number,
                 error->message);
    if (referee_is_lost(audit->referee))
        return false;
    warnings_add(audit->usage->walk.warnings, "%s", error->message);
    return true;
}

/* How far the occasion speaks against its pattern. A bad move is refuted by losing nothing. */
static double harm(const Finding *finding)
{
    return finding->occasion->match.pattern->kind == KIND_AVOID ? -finding->loss : finding->loss;
}

static bool speaks_against(const Audit *audit, const Finding *finding)
{
    bool avoided = finding->occasion->match.pattern->kind == KIND_AVOID;
    if (!audit->referee)
        return avoided ? finding->occasion->taken : finding->state == CLAIM_FAILS;
    return finding->state == CLAIM_FAILS || avoided != (finding->loss >= NOTABLE_LOSS);
}

static int smallest_loss_first(const void *left, const void *right)
{
    return COMPARE(((const Finding *)left)->loss, ((const Finding *)right)->loss);
}

/* A failed claim, then the points, then that the professional did not agree. */
static int worst_first(const void *left, const void *right)
{
    const Finding *a = left;
    const Finding *b = right;
    int avoided = a->occasion->match.pattern->kind == KIND_AVOID ? -1 : 1;
    int order = COMPARE(b->state == CLAIM_FAILS, a->state == CLAIM_FAILS);
    order = order ? order : COMPARE(harm(b), harm(a));
    order = order ? order : avoided * COMPARE(a->occasion->taken, b->occasion->taken);
    return order ? order : COMPARE(a->occasion, b->occasion);
}

static bool write_counterexample(const Analyst *analyst, Finding *finding, Error *error)
{
    Position position;
    if (!set_up(&position, finding->occasion, error))
        return false;
    const Match *match = &finding->occasion->match;
    Diagnosis diagnosis;
    diagnose((DiagnosisQuery){match->table, match->pattern, match->at, match->placement.color},
             position.board, &analyst->predicates, &diagnosis);
    Cutting cutting = crop_example(position.board, &diagnosis, true, &analyst->predicates);
    /* The diagram and the condition saw nothing wrong, so the cause lies a little farther out. */
    enum { LEAST_RADIUS = 4 };
    PointSet around = square_around(position.board->size, match->at, LEAST_RADIUS);
    if (!set_is_empty(&cutting.shown))
        set_unite(&cutting.shown, &around);
    cut_example(position.board, &cutting, true, &finding->counterexample);
    diagnosis_free(&diagnosis);
    position_free(&position);
    return !finding->counterexample.failed || FAIL_MEMORY(error);
}

static bool sum_up(const Audit *audit, const Analyst *analyst, PatternAudit *pattern, Error *error)
{
    size_t count = pattern->findings.count;
    Finding *findings = pattern->findings.items;
    if (count == 0)
        return true;
    VECTOR_SORT(&pattern->findings, smallest_loss_first);
    pattern->median_loss = (findings[(count - 1) / 2].loss + findings[count / 2].loss) / 2;
    VECTOR_SORT(&pattern->findings, worst_first);
    for (size_t i = 0; i < count; i++) {
        pattern->states[findings[i].state]++;
        pattern->mean_loss += findings[i].loss / (double)count;
    }
    while (pattern->worst < MIN(count, (size_t)audit->usage->samples) &&
           speaks_against(audit, &findings[pattern->worst]))
        if (!write_counterexample(analyst, &findings[pattern->worst++], error))
            return false;
    return true;
}

bool audit_run(Audit *audit, Error *error)
{
    const UsageCount *usage = audit->usage;
    size_t total = 0, done = 0;
    for (size_t i = 0; i < usage->patterns.count; i++)
        total += usage->patterns.items[i].kept.count;
    Analyst *analyst = analyst_new(usage->library, &usage->options, 0, error);
    bool ok =
        analyst && ((audit->patterns = calloc(usage->patterns.count + 1, sizeof(PatternAudit))) ||
                    FAIL_MEMORY(error));
    for (size_t i = 0; ok && i < usage->patterns.count; i++) {
        PatternAudit *pattern = &audit->patterns[i];
        pattern->usage = &usage->patterns.items[i];
        for (size_t k = 0; ok && k < pattern->usage->kept.count; k++) {
            ok = judge_occasion(audit, analyst, pattern, &pattern->usage->kept.items[k], error);
            progress_report(usage->walk.progress, "judging", ++done, total);
        }
        ok = ok && sum_up(audit, analyst, pattern, error);
    }
    analyst_free(analyst);
    return ok;
}

void audit_free(Audit *audit)
{
    for (size_t i = 0; audit->patterns && i < audit->usage->patterns.count; i++) {
        PatternAudit *pattern = &audit->patterns[i];
        for (size_t k = 0; k < pattern->findings.count; k++)
            buffer_free(&pattern->findings.items[k].counterexample);
        VECTOR_FREE(&pattern->findings);
    }
    free(audit->patterns);
    audit->patterns = NULL;
}
