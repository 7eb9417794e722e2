#include "compiler/emit/learned_segments.h"

#include <string.h>

#include "compiler/emit/playout_segment.h"
#include "compiler/emit/shape_segment.h"
#include "compiler/patterns.h"
#include "runtime/db/playout_table.h"
#include "runtime/db/weights.h"

_Static_assert((int)LARGEST_IN_WEIGHTS == (int)LARGEST_WEIGHT, "what compiles can be read");

typedef VECTOR(const WeightsSyntax *) Statements;

static bool is_named(const SegmentBuild *segment, const char *name)
{
    return strcmp(segment->rules->name, name) == 0;
}

static bool holds_weights(const SegmentBuild *segment)
{
    return is_named(segment, MODEL_SEGMENT) || is_named(segment, WEIGHTS_SEGMENT) ||
           is_named(segment, READING_SEGMENT) || is_named(segment, PRUNING_SEGMENT) ||
           is_named(segment, OWNERSHIP_SEGMENT);
}

static int compare_statements(const void *left, const void *right)
{
    const Name *a = &(*(const WeightsSyntax *const *)left)->name;
    const Name *b = &(*(const WeightsSyntax *const *)right)->name;
    int order = strcmp(a->text, b->text);
    order = order ? order : strcmp(a->span.source->path, b->span.source->path);
    return order ? order : COMPARE(a->span.start, b->span.start);
}

static Statements sorted_statements(Build *build, const SegmentBuild *segment)
{
    Statements statements = {0};
    for (size_t i = 0; i < segment->files.count; i++)
        FOR_EACH_NODE (WeightsSyntax, weights, segment->files.items[i]->syntax.weights)
            if (!VECTOR_PUSH(&statements, weights))
                diagnose_no_memory(build->diagnostics);
    VECTOR_SORT(&statements, compare_statements);
    return statements;
}

static void check_playout_odds(Build *build, const WeightsSyntax *statement)
{
    const Name *name = &statement->name;
    Buffer names = {0};
    bool known = false;
    for (int kind = 0; kind < PLAYOUT_ODDS; kind++) {
        known |= strcmp(name->text, PLAYOUT_ODDS_NAMES[kind]) == 0;
        buffer_printf(&names, "%s%s", kind ? ", " : "", PLAYOUT_ODDS_NAMES[kind]);
    }
    if (!known) {
        diagnose_error(build->diagnostics, name->span, "playouts have no odds named '%s'",
                       name->text);
        diagnose_hint(build->diagnostics, "they are %s", buffer_text(&names));
    } else if (statement->count > 1) {
        diagnose_error(build->diagnostics, name->span, "'%s' takes one weight, and has %zu",
                       name->text, statement->count);
    }
    buffer_free(&names);
}

static void check_weights(Build *build, const SegmentBuild *segment)
{
    Statements statements = sorted_statements(build, segment);
    for (size_t i = 0; i < statements.count; i++) {
        const Name *name = &statements.items[i]->name;
        const Name *before = i ? &statements.items[i - 1]->name : NULL;
        if (!holds_weights(segment) && !is_named(segment, PLAYOUT_SEGMENT)) {
            diagnose_error(build->diagnostics, name->span,
                           "'weights' needs a file that begins with 'segment " WEIGHTS_SEGMENT "'");
            diagnose_hint(build->diagnostics, "inside a pattern, write 'weight' and one number");
        } else if (before && strcmp(before->text, name->text) == 0) {
            diagnose_error(build->diagnostics, name->span, "'%s' is given weights twice",
                           name->text);
            diagnose_hint(build->diagnostics, "the other is at %s:%u", before->span.source->path,
                          before->span.line);
        } else if (is_named(segment, WEIGHTS_SEGMENT) && statements.items[i]->count > 2) {
            diagnose_error(build->diagnostics, name->span,
                           "'%s' takes one or two weights, and has %zu", name->text,
                           statements.items[i]->count);
        } else if (is_named(segment, PLAYOUT_SEGMENT)) {
            check_playout_odds(build, statements.items[i]);
        }
    }
    VECTOR_FREE(&statements);
    if (holds_weights(segment) && segment->patterns.count)
        diagnose_error(build->diagnostics, segment->patterns.items[0]->name.span,
                       "the segment '%s' holds only weights, and no patterns",
                       segment->rules->name);
}

static void check_playout(Build *build, const SegmentBuild *segment)
{
    const PatternTable *table = &segment->table;
    for (size_t i = 0; i < table->pattern_count && i < segment->patterns.count; i++) {
        if (playout_pattern_fits(table, &table->patterns[i]))
            continue;
        diagnose_error(build->diagnostics, segment->patterns.items[i]->name.span,
                       "this playout pattern does not fit the lookup table");
        diagnose_hint(build->diagnostics, "it needs a '*', may show only the eight points around "
                                          "it, and may ask only atari() of a stone beside it");
    }
}

void learned_check(Build *build, SegmentBuild *segment)
{
    check_weights(build, segment);
    if (is_named(segment, PLAYOUT_SEGMENT) && !build->diagnostics->errors)
        check_playout(build, segment);
}

static void write_weights(const Statements *statements, Buffer *out)
{
    WeightsHeader header = {(uint32_t)statements->count, 0};
    for (size_t i = 0; i < statements->count; i++)
        header.number_count += (uint32_t)statements->items[i]->count;
    buffer_add(out, &header, sizeof header);
    WeightsEntry entry = {0};
    for (size_t i = 0; i < statements->count; i++) {
        entry.count = (uint32_t)statements->items[i]->count;
        buffer_add(out, &entry, sizeof entry);
        entry.key += (uint32_t)strlen(statements->items[i]->name.text) + 1;
        entry.first += entry.count;
    }
    for (size_t i = 0; i < statements->count; i++)
        buffer_add(out, statements->items[i]->numbers, statements->items[i]->count * sizeof(float));
    for (size_t i = 0; i < statements->count; i++)
        buffer_add(out, statements->items[i]->name.text,
                   strlen(statements->items[i]->name.text) + 1);
}

static bool has_moves_to_weigh(const PatternTable *table)
{
    for (size_t i = 0; i < table->pattern_count; i++)
        if (table->patterns[i].flags & PATTERN_HAS_MOVE)
            return true;
    return false;
}

void learned_emit(Build *build, SegmentBuild *segment)
{
    Buffer content = {0};
    Statements statements = sorted_statements(build, segment);
    if (statements.count) {
        write_weights(&statements, &content);
        build_emit(build, segment, SEGMENT_WEIGHTS, &content);
        buffer_free(&content);
    }
    if (is_named(segment, MINED_SEGMENT)) {
        content.failed |= !shape_segment_compile(&segment->table, &content);
        build_emit(build, segment, SEGMENT_SHAPES, &content);
    } else if (is_named(segment, PLAYOUT_SEGMENT) &&
               (segment->table.pattern_count || !statements.count)) {
        content.failed |= !playout_segment_compile(&segment->table, &content);
        build_emit(build, segment, SEGMENT_PLAYOUT, &content);
    } else if (is_named(segment, LIBRARY_SEGMENT) && has_moves_to_weigh(&segment->table) &&
               patterns_automaton(build, segment, ANCHOR_ON_MOVE, &content,
                                  &(AutomatonSummary){0})) {
        build_emit(build, segment, SEGMENT_MOVE_AUTOMATON, &content);
    }
    buffer_free(&content);
    VECTOR_FREE(&statements);
}
