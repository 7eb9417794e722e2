#include "compiler/conditions/condition_tree.h"

#include <math.h>
#include <string.h>

enum { LARGEST_NUMBER = 1000000000, MOVE_COST = 1 };

/* A named condition being expanded. */
typedef struct Scope {
    const ConditionSyntax *condition;
    const Expr *call; /* NULL while it is checked by itself */
    const struct Scope *caller;
} Scope;

#define TERM_ERROR(maker, span, ...)                                                               \
    ((maker)->failed = true, diagnose_error((maker)->build->diagnostics, (span), __VA_ARGS__))
#define TERM_HINT(maker, ...) diagnose_hint((maker)->build->diagnostics, __VA_ARGS__)

/* Where points are wanted, a number is a move's label. */
static Term *make(TermMaker *maker, const Scope *scope, const Expr *expr, ValueType wanted);

static Term *new_term(TermMaker *maker, Opcode opcode, ValueType type, int value, Span span)
{
    Term *term = ARENA_NEW(&maker->arena, Term, 1);
    if (!term) {
        maker->failed = !diagnose_no_memory(maker->build->diagnostics);
        term = &maker->spare;
    }
    *term = (Term){.opcode = opcode, .type = type, .value = value, .span = span};
    return term;
}

static Term *vague_term(TermMaker *maker, Span span)
{
    Term *term = new_term(maker, OP_TRUTH, TYPE_TRUTH, 0, span);
    term->vague = true;
    return term;
}

static void add_operand(Term *term, Term *operand)
{
    LIST_APPEND(term->operands, operand);
    term->cost += operand->cost;
}

static Term *make_typed(TermMaker *maker, const Scope *scope, const Expr *expr, ValueType wanted)
{
    static const char *const TYPE_NAMES[] = {"a condition", "a number", "a point", "a side"};
    static const char *const HINTS[] = {
        [TYPE_TRUTH] = "a condition is true or false, as in: libs(a) <= 2",
        [TYPE_NUMBER] = "libs(a) and size(a) are numbers; 'and' and 'or' join conditions",
        [TYPE_POINTS] = "name a point by its label, as in libs(a)",
        [TYPE_SIDE] = "a side is X or O; several points stand in square brackets: [a, b]",
    };
    Term *term = make(maker, scope, expr, wanted);
    if (!term->vague && term->type != wanted) {
        TERM_ERROR(maker, term->span, "this is %s, but %s is needed here", TYPE_NAMES[term->type],
                   TYPE_NAMES[wanted]);
        TERM_HINT(maker, "%s", HINTS[wanted]);
    }
    return term;
}

static Term *make_operator(TermMaker *maker, const Scope *scope, const Expr *expr, Opcode opcode,
                           ValueType type, ValueType operands)
{
    Term *term = new_term(maker, opcode, type, 0, expr->span);
    FOR_EACH_NODE (Expr, operand, expr->operands)
        add_operand(term, make_typed(maker, scope, operand, operands));
    return term;
}

static Term *make_label(TermMaker *maker, const Scope *scope, const Expr *expr)
{
    if (scope && label_spelt(expr) != LABEL_MOVE) {
        TERM_ERROR(maker, expr->span, "a named condition has no labels of its own");
        TERM_HINT(maker, "give '%s' a parameter for this point", scope->condition->name.text);
        return vague_term(maker, expr->span);
    }
    uint8_t label = maker->labels ? labels_resolve_point(maker->labels, expr) : LABEL_MOVE;
    maker->failed |= !label;
    return label ? new_term(maker, OP_LABEL, TYPE_POINTS, label, expr->span)
                 : vague_term(maker, expr->span);
}

static Term *make_number(TermMaker *maker, const Expr *expr)
{
    if (expr->number <= LARGEST_NUMBER && expr->number == floor(expr->number))
        return new_term(maker, OP_NUMBER, TYPE_NUMBER, (int)expr->number, expr->span);
    TERM_ERROR(maker, expr->span, "a condition takes whole numbers, up to %d", LARGEST_NUMBER);
    return vague_term(maker, expr->span);
}

static int count_arguments(const Expr *call)
{
    int count = 0;
    FOR_EACH_NODE (Expr, argument, call->operands)
        count++;
    return count;
}

