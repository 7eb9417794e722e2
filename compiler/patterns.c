#include "compiler/patterns.h"

#include <string.h>

#include "compiler/check/pattern_warnings.h"
#include "compiler/conditions/conditions.h"
#include "compiler/examples.h"
#include "compiler/knowledge.h"
#include "runtime/db/joseki_graph.h"

_Static_assert((int)CELL_EMPTY == (int)ACCEPT_EMPTY && (int)CELL_X == (int)ACCEPT_OWN &&
                   (int)CELL_O == (int)ACCEPT_OTHER && (int)CELL_OFF == (int)ACCEPT_OFF &&
                   (int)DRAWN_TOP == (int)EDGE_TOP && (int)DRAWN_LEFT == (int)EDGE_LEFT &&
                   (int)DRAWN_RIGHT == (int)EDGE_RIGHT && (int)DRAWN_BOTTOM == (int)EDGE_BOTTOM &&
                   (int)LARGEST_DIAGRAM == (int)MAX_BOARD_SIZE,
               "the syntax tree numbers cells and edges as the database does");

static uint64_t name_key(const char *name)
{
    return hash_bytes(name, strlen(name), 0);
}

static bool declare(Build *build, SegmentBuild *segment, const PatternSyntax *pattern)
{
    uint32_t index = (uint32_t)segment->patterns.count;
    if (index == MOST_PATTERNS) {
        diagnose_error(build->diagnostics, pattern->name.span,
                       "the segment has more patterns than the limit of %d", MOST_PATTERNS);
        return false;
    }
    const uint32_t *known = map_put(&segment->pattern_names, name_key(pattern->name.text), index);
    if (!known || !VECTOR_PUSH(&segment->patterns, pattern))
        return diagnose_no_memory(build->diagnostics);
    if (*known != index && *pattern->name.text) {
        Span earlier = segment->patterns.items[*known]->name.span;
        diagnose_error(build->diagnostics, pattern->name.span,
                       "there is already a pattern named '%s'", pattern->name.text);
        diagnose_hint(build->diagnostics, "it is at %s:%u; one pattern may have several diagrams",
                      earlier.source->path, earlier.line);
    }
    return true;
}

/* It takes effect where the two databases are used together (runtime/db/links.h). */
static void override_standard(Build *build, SegmentBuild *segment, const PatternSyntax *pattern,
                              const Name *name)
{
    const PatternSyntax *other = strcmp(segment->rules->name, LIBRARY_SEGMENT) == 0
                                     ? standard_pattern(&build->standard, name->text)
                                     : NULL;
    if (!other) {
        report_unknown_pattern(build, segment, name);
    } else if (names_hold(other->overrides, pattern->name.text)) {
        diagnose_error(build->diagnostics, name->span,
                       "'%s' and the standard pattern '%s' override each other", pattern->name.text,
                       name->text);
    }
    buffer_add(&segment->foreign_overrides, pattern->name.text, strlen(pattern->name.text) + 1);
    buffer_add(&segment->foreign_overrides, name->text, strlen(name->text) + 1);
}

static List compile_overrides(Build *build, SegmentBuild *segment, const PatternSyntax *pattern)
{
    Buffer list = {0};
    FOR_EACH_NODE (Name, name, pattern->overrides) {
        const uint32_t *index = map_find(&segment->pattern_names, name_key(name->text));
        if (!index) {
            override_standard(build, segment, pattern, name);
            continue;
        }
        const PatternSyntax *other = segment->patterns.items[*index];
        if (other == pattern)
            diagnose_error(build->diagnostics, name->span, "a pattern cannot override itself");
        else if (names_hold(other->overrides, pattern->name.text))
            diagnose_error(build->diagnostics, name->span, "'%s' and '%s' override each other",
                           pattern->name.text, name->text);
        buffer_add(&list, index, sizeof *index);
    }
    List overrides = table_add_list(&segment->writer, &list);
    buffer_free(&list);
    return overrides;
}

