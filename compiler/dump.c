#include "compiler/dump.h"

#include "compiler/emit/picture_text.h"
#include "runtime/base/map.h"
#include "runtime/base/utf8.h"

static void dump_text(const char *key, const char *text, Buffer *out)
{
    if (!text || !*text)
        return;
    buffer_printf(out, "  %s ", key);
    utf8_add_printable(out, text);
    buffer_add_char(out, '\n');
}

/* As a nested list: (<= (libs a) 4). */
static void dump_expr(const Expr *expr, Buffer *out)
{
    static const char *const HEADS[] = {"",      "",     "list", "not", "and", "or",
                                        "after", "move", "==",   "!=",  "<",   "<=",
                                        ">",     ">=",   "+",    "-",   "*",   "/"};
    bool nested = expr->operands.first || expr->kind == EXPR_MOVE;
    buffer_add_text(out, nested ? " (" : " ");
    if (expr->kind == EXPR_NUMBER)
        buffer_printf(out, "%.0f", expr->number);
    else
        buffer_add_text(out, expr->kind == EXPR_NAME ? expr->name : HEADS[expr->kind]);
    if (expr->side)
        buffer_printf(out, " %c", expr->side);
    FOR_EACH_NODE (Expr, operand, expr->operands)
        dump_expr(operand, out);
    buffer_add_text(out, nested ? ")" : "");
}

static void dump_exprs(const char *key, Exprs exprs, Buffer *out)
{
    FOR_EACH_NODE (Expr, expr, exprs) {
        buffer_printf(out, "  %s", key);
        dump_expr(expr, out);
        buffer_add_char(out, '\n');
    }
}

static void dump_pattern_syntax(const PatternSyntax *pattern, Buffer *out)
{
    buffer_printf(out, "pattern %s\n", pattern->name.text);
    dump_text("title", pattern->title, out);
    FOR_EACH_NODE (Name, tag, pattern->tags)
        dump_text("tag", tag->text, out);
    FOR_EACH_NODE (DiagramSyntax, diagram, pattern->diagrams) {
        buffer_printf(out, "  diagram %dx%d", diagram->width, diagram->height);
        FOR_EACH_NODE (LabelSyntax, label, diagram->labels)
            buffer_printf(out, " %s", label_name(label->label).text);
        buffer_add_char(out, '\n');
    }
    dump_exprs("where", pattern->conditions, out);
    if (pattern->knowledge) {
        dump_exprs("move", (Exprs){pattern->knowledge->move, NULL}, out);
        dump_exprs("purpose", pattern->knowledge->purposes, out);
        dump_exprs("then", pattern->knowledge->follow_up, out);
    }
}

void dump_syntax(const FileSyntax *file, Buffer *out)
{
    FOR_EACH_NODE (ConditionSyntax, condition, file->conditions) {
        buffer_printf(out, "condition %s", condition->name.text);
        FOR_EACH_NODE (Name, parameter, condition->parameters)
            buffer_printf(out, " %s", parameter->text);
        buffer_add_text(out, " =");
        dump_expr(condition->body, out);
        buffer_add_char(out, '\n');
    }
    FOR_EACH_NODE (PatternSyntax, pattern, file->patterns)
        dump_pattern_syntax(pattern, out);
}

static void dump_code(const Instruction *code, int indent, Buffer *out)
{
    static const char *const NAMES[] = {"",     "number", "truth", "side", "label", "union",
                                        "word", "not",    "and",   "or",   "after", "move",
                                        "==",   "!=",     "<",     "<=",   ">",     ">=",
                                        "+",    "-",      "*",     "/",    "deeply"};
    _Static_assert(COUNT_OF(NAMES) == OPCODE_LIMIT, "every opcode has a name");
    buffer_printf(out, "%*s%s", indent, "", NAMES[code->opcode]);
    if (code->opcode == OP_NUMBER || code->opcode == OP_TRUTH)
        buffer_printf(out, " %d", code->value);
    else if (code->opcode == OP_SIDE || code->opcode == OP_MOVE)
        buffer_add_text(out, code->value == SIDE_OWN ? " X" : " O");
    else if (code->opcode == OP_LABEL)
        buffer_printf(out, " %s", label_name((uint8_t)code->value).text);
    else if (code->opcode == OP_WORD)
        buffer_printf(out, " %s", word_by_id((unsigned)code->value)->name);
    else if (code->value)
        buffer_printf(out, " (shared part %d)", code->value);
    buffer_add_char(out, '\n');
    FOR_EACH_OPERAND (operand, code)
        dump_code(operand, indent + 2, out);
}

static void dump_knowledge(const PatternTable *table, const Pattern *pattern, Buffer *out)
{
    buffer_printf(out, "  %s%s value %d urgency %d\n",
                  pattern->flags & PATTERN_BINDING ? "binding " : "",
                  pattern_kind_name(pattern->kind), pattern->value, pattern->urgency);
    for (size_t i = 0; i < list_count(table, pattern->purposes); i++) {
        Purpose purpose = pattern_purpose(table, pattern, i);
        buffer_printf(out, "  %s", purpose_name(purpose.kind));
        for (int j = 0; j < MOST_PURPOSE_LABELS && purpose.labels[j]; j++)
            buffer_printf(out, " %s", label_name(purpose.labels[j]).text);
        buffer_add_char(out, '\n');
    }
    for (size_t i = 0; i < list_count(table, pattern->follow_up); i++) {
        SequenceMove move = sequence_move(table, pattern->follow_up, i);
        buffer_printf(out, "  then %c %s\n", move.side == SIDE_OWN ? 'X' : 'O',
                      move.label ? label_name(move.label).text : "tenuki");
    }
    dump_text("because", table_text(table, pattern->reason), out);
    if (pattern->count || pattern->flags & PATTERN_HAS_WEIGHT)
        buffer_printf(out, "  count %u played %u weight %g\n", pattern->count, pattern->played,
                      pattern->weight);
}