static void report_arguments(TermMaker *maker, const Expr *call, int least, int most)
{
    if (least == most)
        TERM_ERROR(maker, call->span, "'%s' takes %d argument%s, not %d", call->name, most,
                   plural((size_t)most), count_arguments(call));
    else
        TERM_ERROR(maker, call->span, "'%s' takes %d or %d arguments, not %d", call->name, least,
                   most, count_arguments(call));
}

static void hint_at_call(TermMaker *maker, const Word *word)
{
    if (*word->arguments == 't') {
        TERM_HINT(maker, "as in: %s(monkey-jump)", word->name);
        return;
    }
    Buffer call = {0};
    for (int i = 0; word->arguments[i]; i++) {
        ValueType type = word_argument_type(word, i);
        buffer_printf(&call, "%s%c", i ? ", " : "(",
                      type == TYPE_POINTS ? 'a' + i
                      : type == TYPE_SIDE ? 'O'
                                          : '2');
    }
    TERM_HINT(maker, "as in: %s%s%s", word->name, buffer_text(&call), call.size ? ")" : "");
    buffer_free(&call);
}

static Term *make_pattern_name(TermMaker *maker, const Word *word, const Expr *expr)
{
    if (expr->kind != EXPR_NAME || expr->operands.first) {
        TERM_ERROR(maker, expr->span, "the name of a pattern is needed here");
        hint_at_call(maker, word);
        return vague_term(maker, expr->span);
    }
    Name name = {.text = expr->name, .span = expr->span};
    if (maker->segment && !build_knows_pattern(maker->build, maker->segment, &name))
        maker->failed = true;
    return new_term(maker, OP_NUMBER, TYPE_NUMBER, pattern_name_key(expr->name), expr->span);
}

static Term *make_word(TermMaker *maker, const Scope *scope, const Expr *call, const Word *word)
{
    int most = (int)strlen(word->arguments);
    int least = (int)strcspn(word->arguments, "s");
    int given = count_arguments(call);
    if (given < least || given > most) {
        report_arguments(maker, call, least, most);
        hint_at_call(maker, word);
        return vague_term(maker, call->span);
    }
    if (maker->rules && word->layer > maker->rules->highest_layer) {
        TERM_ERROR(maker, scope ? maker->whole : call->span,
                   "'%s' needs reading, which the segment '%s' may not use", word->name,
                   maker->rules->name);
        TERM_HINT(maker, "its patterns are matched inside a search, so they may ask only for "
                         "facts of the board, such as libs(a)");
    }
    maker->layer = MAX(maker->layer, word->layer);
    Term *term = new_term(maker, OP_WORD, word->result, (int)word->id, call->span);
    term->cost = word->cost;
    int index = 0;
    for (const Expr *argument = call->operands.first; argument; argument = argument->next, index++)
        add_operand(term,
                    word->arguments[index] == 't'
                        ? make_pattern_name(maker, word, argument)
                        : make_typed(maker, scope, argument, word_argument_type(word, index)));
    for (; index < most; index++)
        add_operand(term, new_term(maker, OP_SIDE, TYPE_SIDE, SIDE_OWN, NO_SPAN));
    return term;
}

static Term *expand(TermMaker *maker, const Scope *scope, const Expr *call,
                    const ConditionSyntax *condition, ValueType wanted)
{
    int parameters = 0;
    FOR_EACH_NODE (Name, parameter, condition->parameters)
        parameters++;
    const Scope *same = scope;
    while (same && same->condition != condition)
        same = same->caller;
    if (same) {
        TERM_ERROR(maker, call->span, "'%s' is defined by means of itself", call->name);
    } else if (!condition->body) {
        maker->failed = true;
    } else if (count_arguments(call) != parameters) {
        report_arguments(maker, call, parameters, parameters);
    } else {
        Term *term = make(maker, &(Scope){condition, call, scope}, condition->body, wanted);
        term->span = call->span;
        return term;
    }
    return vague_term(maker, call->span);
}

