#include "compiler/check/overlaps.h"

#include "compiler/check/impossible.h"
#include "compiler/check/warnings.h"

enum { SIGNATURE_RADIUS = 2 };

/* A diagram in one orientation, with its `*`. */
typedef struct {
    Picture picture;
    Offset move;
    Cell cells[MAX_BOARD_AREA];
} OrientedDiagram;

/* One orientation of a diagram that gives a verdict on a move. */
typedef struct {
    uint64_t condition; /* its hash, or 0 for none */
    uint64_t signature;
    uint32_t diagram;
    int orientation;
} MoveDiagram;

typedef VECTOR(MoveDiagram) MoveDiagrams;

typedef struct {
    Build *build;
    const SegmentBuild *segment;
    const PatternTable *table;
    size_t enabled; /* diagrams */
    bool *warned;   /* by pattern: one of these warnings is enough for each */
} OverlapCheck;

static void turn(OrientedDiagram *turned, const PatternTable *table, uint32_t diagram,
                 int orientation)
{
    Picture drawn = diagram_picture(table, diagram);
    turned->picture = picture_orient(&drawn, orientation, turned->cells);
    turned->move = (Offset){0, 0};
    picture_find(&turned->picture, LABEL_MOVE, &turned->move);
}

/* By where the label stands, so that its letter does not matter. */
static uint64_t label_hash(const OrientedDiagram *turned, int label)
{
    uint64_t hash = 0;
    for (int y = 0; y < turned->picture.height; y++)
        for (int x = 0; x < turned->picture.width; x++)
            if (label && picture_cell(&turned->picture, x, y).label == label)
                hash += scramble((uint64_t)(y - turned->move.y + STRIDE) << 8 |
                                 (uint64_t)(x - turned->move.x + STRIDE));
    return hash;
}

static uint64_t condition_hash(const PatternTable *table, const Pattern *pattern,
                               const OrientedDiagram *turned)
{
    const Instruction *code = table->code + pattern->condition;
    uint64_t hash = 0;
    for (const Instruction *at = code; at < code + code->length; at++)
        hash = scramble(hash + ((uint64_t)at->opcode << 16 | at->length)) +
               (at->opcode == OP_LABEL ? label_hash(turned, at->value)
                                       : (uint64_t)instruction_value(at));
    return hash;
}

/* The same for diagrams that fire in the same places, and as facts say the same. */
static uint64_t identity(const OverlapCheck *comparison, uint32_t diagram)
{
    const PatternTable *table = comparison->table;
    const Pattern *pattern = diagram_pattern(table, diagram);
    uint64_t least = UINT64_MAX;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        OrientedDiagram turned;
        turn(&turned, table, diagram, orientation);
        uint64_t hash =
            picture_hash(&turned.picture, false) + condition_hash(table, pattern, &turned);
        for (size_t i = 0; pattern->kind == KIND_FACT && i < list_count(table, pattern->purposes);
             i++) {
            Purpose purpose = pattern_purpose(table, pattern, i);
            hash = scramble(hash + purpose.kind);
            for (int j = 0; j < MOST_PURPOSE_LABELS; j++)
                hash += label_hash(&turned, purpose.labels[j]);
        }
        least = MIN(least, hash);
    }
    /* Guides for different goals never meet. */
    return least + (comparison->segment->rules->needs_tags ? pattern->tags : 0);
}

static const char *name_of(const OverlapCheck *comparison, const Pattern *pattern)
{
    return table_text(comparison->table, pattern->name);
}

static bool are_opposed(const Pattern *a, const Pattern *b)
{
    return a->kind != b->kind && a->kind != KIND_FACT && b->kind != KIND_FACT;
}

/* Warns at `diagram`, of the `other` diagram. */
static void report(OverlapCheck *comparison, WarningKind kind, uint32_t diagram, uint32_t other,
                   const char *relation, const char *advice)
{
    const PatternTable *table = comparison->table;
    const SegmentBuild *segment = comparison->segment;
    uint32_t index = table->diagrams[diagram].pattern;
    if (comparison->warned[index] ||
        !warning_is_wanted(comparison->build, segment->patterns.items[index], kind) ||
        !warning_is_wanted(comparison->build,
                           segment->patterns.items[table->diagrams[other].pattern], kind))
        return;
    comparison->warned[index] = true;
    Span there = diagram_span(segment, other);
    diagnose_warning(comparison->build->diagnostics, WARNINGS[kind].name,
                     diagram_span(segment, diagram), "'%s' %s '%s'",
                     name_of(comparison, &table->patterns[index]), relation,
                     name_of(comparison, diagram_pattern(table, other)));
    diagnose_hint(comparison->build->diagnostics, "see %s:%u; %s", there.source->path, there.line,
                  advice);
}

