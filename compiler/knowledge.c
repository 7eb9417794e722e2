#include "compiler/knowledge.h"

#include <string.h>

enum { USUAL_VALUE = 50 };

static void check_numbered_move(const Expr *move, Labels *labels)
{
    for (const DiagramSyntax *diagram = labels->diagrams; diagram; diagram = diagram->next) {
        FOR_EACH_NODE (LabelSyntax, label, diagram->labels) {
            bool earlier = label->label > NUMBERED && label->label < labels->move;
            if (label->label == LABEL_MOVE || earlier ||
                (label->label == labels->move && label->is_caption)) {
                diagnose_error(labels->diagnostics, move->span,
                               "the move to play must be the first that the diagram draws");
                diagnose_hint(labels->diagnostics, "draw earlier moves as stones, and no '*'");
            }
        }
    }
}

void knowledge_find_move(const KnowledgeSyntax *knowledge, Labels *labels, Pattern *pattern)
{
    const Expr *move = knowledge ? knowledge->move : NULL;
    uint8_t played = move ? label_spelt(move) : LABEL_MOVE;
    labels->move = played > NUMBERED ? played : LABEL_MOVE;
    if (move && played != labels->move) {
        diagnose_error(labels->diagnostics, move->span, "the move to play is '*', or a number");
        diagnose_hint(labels->diagnostics, "draw '*' on the empty point to play");
    } else if (move && labels_resolve_point(labels, move) && played != LABEL_MOVE) {
        check_numbered_move(move, labels);
    }
    const LabelSyntax *star = NULL;
    for (const DiagramSyntax *diagram = labels->diagrams; diagram && !star; diagram = diagram->next)
        star = diagram_label(diagram, LABEL_MOVE);
    if (star && !move)
        labels_resolve(labels, LABEL_MOVE, star->span);
    if (star && knowledge && !move) {
        diagnose_error(labels->diagnostics, knowledge->span,
                       "a fact has no move, but its diagram has a '*'");
        diagnose_hint(labels->diagnostics, "give the point a label instead");
    }
    pattern->flags |= star || move ? PATTERN_HAS_MOVE : 0;
}

static int find_purpose(Diagnostics *diagnostics, const Expr *purpose, bool of_fact)
{
    Suggestion suggestion = {.typed = purpose->name};
    for (int kind = 0; kind < PURPOSE_COUNT; kind++) {
        if ((kind >= PURPOSE_CONNECTED) != of_fact)
            continue;
        if (strcmp(purpose_name((PurposeKind)kind), purpose->name) == 0)
            return kind;
        suggestion_offer(&suggestion, purpose_name((PurposeKind)kind));
    }
    diagnose_error(diagnostics, purpose->span, "'%s' is not something that %s", purpose->name,
                   of_fact ? "a fact states" : "a move does");
    const char *meant = suggestion.best ? suggestion.best : keyword_suggest(purpose->name);
    if (meant)
        diagnose_hint(diagnostics, "did you mean '%s'?", meant);
    else if (of_fact)
        diagnose_hint(diagnostics, "facts are connected, eye, false-eye, half-eye, alive, dead, "
                                   "seki and territory");
    else
        diagnose_hint(diagnostics, "a move captures, saves, connects, cuts, kills, lives, attacks, "
                                   "defends, makes-eye, spoils-eye, expands or reduces");
    return -1;
}

static void set_points(Diagnostics *diagnostics, const Expr *given, Pattern *pattern)
{
    const Expr *amount = given->operands.first;
    if (pattern->points)
        diagnose_error(diagnostics, given->span, "'points' is given twice");
    else if (amount && !amount->next && amount->kind == EXPR_NUMBER && amount->number >= 1 &&
             amount->number <= UINT8_MAX && amount->number == (int)amount->number)
        pattern->points = (uint8_t)amount->number;
    else
        diagnose_error(diagnostics, given->span, "'points' takes a whole number from 1 to %d",
                       UINT8_MAX);
}

/* `sente`, `gote` and `points 6` are written like purposes, so that they reserve no name.
 * False if it is none of them. */
static bool set_worth(Diagnostics *diagnostics, const Expr *given, Pattern *pattern)
{
    if (strcmp(given->name, "points") == 0) {
        set_points(diagnostics, given, pattern);
        return true;
    }
    for (int kind = TEMPO_SENTE; kind <= TEMPO_GOTE; kind++) {
        uint8_t tempo = (uint8_t)kind;
        if (strcmp(given->name, tempo_name(tempo)) != 0)
            continue;
        if (pattern->tempo)
            diagnose_error(diagnostics, given->span, "the move is already said to be %s",
                           tempo_name(pattern->tempo));
        else if (given->operands.first)
            diagnose_error(diagnostics, given->span, "'%s' takes no label or number", given->name);
        pattern->tempo = tempo;
        return true;
    }
    return false;
}

