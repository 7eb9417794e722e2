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

/* A diagram that gives a verdict on a move. */
typedef struct {
    uint32_t diagram;
    uint64_t signatures[ORIENTATIONS];
} MoveDiagram;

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
               (at->opcode == OP_LABEL ? label_hash(turned, at->value) : (uint64_t)at->value);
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
    if (!covers(&outer, &inner) ||
        (general->condition &&
         condition_hash(table, general, &outer) != condition_hash(table, special, &inner)))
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

static bool gives_verdict(const Pattern *pattern)
{
    return pattern->kind != KIND_FACT &&
           (pattern->value || pattern->overrides ||
            pattern->flags & (PATTERN_HAS_VALUE | PATTERN_OVERRIDDEN));
}

static void compare_verdicts(OverlapCheck *comparison, const MoveDiagram *verdicts, size_t count)
{
    for (size_t narrow = 0; narrow < count; narrow++) {
        uint64_t allowed = ~verdicts[narrow].signatures[0];
        const bool *warned =
            &comparison->warned[comparison->table->diagrams[verdicts[narrow].diagram].pattern];
        for (size_t wide = 0; wide < count && !*warned; wide++)
            for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
                if (!(verdicts[wide].signatures[orientation] & allowed))
                    compare(comparison, verdicts[wide].diagram, orientation,
                            verdicts[narrow].diagram);
    }
}

static bool find_covers(OverlapCheck *comparison)
{
    VECTOR(MoveDiagram) verdicts = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < comparison->enabled && verdicts.count <= MOST_COMPARED_DIAGRAMS;
         i++) {
        if (!gives_verdict(diagram_pattern(comparison->table, i)))
            continue;
        MoveDiagram verdict = {.diagram = i};
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
            OrientedDiagram turned;
            turn(&turned, comparison->table, i, orientation);
            verdict.signatures[orientation] = signature(&turned);
        }
        ok = VECTOR_PUSH(&verdicts, verdict);
    }
    if (verdicts.count <= MOST_COMPARED_DIAGRAMS)
        compare_verdicts(comparison, verdicts.items, verdicts.count);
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