static List compile_tags(Build *build, SegmentBuild *segment, const PatternSyntax *pattern)
{
    if (segment->rules->needs_tags && !pattern->tags.first && !pattern->broken) {
        diagnose_error(build->diagnostics, pattern->name.span, "this guide has no tag");
        diagnose_hint(build->diagnostics, "the reader chooses its guides by tag: tags capture");
    }
    Buffer list = {0};
    FOR_EACH_NODE (Name, tag, pattern->tags) {
        Text text = table_add_text(&segment->writer, tag->text);
        buffer_add(&list, &text, sizeof text);
    }
    List tags = table_add_list(&segment->writer, &list);
    buffer_free(&list);
    return tags;
}

static uint8_t swap_sides(uint8_t accepts)
{
    return (uint8_t)((accepts & (ACCEPT_EMPTY | ACCEPT_OFF)) | (accepts & ACCEPT_OWN) << 1 |
                     (accepts & ACCEPT_OTHER) >> 1);
}

static void compile_diagram(const DiagramSyntax *diagram, const Labels *labels, TableWriter *writer,
                            Pattern *pattern)
{
    bool speaks_for_white =
        diagram->first == 'O' && (diagram->pasted || labels->move != LABEL_MOVE);
    Cell cells[MAX_BOARD_AREA];
    bool on_board = false;
    for (int i = 0; i < diagram->width * diagram->height; i++) {
        CellSyntax cell = diagram->cells[i];
        cells[i].accepts = speaks_for_white ? swap_sides(cell.accepts) : cell.accepts;
        cells[i].label = cell.label == labels->move ? LABEL_MOVE : cell.label;
        on_board |= !(cell.accepts & ACCEPT_OFF);
    }
    if (!on_board) {
        diagnose_error(labels->diagnostics, diagram->span, "every cell may be off the board");
        diagnose_hint(labels->diagnostics, "at least one cell must have no '~'");
    }
    table_add_diagram(writer, pattern,
                      &(Picture){diagram->width, diagram->height, diagram->edges, cells});
}

static Labels gather_labels(Build *build, const PatternSyntax *pattern)
{
    Labels labels = {build->diagnostics, pattern->diagrams.first,
                     .unsure = !pattern->diagrams.first};
    int count = 0;
    FOR_EACH_NODE (DiagramSyntax, diagram, pattern->diagrams) {
        labels.unsure |= diagram->labels_lost;
        if (++count == MOST_DIAGRAMS + 1) {
            diagnose_error(build->diagnostics, diagram->span,
                           "the pattern has more diagrams than the limit of %d", MOST_DIAGRAMS);
            return (Labels){build->diagnostics, .unsure = true};
        }
    }
    if (!count && !pattern->broken) {
        diagnose_error(build->diagnostics, pattern->name.span, "this pattern has no diagram");
        diagnose_hint(build->diagnostics, "draw it between the braces of 'diagram { }'");
    }
    return labels;
}