static void add_purposes(const KnowledgeSyntax *knowledge, Labels *labels, Pattern *pattern,
                         Buffer *list)
{
    FOR_EACH_NODE (Expr, given, knowledge->purposes) {
        if (knowledge->verb != VERB_FACT && set_worth(labels->diagnostics, given, pattern))
            continue;
        int kind = find_purpose(labels->diagnostics, given, knowledge->verb == VERB_FACT);
        if (kind < 0)
            continue;
        Purpose purpose = {.kind = (uint8_t)kind};
        int count = 0;
        FOR_EACH_NODE (Expr, point, given->operands) {
            if (count == MOST_PURPOSE_LABELS) {
                diagnose_error(labels->diagnostics, point->span,
                               "a purpose takes at most %d labels", MOST_PURPOSE_LABELS);
                diagnose_hint(labels->diagnostics, "one label may stand on several stones");
                break;
            }
            purpose.labels[count++] = labels_resolve_point(labels, point);
        }
        buffer_add(list, &purpose, sizeof purpose);
    }
}

static void add_follow_up(const KnowledgeSyntax *knowledge, Labels *labels, Buffer *list)
{
    bool own = true;
    FOR_EACH_NODE (Expr, given, knowledge->follow_up) {
        const Expr *point = given->operands.first;
        int label = LABEL_TENUKI;
        if (point && label_spelt(point))
            label = labels_resolve(labels, label_spelt(point), point->span);
        else if (point)
            labels_resolve_point(labels, point);
        if (point && label > 0 && label_names_a_set(labels, (uint8_t)label))
            diagnose_error(labels->diagnostics, point->span,
                           "a move is played at one point, but this names several");
        own = given->side ? given->side == 'X' : !own;
        SequenceMove move = {.side = own ? SIDE_OWN : SIDE_OTHER, .label = (uint8_t)MAX(label, 0)};
        buffer_add(list, &move, sizeof move);
    }
}

/* After `play 1`, the other numbers. */
static void add_numbered_follow_up(Labels *labels, Buffer *list)
{
    for (int number = labels->move + 1; number < LABEL_COUNT; number++) {
        const LabelSyntax *drawn = diagram_label(labels->diagrams, (uint8_t)number);
        if (!drawn)
            continue;
        int label = labels_resolve(labels, drawn->label, drawn->span);
        SequenceMove move = {.side = (number - labels->move) % 2 ? SIDE_OTHER : SIDE_OWN,
                             .label = (uint8_t)MAX(label, 0)};
        buffer_add(list, &move, sizeof move);
    }
}

void knowledge_compile(const KnowledgeSyntax *knowledge, Labels *labels, TableWriter *writer,
                       Pattern *pattern)
{
    static const uint8_t KINDS[] = {
        [VERB_PLAY] = KIND_PLAY, [VERB_AVOID] = KIND_AVOID, [VERB_FACT] = KIND_FACT};
    pattern->kind = pattern->flags & PATTERN_HAS_MOVE ? KIND_PLAY : KIND_FACT;
    if (!knowledge || knowledge->broken)
        return;
    pattern->kind = KINDS[knowledge->verb];
    pattern->flags |= knowledge->binding ? PATTERN_BINDING : 0;
    pattern->flags |= knowledge->value != NOT_GIVEN ? PATTERN_HAS_VALUE : 0;
    pattern->value = (uint8_t)(knowledge->value != NOT_GIVEN ? knowledge->value : USUAL_VALUE);
    pattern->urgency = (uint8_t)MAX(knowledge->urgency, 0);
    pattern->reason = table_add_text(writer, knowledge->reason);

    Buffer list = {0};
    add_purposes(knowledge, labels, pattern, &list);
    pattern->purposes = table_add_list(writer, &list);
    buffer_truncate(&list, 0);
    if (knowledge->follow_up.first)
        add_follow_up(knowledge, labels, &list);
    else if (labels->move != LABEL_MOVE && labels->diagrams)
        add_numbered_follow_up(labels, &list);
    pattern->follow_up = table_add_list(writer, &list);
    buffer_free(&list);
}