static void dump_pattern(const PatternTable *table, const Pattern *pattern, Buffer *out)
{
    buffer_printf(out, "pattern %s%s\n", table_text(table, pattern->name),
                  pattern->flags & PATTERN_ENABLED ? "" : " (disabled)");
    dump_text("file", table_text(table, pattern->file), out);
    dump_text("title", table_text(table, pattern->title), out);
    dump_text("japanese", table_text(table, pattern->japanese), out);
    for (size_t i = 0; i < list_count(table, pattern->tags); i++)
        dump_text("tag", pattern_tag(table, pattern, i), out);
    for (size_t i = 0; i < list_count(table, pattern->overrides); i++)
        dump_text("overrides",
                  table_text(table, table->patterns[list_item(table, pattern->overrides, i)].name),
                  out);
    for (uint32_t i = 0; i < pattern->diagram_count; i++) {
        Picture picture = diagram_picture(table, pattern->first_diagram + i);
        buffer_printf(out, "  diagram %u\n", pattern->first_diagram + i);
        picture_write(&picture, 4, out);
    }
    if (pattern->condition) {
        buffer_add_text(out, "  where\n");
        dump_code(table->code + pattern->condition, 4, out);
    }
    dump_knowledge(table, pattern, out);
    for (size_t i = 0; i < list_count(table, pattern->examples); i++) {
        const Example *example = pattern_example(table, pattern, i);
        buffer_printf(out, "  %sexample on line %u\n", example->is_counterexample ? "counter" : "",
                      example->line);
    }
}

void dump_tables(const PatternTable *table, Buffer *out)
{
    for (size_t i = 0; i < table->pattern_count; i++)
        dump_pattern(table, &table->patterns[i], out);
}

void dump_orientations(const PatternTable *table, Buffer *out)
{
    Map seen = {0};
    for (uint32_t shape = 0; shape < table->diagram_count * ORIENTATIONS; shape++) {
        uint32_t diagram = shape / ORIENTATIONS;
        const Pattern *pattern = diagram_pattern(table, diagram);
        Cell cells[MAX_BOARD_AREA];
        Picture drawn = diagram_picture(table, diagram);
        Picture turned = picture_orient(&drawn, (int)(shape % ORIENTATIONS), cells);
        const uint32_t *first =
            map_put(&seen, picture_hash(&turned, true) + table->diagrams[diagram].pattern, shape);
        out->failed |= !first;
        if (!first || *first != shape || !(pattern->flags & PATTERN_ENABLED))
            continue;
        buffer_printf(out, "%s, diagram %u, orientation %u\n", table_text(table, pattern->name),
                      diagram, shape % ORIENTATIONS);
        picture_write(&turned, 2, out);
    }
    map_free(&seen);
}

static void dump_link(const char *key, Link link, Buffer *out)
{
    if (link)
        buffer_printf(out, "  %s %s %u", key, link % 2 ? "leaf" : "state",
                      link % 2 ? link - 1 : link / 2);
}

/* Each leaf once, when it is first met. */
static void dump_leaves(const Automaton *automaton, const PatternTable *table, Link link, Map *seen,
                        Buffer *out)
{
    for (; link % 2 && !map_find(seen, link) && map_put(seen, link, 0);
         link = automaton_leaf(automaton, link)->next) {
        const Leaf *leaf = automaton_leaf(automaton, link);
        buffer_printf(out, "leaf %u:", link - 1);
        for (int lane = 0; lane < leaf->lanes; lane++) {
            uint32_t shape = leaf_entries(leaf)[lane] / 2;
            buffer_printf(out, " %s/%u",
                          table_text(table, diagram_pattern(table, shape / ORIENTATIONS)->name),
                          shape % ORIENTATIONS);
        }
        dump_link("then", leaf->next, out);
        buffer_add_char(out, '\n');
    }
}

void dump_automaton(const Automaton *automaton, const PatternTable *table, Buffer *out)
{
    static const char *const SEEN[SEEN_KINDS] = {".", "X", "O", "off"};
    Map seen = {0};
    for (int root = 0; root < SEEN_OFF * ROOTS; root++) {
        Link link = automaton->header->roots[root / ROOTS][root % ROOTS];
        if (!link)
            continue;
        dump_leaves(automaton, table, link, &seen, out);
        buffer_printf(out, "root %d:", root % ROOTS);
        dump_link(SEEN[root / ROOTS], link, out);
        buffer_add_char(out, '\n');
    }
    for (uint32_t i = 1; i < automaton->header->state_count; i++) {
        const State *state = &automaton->states[i];
        for (int kind = 0; kind <= SEEN_KINDS; kind++)
            dump_leaves(automaton, table, kind < SEEN_KINDS ? state->next[kind] : state->also,
                        &seen, out);
        int y =
            (state->step + VIEW_STRIDE * VIEW_STRIDE + VIEW_STRIDE / 2) / VIEW_STRIDE - VIEW_STRIDE;
        buffer_printf(out, "state %u reads (%d, %d):", i, state->step - y * VIEW_STRIDE, y);
        for (int kind = 0; kind < SEEN_KINDS; kind++)
            dump_link(SEEN[kind], state->next[kind], out);
        dump_link("also", state->also, out);
        buffer_add_char(out, '\n');
    }
    map_free(&seen);
}
