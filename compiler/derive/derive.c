#include "compiler/derive/derive.h"

#include "compiler/derive/generalise.h"

/* A region, and what is asked of it. The claims of one task share their moves. */
typedef struct {
    RegionPicture region;
    unsigned claims;
} DeriveTask;

typedef struct {
    const DeriveOptions *options;
    DeriveReport *report;
    Error *error;
    bool of_spaces;
    VECTOR(DeriveTask) tasks;
    RuleList rules;
    const char *stage;
    size_t task;
    size_t first_rule; /* that may bear on this task */
} Derivation;

/* A claim comes after any that implies it. */
static const Claim CLAIM_ORDER[CLAIM_COUNT] = {CLAIM_LIFE,    CLAIM_EYE,     CLAIM_NO_EYE,
                                               CLAIM_ONE_EYE, CLAIM_CONNECT, CLAIM_CAPTURE};
static const unsigned DEFENCE = 1U << CLAIM_EYE | 1U << CLAIM_LIFE;
static const unsigned ATTACK = 1U << CLAIM_NO_EYE | 1U << CLAIM_ONE_EYE;

static size_t memory_needed(const DeriveOptions *options)
{
    int points = 0;
    for (size_t i = 0; i < options->size_count; i++)
        points = MAX(points, options->sizes[i].width * options->sizes[i].height);
    /* In a rectangle, at least one point is taken by a stone that stays. */
    points = options->spaces.points ? MIN(points, options->spaces.points) : points - 1;
    size_t fillings = 1;
    for (int i = 0; i < points; i++)
        fillings *= 3;
    return retrograde_memory(fillings, points) + fillings * (COVER_BYTES + GENERALISING_BYTES);
}

static bool check_limits(const DeriveOptions *options, Error *error)
{
    for (size_t i = 0; i < options->size_count; i++) {
        BoardSize size = options->sizes[i];
        if (MIN(size.width, size.height) < 1 || MAX(size.width, size.height) > LONGEST_REGION ||
            size.width * size.height > LARGEST_REGION)
            return FAIL(error,
                        "a region of %dx%d cannot be enumerated: the limit is %d points, and %d "
                        "in a row",
                        size.width, size.height, LARGEST_REGION, LONGEST_REGION);
    }
    if (options->spaces.points > LARGEST_SPACE)
        return FAIL(error, "eye spaces of %d points cannot be enumerated: the limit is %d",
                    options->spaces.points, LARGEST_SPACE);
    size_t needed = memory_needed(options);
    return needed <= options->memory ||
           FAIL(error, "so large a region needs %zu MB of memory, and the limit is %zu MB",
                (needed >> 20) + 1, options->memory >> 20);
}

static bool add_tasks(Derivation *derivation, Drawings *regions, unsigned claims)
{
    bool ok = true;
    for (size_t i = 0; ok && i < regions->count; i++) {
        DeriveTask defence = {regions->items[i], claims & ~ATTACK};
        ok = !defence.claims || VECTOR_PUSH(&derivation->tasks, defence);
        if (ok && claims & ATTACK)
            ok = VECTOR_PUSH(&derivation->tasks,
                             (DeriveTask){space_from_outside(&regions->items[i]), claims & ATTACK});
    }
    regions->count = 0;
    return ok;
}

/* What holds in the centre holds anywhere, so it comes first, and need not be said again. */
static bool list_rectangle_tasks(Derivation *derivation, Drawings *regions)
{
    static const Claim KINDS[] = {CLAIM_EYE, CLAIM_CONNECT, CLAIM_CAPTURE};
    const DeriveOptions *options = derivation->options;
    bool ok = true;
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        unsigned claims = options->claims & (kind ? 1U << KINDS[kind] : DEFENCE);
        for (Setting setting = IN_CENTRE; claims && setting < SETTING_COUNT; setting++)
            for (size_t i = 0; ok && i < options->size_count && options->settings >> setting & 1;
                 i++)
                ok = list_rectangles(options->sizes[i], setting, KINDS[kind], regions) &&
                     add_tasks(derivation, regions, claims);
    }
    return ok;
}

/* Each space is drawn once, in the corner if it can be. */
static bool list_space_tasks(Derivation *derivation, Drawings *regions)
{
    const DeriveOptions *options = derivation->options;
    Map seen = {0};
    bool ok = true;
    for (Setting setting = SETTING_COUNT; setting--;)
        for (size_t i = 0; ok && i < options->size_count && options->settings >> setting & 1; i++)
            ok = list_spaces(options->sizes[i], setting, options->spaces, &seen, regions);
    map_free(&seen);
    return ok && add_tasks(derivation, regions, options->claims & (DEFENCE | ATTACK));
}

static bool goes_on(void *context, const char *stage, size_t done, size_t total)
{
    (void)stage, (void)done, (void)total;
    const Derivation *derivation = context;
    return progress_report(derivation->options->progress, derivation->stage, derivation->task,
                           derivation->tasks.count) ||
           FAIL(derivation->error, "stopped");
}

static bool may_go_on(Derivation *derivation)
{
    size_t used = memory_needed(derivation->options) + derivation->rules.capacity * sizeof(Rule) +
                  derivation->tasks.capacity * sizeof(DeriveTask);
    if (used > derivation->options->memory)
        return FAIL(derivation->error, "%zu rules have outgrown the memory limit of %zu MB",
                    derivation->rules.count, derivation->options->memory >> 20);
    return goes_on(derivation, NULL, 0, 0);
}