static void report_contradiction(OverlapCheck *comparison, uint32_t diagram, uint32_t other)
{
    report(comparison, WARNING_CONTRADICTION, diagram, other,
           diagram_pattern(comparison->table, diagram)->kind == KIND_PLAY
               ? "plays a move that is avoided by"
               : "avoids a move that is played by",
           "say which is right with 'overrides'");
}

static void report_twins(OverlapCheck *comparison, uint32_t diagram, uint32_t earlier)
{
    const Pattern *pattern = diagram_pattern(comparison->table, diagram);
    const Pattern *other = diagram_pattern(comparison->table, earlier);
    if (pattern_overrides(comparison->table, pattern, other) ||
        pattern_overrides(comparison->table, other, pattern))
        return;
    if (are_opposed(pattern, other))
        report_contradiction(comparison, diagram, earlier);
    else
        report(comparison, WARNING_DUPLICATE, diagram, earlier, "repeats a diagram of",
               "a diagram already matches turned, mirrored and for both colours");
}

static bool find_twins(OverlapCheck *comparison)
{
    Map seen = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < comparison->enabled; i++) {
        const uint32_t *first = map_put(&seen, identity(comparison, i), i);
        ok = first;
        if (ok && *first != i)
            report_twins(comparison, i, *first);
    }
    map_free(&seen);
    return ok;
}

static unsigned accepts_from_move(const OrientedDiagram *turned, int x, int y)
{
    return picture_accepts(&turned->picture, turned->move.x + x, turned->move.y + y);
}

/* What the cells around the move refuse. A wider diagram refuses nothing that a narrower allows. */
static uint64_t signature(const OrientedDiagram *turned)
{
    uint64_t refused = 0;
    for (int y = -SIGNATURE_RADIUS; y <= SIGNATURE_RADIUS; y++)
        for (int x = -SIGNATURE_RADIUS; x <= SIGNATURE_RADIUS; x++)
            if (abs(x) + abs(y) < 2 * SIGNATURE_RADIUS)
                refused = refused << 3 | (~accepts_from_move(turned, x, y) & ACCEPT_ON_BOARD);
    return refused;
}

/* Whether `wide` fits wherever `narrow` does, with their moves on one point. The ring around the
 * cells holds the edges. */
static bool covers(const OrientedDiagram *wide, const OrientedDiagram *narrow)
{
    for (int y = -1; y <= wide->picture.height; y++)
        for (int x = -1; x <= wide->picture.width; x++)
            if (accepts_from_move(narrow, x - wide->move.x, y - wide->move.y) &
                ~picture_accepts(&wide->picture, x, y))
                return false;
    return true;
}

/* What is wrong if `wide` fires wherever `narrow` does, or WARNING_COUNT. */
static WarningKind clash(const OverlapCheck *comparison, const Pattern *wide, const Pattern *narrow)
{
    if (wide == narrow || pattern_overrides(comparison->table, narrow, wide))
        return WARNING_COUNT;
    if (pattern_overrides(comparison->table, wide, narrow))
        return WARNING_SHADOWED;
    bool settled = (narrow->flags & PATTERN_BINDING) > (wide->flags & PATTERN_BINDING);
    if (settled || (comparison->segment->rules->needs_tags && wide->tags != narrow->tags))
        return WARNING_COUNT;
    if (are_opposed(wide, narrow))
        return WARNING_CONTRADICTION;
    return wide->flags & narrow->flags & PATTERN_HAS_VALUE && wide->value > narrow->value &&
                   wide->urgency >= narrow->urgency
               ? WARNING_SHADOWED
               : WARNING_COUNT;
}