static void report_unknown_name(TermMaker *maker, const Expr *expr)
{
    Span span = expr->span;
    span.end = MIN(span.end, span.start + (uint32_t)strlen(expr->name));
    TERM_ERROR(maker, span, "'%s' is not a word of conditions", expr->name);
    Suggestion suggestion = {.typed = expr->name};
    for (unsigned id = 0; id < WORD_LIMIT; id++)
        if (word_by_id(id))
            suggestion_offer(&suggestion, word_by_id(id)->name);
    for (size_t i = 0;
         i < maker->build->conditions.count && maker->build->diagnostics->last_was_kept; i++)
        suggestion_offer(&suggestion, maker->build->conditions.items[i]->name.text);
    for (size_t i = 0; i < maker->build->standard.conditions.count; i++)
        suggestion_offer(&suggestion, maker->build->standard.conditions.items[i]->name.text);
    if (strchr("XOxo", expr->name[0]) && expr->name[1] && !expr->name[2])
        TERM_HINT(maker, "a point goes by its label alone: write '%c'", expr->name[1]);
    else if (suggestion.best)
        TERM_HINT(maker, "did you mean '%s'?", suggestion.best);
    else
        TERM_HINT(maker, "the words include libs, size, line, ladder, capture, safe and connected");
}

/* NULL if the name is not a parameter. An argument is compiled anew wherever it is used. */
static Term *make_parameter(TermMaker *maker, const Scope *scope, const Expr *expr,
                            ValueType wanted)
{
    const Expr *argument = scope->call ? scope->call->operands.first : NULL;
    FOR_EACH_NODE (Name, parameter, scope->condition->parameters) {
        if (strcmp(parameter->text, expr->name) == 0)
            return argument ? make(maker, scope->caller, argument, wanted)
                            : vague_term(maker, expr->span);
        argument = argument ? argument->next : NULL;
    }
    return NULL;
}

/* A standard condition keeps its meaning, whatever names authors give to their own. */
static bool is_standard(const Build *build, const ConditionSyntax *condition)
{
    return named_condition(build, condition->name.text) != condition;
}

static Term *make_deeply(TermMaker *maker, const Scope *scope, const Expr *call)
{
    enum { DEEP_COST = 100000 }; /* so that it is asked last */
    if (count_arguments(call) != 1) {
        report_arguments(maker, call, 1, 1);
        return vague_term(maker, call->span);
    }
    Term *term = make_operator(maker, scope, call, OP_DEEPLY, TYPE_TRUTH, TYPE_TRUTH);
    term->cost += DEEP_COST;
    return term;
}

static Term *make_name(TermMaker *maker, const Scope *scope, const Expr *expr, ValueType wanted)
{
    const char *name = expr->name;
    if (!expr->operands.first) {
        Term *parameter = scope ? make_parameter(maker, scope, expr, wanted) : NULL;
        if (parameter)
            return parameter;
        if (label_parse(name))
            return make_label(maker, scope, expr);
        if (strcmp(name, "X") == 0 || strcmp(name, "O") == 0)
            return new_term(maker, OP_SIDE, TYPE_SIDE, *name == 'X' ? SIDE_OWN : SIDE_OTHER,
                            expr->span);
        if (strcmp(name, "true") == 0 || strcmp(name, "false") == 0)
            return new_term(maker, OP_TRUTH, TYPE_TRUTH, *name == 't', expr->span);
    }
    /* Authors' names come first, so that a word added to the language breaks no file. */
    const ConditionSyntax *condition = scope && is_standard(maker->build, scope->condition)
                                           ? NULL
                                           : named_condition(maker->build, name);
    const Word *word = word_by_name(name);
    if (!condition && !word && (condition = standard_condition(&maker->build->standard, name)))
        maker->build->uses_standard = true;
    if (condition)
        return expand(maker, scope, expr, condition, wanted);
    if (word)
        return make_word(maker, scope, expr, word);
    if (strcmp(name, "deeply") == 0)
        return make_deeply(maker, scope, expr);
    report_unknown_name(maker, expr);
    return vague_term(maker, expr->span);
}

static bool is_tenuki(TermMaker *maker, const Scope *scope, const Expr *point)
{
    uint8_t label = label_spelt(point);
    return !scope && label > NUMBERED &&
           labels_resolve(maker->labels, label, point->span) == LABEL_TENUKI;
}

static Term *make_move(TermMaker *maker, const Scope *scope, const Expr *expr, Side side)
{
    Term *move = new_term(maker, OP_MOVE, TYPE_TRUTH, (int)side, expr->span);
    move->cost = MOVE_COST;
    if (!expr->operands.first || is_tenuki(maker, scope, expr->operands.first))
        return move;
    Term *point = make_typed(maker, scope, expr->operands.first, TYPE_POINTS);
    if (point->opcode == OP_UNION || (point->opcode == OP_LABEL && maker->labels &&
                                      label_names_a_set(maker->labels, (uint8_t)point->value))) {
        TERM_ERROR(maker, point->span, "a move is played at one point, but this names several");
        TERM_HINT(maker, "give the point a label of its own");
    }
    add_operand(move, point);
    return move;
}