static void compile_pattern(Build *build, SegmentBuild *segment, const PatternSyntax *syntax,
                            Text file)
{
    TableWriter *writer = &segment->writer;
    size_t errors = build->diagnostics->errors;
    Pattern pattern = {
        .file = file,
        .line = syntax->name.span.line,
        .count = (uint32_t)MAX(syntax->count, 0),
        .played = (uint32_t)MAX(syntax->played, 0),
        .weight = syntax->weight,
        .flags = (uint8_t)((syntax->disabled ? 0 : PATTERN_ENABLED) |
                           (syntax->has_weight ? PATTERN_HAS_WEIGHT : 0)),
    };
    pattern.name = table_add_text(writer, syntax->name.text);
    pattern.title = table_add_text(writer, syntax->title);
    pattern.japanese = table_add_text(writer, syntax->japanese);
    pattern.tags = compile_tags(build, segment, syntax);
    pattern.overrides = compile_overrides(build, segment, syntax);
    pattern.examples = examples_compile(syntax, writer, build->diagnostics);

    Labels labels = gather_labels(build, syntax);
    knowledge_find_move(syntax->knowledge, &labels, &pattern);
    knowledge_compile(syntax->knowledge, &labels, writer, &pattern);
    if (segment->rules->only_weighs && (pattern.flags & PATTERN_BINDING)) {
        diagnose_error(build->diagnostics, syntax->knowledge->span,
                       "a pattern of the segment '%s' cannot say 'always' or 'never'",
                       segment->rules->name);
        diagnose_hint(build->diagnostics, "put it in the library, with: where board-size < 12");
    }
    CompiledCondition condition = conditions_compile(build, segment, &labels, syntax->conditions);
    pattern.condition = condition.code;
    pattern.layer = (uint8_t)condition.layer;
    FOR_EACH_NODE (DiagramSyntax, diagram, syntax->diagrams)
        if (!diagram->broken)
            compile_diagram(diagram, &labels, writer, &pattern);
    table_add_pattern(writer, &pattern);

    check_allowed_warnings(build, syntax);
    if (errors == build->diagnostics->errors && !syntax->broken && !segment->rules->generated)
        warn_of_unused_labels(build, syntax, &labels);
}

void patterns_check(Build *build, SegmentBuild *segment)
{
    /* A file that holds both kinds is in two segments, and its patterns belong to the other. */
    size_t count = strcmp(segment->rules->name, JOSEKI_SEGMENT) == 0 ? 0 : segment->files.count;
    for (size_t i = 0; i < count; i++)
        FOR_EACH_NODE (PatternSyntax, pattern, segment->files.items[i]->syntax.patterns)
            if (!declare(build, segment, pattern))
                return;
    table_writer_begin(&segment->writer);
    for (size_t i = 0; i < count; i++) {
        const SourceFile *file = segment->files.items[i];
        Text name = table_add_text(&segment->writer, file->stored_name);
        FOR_EACH_NODE (PatternSyntax, pattern, file->syntax.patterns)
            compile_pattern(build, segment, pattern, name);
    }
    if (!build->diagnostics->errors &&
        !table_writer_finish(&segment->writer, &segment->tables, &segment->table))
        diagnose_no_memory(build->diagnostics);
}

bool patterns_automaton(Build *build, const SegmentBuild *segment, Anchoring anchoring, Buffer *out,
                        AutomatonSummary *summary)
{
    const PatternTable *table = &segment->table;
    size_t count = segment->rules->unmatched ? 0 : enabled_diagram_count(table);
    PatternPicture *pictures = calloc(count + 1, sizeof *pictures);
    if (!pictures)
        return diagnose_no_memory(build->diagnostics);
    for (uint32_t i = 0; i < count; i++)
        pictures[i] = (PatternPicture){diagram_picture(table, i), table->diagrams[i].pattern};
    Error error;
    bool ok = automaton_build(pictures, count, anchoring, out, summary, &error);
    if (!ok)
        diagnose_error(build->diagnostics, NO_SPAN, "segment '%s': %s", segment->rules->name,
                       error.message);
    free(pictures);
    return ok;
}

void patterns_emit(Build *build, SegmentBuild *segment)
{
    bool is_all = build->segment_count == 1 && strcmp(segment->rules->name, LIBRARY_SEGMENT) == 0;
    if (!segment->table.pattern_count && !is_all)
        return;
    if (segment->foreign_overrides.size || segment->foreign_overrides.failed)
        build_emit(build, segment, SEGMENT_OVERRIDES, &segment->foreign_overrides);
    Buffer automaton = {0};
    AutomatonSummary summary;
    if (patterns_automaton(build, segment, segment->rules->anchoring, &automaton, &summary)) {
        TableHeader *header = (TableHeader *)segment->tables.data;
        header->orientations = summary.orientations;
        header->states = summary.states;
        if (build_emit(build, segment, SEGMENT_PATTERNS, &segment->tables))
            build_emit(build, segment, SEGMENT_AUTOMATON, &automaton);
    }
    buffer_free(&automaton);
}
