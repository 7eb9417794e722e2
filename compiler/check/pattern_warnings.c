#include "compiler/check/pattern_warnings.h"

#include "compiler/check/impossible.h"
#include "compiler/check/overlaps.h"
#include "compiler/check/turns.h"
#include "runtime/db/automaton.h"

/* A pattern is large if it takes this many bytes, this many times the mean of the others, and one
 * part in this many of the whole. */
enum { LARGE_SIZE = 64000, LARGE_RATIO = 10, LARGE_SHARE = 5 };

static bool is_caption_target(const DiagramSyntax *diagram, uint8_t label)
{
    FOR_EACH_NODE (LabelSyntax, caption, diagram->labels)
        if (caption->at == label)
            return true;
    return false;
}

/* Only letters count: numbers and marks belong to the picture. */
void warn_of_unused_labels(Build *build, const PatternSyntax *pattern, const Labels *labels)
{
    if (labels->unsure || !warning_is_wanted(build, pattern, WARNING_UNUSED_LABEL))
        return;
    bool warned[LABEL_COUNT] = {0};
    FOR_EACH_NODE (DiagramSyntax, diagram, pattern->diagrams) {
        FOR_EACH_NODE (LabelSyntax, label, diagram->labels) {
            uint8_t letter = label->label;
            if (letter < 'a' || letter > 'z' || labels->used[letter] || warned[letter] ||
                is_caption_target(diagram, letter))
                continue;
            warned[letter] = true;
            diagnose_warning(build->diagnostics, WARNINGS[WARNING_UNUSED_LABEL].name, label->span,
                             "the label '%c' is never used", letter);
        }
    }
}

static bool is_worth_warning_of(const Build *build, const SegmentBuild *segment)
{
    return segment->table.pattern_count && !segment->rules->generated &&
           !build->diagnostics->errors;
}

static void warn_of_two_moves(Build *build, const SegmentBuild *segment)
{
    const PatternTable *table = &segment->table;
    const PatternSyntax *warned = NULL;
    for (uint32_t i = 0; i < table->diagram_count; i++) {
        const PatternSyntax *pattern = segment->patterns.items[table->diagrams[i].pattern];
        RepeatedTurn turn = find_repeated_turn(table, i);
        if (!turn.second || pattern == warned ||
            !warning_is_wanted(build, pattern, WARNING_TWO_MOVES))
            continue;
        warned = pattern;
        const char *side = turn.side == SIDE_OWN ? "X" : "O";
        diagnose_warning(build->diagnostics, WARNINGS[WARNING_TWO_MOVES].name, pattern->name.span,
                         "'%s' gives %s two moves in a row", pattern->name.text, side);
        diagnose_hint(build->diagnostics,
                      "%s has just played, and '%s' starts with %s again; if you mean a threat, "
                      "put 'tenuki' between them, as in 'after(*, tenuki)'",
                      side, table_text(table, turn.second->text), side);
    }
}

void warn_of_patterns(Build *build, SegmentBuild *segment)
{
    if (!is_worth_warning_of(build, segment))
        return;
    const PatternTable *table = &segment->table;
    for (uint32_t i = 0; i < table->diagram_count; i++) {
        const PatternSyntax *pattern = segment->patterns.items[table->diagrams[i].pattern];
        const char *why = warning_is_wanted(build, pattern, WARNING_NEVER_MATCHES)
                              ? why_impossible(table, i)
                              : NULL;
        if (!why)
            continue;
        diagnose_warning(build->diagnostics, WARNINGS[WARNING_NEVER_MATCHES].name,
                         diagram_span(segment, i), "%s'%s' can never match",
                         pattern->diagrams.first->next ? "this diagram of " : "",
                         pattern->name.text);
        diagnose_hint(build->diagnostics, "%s", why);
    }
    warn_of_two_moves(build, segment);
    warn_of_overlaps(build, segment);
}

static double tested_cells(const PatternTable *table, uint32_t diagram)
{
    Picture picture = diagram_picture(table, diagram);
    int count = 1;
    for (int i = 0; i < picture.width * picture.height; i++)
        count += (picture.cells[i].accepts & ACCEPT_ON_BOARD) != ACCEPT_ON_BOARD;
    return count;
}

/* Shares each leaf's bytes among its patterns by the cells that they test. Gives the sum. */
static double share_out_leaves(const Automaton *automaton, const PatternTable *table,
                               const double *cells, double *sizes)
{
    size_t start = round_up(sizeof(AutomatonHeader), LEAF_ALIGNMENT);
    for (size_t offset = start; offset < automaton->header->states;) {
        const Leaf *leaf = automaton_leaf(automaton, (Link)offset + 1);
        double all = 0;
        for (int lane = 0; lane < leaf->lanes; lane++)
            all += cells[leaf_entries(leaf)[lane] / 2 / ORIENTATIONS];
        for (int lane = 0; lane < leaf->lanes; lane++) {
            uint32_t diagram = leaf_entries(leaf)[lane] / 2 / ORIENTATIONS;
            sizes[table->diagrams[diagram].pattern] +=
                (double)leaf_size(leaf) * cells[diagram] / all;
        }
        offset += round_up(leaf_size(leaf), LEAF_ALIGNMENT);
    }
    return (double)(automaton->header->states - start);
}

void note_origins(Build *build, SegmentBuild *segment)
{
    for (size_t i = 0; i < segment->patterns.count && is_worth_warning_of(build, segment); i++) {
        const PatternSyntax *pattern = segment->patterns.items[i];
        PatternOrigin origin = {pattern->name.span,
                                !warning_is_wanted(build, pattern, WARNING_LARGE_AUTOMATON)};
        if (!VECTOR_PUSH(&segment->origins, origin))
            diagnose_no_memory(build->diagnostics);
    }
}

void warn_of_size(Build *build, SegmentBuild *segment)
{
    const PatternTable *table = &segment->table;
    Automaton automaton;
    if (!is_worth_warning_of(build, segment) || table->pattern_count < 2 ||
        !automaton_open(&automaton, build_image(build, segment, SEGMENT_AUTOMATON)))
        return;
    double *sizes = calloc(table->pattern_count + table->diagram_count, sizeof *sizes);
    if (!sizes) {
        diagnose_no_memory(build->diagnostics);
        return;
    }
    double *cells = sizes + table->pattern_count;
    for (uint32_t i = 0; i < table->diagram_count; i++)
        cells[i] = tested_cells(table, i);
    double total = share_out_leaves(&automaton, table, cells, sizes);
    for (size_t i = 0; i < table->pattern_count; i++) {
        PatternOrigin origin = segment->origins.items[i];
        double usual = (total - sizes[i]) / (double)(table->pattern_count - 1);
        if (sizes[i] < MAX(LARGE_SIZE, LARGE_RATIO * usual) || sizes[i] < total / LARGE_SHARE ||
            origin.may_be_large)
            continue;
        diagnose_warning(build->diagnostics, WARNINGS[WARNING_LARGE_AUTOMATON].name, origin.name,
                         "'%s' takes %.0f%% of the automaton, %.0f kB",
                         table_text(table, table->patterns[i].name), 100 * sizes[i] / total,
                         sizes[i] / 1e3);
        diagnose_hint(
            build->diagnostics,
            "draw only the points that matter, and ask for distant stones in its condition");
    }
    free(sizes);
}