static void compare(OverlapCheck *comparison, uint32_t wide, int orientation, uint32_t narrow)
{
    const PatternTable *table = comparison->table;
    const Pattern *general = diagram_pattern(table, wide);
    const Pattern *special = diagram_pattern(table, narrow);
    WarningKind kind = clash(comparison, general, special);
    if (kind == WARNING_COUNT)
        return;
    OrientedDiagram outer;
    OrientedDiagram inner;
    turn(&outer, table, wide, orientation);
    turn(&inner, table, narrow, 0);
    if (!covers(&outer, &inner))
        return;
    if (kind == WARNING_CONTRADICTION)
        report_contradiction(comparison, narrow, wide);
    else if (pattern_overrides(table, general, special))
        report(comparison, kind, narrow, wide, "never fires: it is always overridden by",
               "the narrower pattern should override the wider");
    else
        report(comparison, kind, narrow, wide, "is always outweighed by",
               "that fires wherever this does, with a higher value: raise this one's, or use "
               "'overrides'");
}

static bool is_worth_comparing(const OverlapCheck *comparison, uint32_t diagram)
{
    const Pattern *pattern = diagram_pattern(comparison->table, diagram);
    const PatternSyntax *syntax =
        comparison->segment->patterns.items[pattern - comparison->table->patterns];
    return pattern->kind != KIND_FACT &&
           (pattern->value || pattern->overrides ||
            pattern->flags & (PATTERN_HAS_VALUE | PATTERN_OVERRIDDEN)) &&
           (warning_is_wanted(comparison->build, syntax, WARNING_SHADOWED) ||
            warning_is_wanted(comparison->build, syntax, WARNING_CONTRADICTION));
}

static int by_condition(const void *left, const void *right)
{
    const MoveDiagram *a = left;
    const MoveDiagram *b = right;
    if (a->condition != b->condition)
        return COMPARE(a->condition, b->condition);
    return a->diagram != b->diagram ? COMPARE(a->diagram, b->diagram)
                                    : COMPARE(a->orientation, b->orientation);
}

/* With those from `wide` on that share its condition. */
static void compare_with_run(OverlapCheck *comparison, const MoveDiagram *narrow,
                             const MoveDiagram *wide, const MoveDiagram *end)
{
    const bool *warned = &comparison->warned[comparison->table->diagrams[narrow->diagram].pattern];
    for (uint64_t condition = wide->condition;
         wide < end && wide->condition == condition && !*warned; wide++)
        if (!(wide->signature & ~narrow->signature))
            compare(comparison, wide->diagram, wide->orientation, narrow->diagram);
}

/* Only a diagram with the same condition, or with none, is known to fire wherever another does. */
static void compare_verdicts(OverlapCheck *comparison, MoveDiagrams *verdicts)
{
    VECTOR_SORT(verdicts, by_condition);
    const MoveDiagram *end = VECTOR_END(verdicts);
    const MoveDiagram *run = verdicts->items;
    for (const MoveDiagram *narrow = run; narrow < end; narrow++) {
        run = narrow->condition == run->condition ? run : narrow;
        if (narrow->orientation)
            continue;
        if (narrow->condition && !verdicts->items->condition)
            compare_with_run(comparison, narrow, verdicts->items, end);
        compare_with_run(comparison, narrow, run, end);
    }
}

static bool find_covers(OverlapCheck *comparison)
{
    const PatternTable *table = comparison->table;
    const size_t most = (size_t)MOST_COMPARED_DIAGRAMS * ORIENTATIONS;
    MoveDiagrams verdicts = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < comparison->enabled && verdicts.count <= most; i++) {
        if (!is_worth_comparing(comparison, i))
            continue;
        const Pattern *pattern = diagram_pattern(table, i);
        for (int orientation = 0; ok && orientation < ORIENTATIONS; orientation++) {
            OrientedDiagram turned;
            turn(&turned, table, i, orientation);
            uint64_t condition = pattern->condition ? condition_hash(table, pattern, &turned) : 0;
            ok = VECTOR_PUSH(&verdicts,
                             (MoveDiagram){condition, signature(&turned), i, orientation});
        }
    }
    if (verdicts.count <= most)
        compare_verdicts(comparison, &verdicts);
    VECTOR_FREE(&verdicts);
    return ok;
}

void warn_of_overlaps(Build *build, const SegmentBuild *segment)
{
    OverlapCheck comparison = {build, segment, &segment->table,
                               enabled_diagram_count(&segment->table),
                               calloc(segment->table.pattern_count + 1, sizeof(bool))};
    if (!comparison.warned || !find_twins(&comparison) || !find_covers(&comparison))
        diagnose_no_memory(build->diagnostics);
    free(comparison.warned);
}