/* The reader adds up a space's worth itself, so there a stronger claim subsumes a weaker. */
static bool bears_on(const Derivation *derivation, const Rule *rule, Claim claim, int layer)
{
    bool implies = (rule->claim == CLAIM_LIFE && claim == CLAIM_EYE) ||
                   (rule->claim == CLAIM_NO_EYE && claim == CLAIM_ONE_EYE);
    return !rule->dropped && rule->layer <= layer &&
           (rule->claim == claim || (implies && derivation->of_spaces));
}

/* Finds the rules of one claim and so many outside liberties, if there is an analysis, and drops
 * those that are subsumed. */
static bool work_layer(Derivation *derivation, Cover *cover, const Retrograde *analysis,
                       Claim claim, int layer)
{
    RuleList *rules = &derivation->rules;
    cover_clear(cover);
    for (size_t i = derivation->first_rule; i < rules->count; i++)
        if (bears_on(derivation, &rules->items[i], claim, layer))
            cover_count(cover, &rules->items[i], layer, true);
    if (analysis && !generalise(analysis, cover, (uint32_t)derivation->task, rules))
        return FAIL_MEMORY(derivation->error);
    for (size_t i = derivation->first_rule; i < rules->count; i++) {
        Rule *rule = &rules->items[i];
        if (rule->region == derivation->task && rule->claim == claim && rule->layer == layer &&
            !rule->dropped)
            drop_if_subsumed(cover, rule);
    }
    return may_go_on(derivation);
}

static bool work_claim(Derivation *derivation, Cover *cover, Retrograde *analysis, Claim claim)
{
    bool counts_liberties = claim == CLAIM_LIFE || claim == CLAIM_CONNECT || claim == CLAIM_CAPTURE;
    int most = counts_liberties ? derivation->options->liberties : 0;
    most = MAX(cover_liberties(cover, BLOCK_A, most), cover_liberties(cover, BLOCK_B, most));
    bool ok = true;
    for (int layer = 0; ok && layer <= most; layer++) {
        if (analysis && layer)
            retrograde_add_liberty(analysis);
        else if (analysis)
            retrograde_solve(analysis, claim);
        ok = work_layer(derivation, cover, analysis, claim, layer);
    }
    return ok;
}

static bool work_task(Derivation *derivation, bool analyse)
{
    const DeriveTask *task = &derivation->tasks.items[derivation->task];
    Progress progress = {goes_on, derivation};
    Cover cover;
    Retrograde analysis = {0};
    derivation->first_rule = derivation->of_spaces ? derivation->rules.count : 0;
    bool ok =
        (cover_begin(&cover, &task->region, derivation->of_spaces) ||
         FAIL_MEMORY(derivation->error)) &&
        (!analyse || retrograde_begin(&analysis, &cover.layout, &progress, derivation->error));
    derivation->report->fillings += analysis.fillings;
    for (size_t i = 0; ok && i < CLAIM_COUNT; i++)
        if (task->claims >> CLAIM_ORDER[i] & 1)
            ok = work_claim(derivation, &cover, analyse ? &analysis : NULL, CLAIM_ORDER[i]);
    retrograde_free(&analysis);
    cover_free(&cover);
    return ok;
}

static bool work_stage(Derivation *derivation, const char *stage, bool analyse)
{
    derivation->stage = stage;
    for (derivation->task = 0; derivation->task < derivation->tasks.count; derivation->task++)
        if (!work_task(derivation, analyse))
            return false;
    return true;
}

static void write_result(Derivation *derivation, Buffer *text)
{
    DeriveReport *report = derivation->report;
    report->regions = derivation->tasks.count;
    report->found = derivation->rules.count;
    for (size_t i = 0; i < derivation->rules.count; i++) {
        Rule *rule = &derivation->rules.items[i];
        (rule->needs_move ? report->moves : report->facts)[rule->claim] += !rule->dropped;
        rule->drawing = derivation->of_spaces ? rule->drawing : drawing_trim(&rule->drawing);
    }
    buffer_add_text(text, derivation->of_spaces ? "segment " DERIVED_SEGMENT "\n" : "");
    rules_write(&derivation->rules, derivation->of_spaces, text);
}

bool derive(const DeriveOptions *options, Buffer *text, DeriveReport *report, Error *error)
{
    *report = (DeriveReport){0};
    if (!check_limits(options, error))
        return false;
    Derivation derivation = {options, report, error, .of_spaces = options->spaces.points > 0};
    Drawings regions = {0};
    bool ok =
        (derivation.of_spaces ? list_space_tasks : list_rectangle_tasks)(&derivation, &regions);
    VECTOR_FREE(&regions);
    /* A rectangle's rules may be subsumed by those of a later one, so all are gone through again.
     */
    ok = (ok || FAIL_MEMORY(error)) && work_stage(&derivation, "Analysing regions", true) &&
         (derivation.of_spaces || work_stage(&derivation, "Dropping subsumed rules", false));
    if (ok)
        write_result(&derivation, text);
    VECTOR_FREE(&derivation.tasks);
    VECTOR_FREE(&derivation.rules);
    return ok && (!text->failed || FAIL_MEMORY(error));
}