static Term *make_after(TermMaker *maker, const Scope *scope, const Expr *expr, ValueType wanted)
{
    Term *term = new_term(maker, OP_AFTER, wanted, 0, expr->span);
    Side side = SIDE_OWN;
    const Expr *operand = expr->operands.first;
    for (; operand->next; operand = operand->next) {
        side = !operand->side ? side : operand->side == 'X' ? SIDE_OWN : SIDE_OTHER;
        add_operand(term, make_move(maker, scope, operand, side));
        side = side == SIDE_OWN ? SIDE_OTHER : SIDE_OWN;
        maker->steps++;
    }
    Term *asked = make(maker, scope, operand, wanted);
    add_operand(term, asked);
    term->type = asked->type;
    term->vague = asked->vague;
    return term;
}

static Term *make_by_kind(TermMaker *maker, const Scope *scope, const Expr *expr, ValueType wanted)
{
    _Static_assert(EXPR_DIVIDE - EXPR_EQUAL == OP_DIVIDE - OP_EQUAL, "operators are in one order");
    switch (expr->kind) {
    case EXPR_NUMBER:
        return wanted == TYPE_POINTS ? make_label(maker, scope, expr) : make_number(maker, expr);
    case EXPR_NAME:
        return make_name(maker, scope, expr, wanted);
    case EXPR_LIST:
        return make_operator(maker, scope, expr, OP_UNION, TYPE_POINTS, TYPE_POINTS);
    case EXPR_NOT:
        return make_operator(maker, scope, expr, OP_NOT, TYPE_TRUTH, TYPE_TRUTH);
    case EXPR_AND:
        return make_operator(maker, scope, expr, OP_AND, TYPE_TRUTH, TYPE_TRUTH);
    case EXPR_OR:
        return make_operator(maker, scope, expr, OP_OR, TYPE_TRUTH, TYPE_TRUTH);
    case EXPR_AFTER:
        return make_after(maker, scope, expr, wanted);
    default:
        return make_operator(maker, scope, expr, (Opcode)(OP_EQUAL + (expr->kind - EXPR_EQUAL)),
                             expr->kind >= EXPR_ADD ? TYPE_NUMBER : TYPE_TRUTH, TYPE_NUMBER);
    }
}

static Term *make(TermMaker *maker, const Scope *scope, const Expr *expr, ValueType wanted)
{
    /* A step makes at most two instructions, and the conjunction at the top adds one level. */
    enum { MOST_STEPS = MOST_CONDITION_LENGTH / 2 - 1, DEEPEST = MOST_CONDITION_DEPTH - 2 };
    if (maker->steps > MOST_STEPS + 1 && maker->failed)
        return vague_term(maker, expr->span);
    if (++maker->steps > MOST_STEPS || maker->depth > DEEPEST) {
        TERM_ERROR(maker, maker->whole, "this condition is too large");
        TERM_HINT(maker, "with named conditions written out, it may have %d parts, %d deep",
                  MOST_STEPS, DEEPEST);
        maker->steps = MOST_STEPS + 2;
        return vague_term(maker, expr->span);
    }
    maker->depth++;
    Term *term = make_by_kind(maker, scope, expr, wanted);
    maker->depth--;
    return term;
}

Term *terms_of_conditions(TermMaker *maker, Exprs conditions)
{
    Term *all = new_term(maker, OP_AND, TYPE_TRUTH, 0, conditions.first->span);
    all->span.end = conditions.last->span.end;
    FOR_EACH_NODE (Expr, condition, conditions) {
        maker->whole = condition->span;
        add_operand(all, make_typed(maker, NULL, condition, TYPE_TRUTH));
    }
    return conditions.first->next ? all : all->operands.first;
}

void check_named_condition(TermMaker *maker, const ConditionSyntax *condition)
{
    maker->whole = condition->name.span;
    if (condition->body)
        make(maker, &(Scope){.condition = condition}, condition->body, TYPE_TRUTH);
}

const ConditionSyntax *named_condition(const Build *build, const char *name)
{
    const uint32_t *index = map_find(&build->condition_names, hash_bytes(name, strlen(name), 0));
    return index ? build->conditions.items[*index] : NULL;
}
