#include "compiler/conditions/conditions.h"

#include <string.h>

#include "compiler/conditions/condition_tree.h"
#include "compiler/conditions/sharing.h"
#include "runtime/base/utf8.h"

enum { LONGEST_SOURCE_TEXT = 400, MOST_PARAMETERS = 26 };

static void check_parameters(Build *build, const ConditionSyntax *condition)
{
    int count = 0;
    FOR_EACH_NODE (Name, parameter, condition->parameters) {
        if (++count > MOST_PARAMETERS) {
            diagnose_error(build->diagnostics, parameter->span,
                           "there are more parameters than the limit of %d", MOST_PARAMETERS);
            return;
        }
        for (const Name *other = condition->parameters.first; other != parameter;
             other = other->next)
            if (strcmp(other->text, parameter->text) == 0)
                diagnose_error(build->diagnostics, parameter->span, "two parameters are named '%s'",
                               parameter->text);
    }
}

static void declare(Build *build, const ConditionSyntax *condition)
{
    const Name *name = &condition->name;
    const ConditionSyntax *earlier = named_condition(build, name->text);
    if (earlier) {
        diagnose_error(build->diagnostics, name->span, "there is already a condition named '%s'",
                       name->text);
        diagnose_hint(build->diagnostics, "it is at %s:%u", earlier->span.source->path,
                      earlier->span.line);
    } else if (!name_can_be_called(name->text)) {
        diagnose_error(build->diagnostics, name->span, "'%s' already has a meaning in the language",
                       name->text);
    } else if (!VECTOR_PUSH(&build->conditions, condition) ||
               !map_put(&build->condition_names, hash_bytes(name->text, strlen(name->text), 0),
                        (uint32_t)build->conditions.count - 1)) {
        diagnose_no_memory(build->diagnostics);
    }
    check_parameters(build, condition);
}

/* False, with an error, once the conditions of the whole compile are too many. */
static bool within_budget(Build *build)
{
    if (build->instructions > MOST_INSTRUCTIONS)
        diagnose_error(build->diagnostics, NO_SPAN,
                       "the conditions have more parts in all than the limit of %d",
                       MOST_INSTRUCTIONS);
    return build->instructions <= MOST_INSTRUCTIONS;
}

void conditions_declare(Build *build)
{
    for (size_t i = 0; i < build->files.count; i++)
        FOR_EACH_NODE (ConditionSyntax, condition, build->files.items[i]->syntax.conditions)
            declare(build, condition);
    for (size_t i = 0; i < build->conditions.count && within_budget(build); i++) {
        TermMaker maker = {.build = build};
        check_named_condition(&maker, build->conditions.items[i]);
        build->instructions += (size_t)maker.steps;
        arena_free(&maker.arena);
    }
}

/* The source on one line, without comments. */
static Text add_source_text(TableWriter *writer, Span span)
{
    char text[LONGEST_SOURCE_TEXT + sizeof "..."] = "";
    size_t length = 0;
    bool in_comment = false;
    uint32_t at = span.start;
    for (; at < span.end && length < LONGEST_SOURCE_TEXT; at++) {
        char character = span.source->text[at];
        in_comment = character == '#' || (in_comment && character != '\n');
        bool blank = in_comment || (unsigned char)character <= ' ';
        if (!blank || (length && text[length - 1] != ' '))
            text[length++] = (char)(blank ? ' ' : character);
    }
    length = utf8_valid_length(text, length);
    memcpy(text + length, "...", sizeof "...");
    if (at == span.end)
        text[length] = '\0';
    return table_add_text(writer, text);
}

/* A stable insertion sort: tests of equal cost stay in the author's order. */
static void put_cheap_first(Term *term)
{
    Term *sorted = NULL;
    for (Term *operand = term->operands.first, *next; operand; operand = next) {
        next = operand->next;
        Term **place = &sorted;
        while (*place && (*place)->cost <= operand->cost)
            place = &(*place)->next;
        operand->next = *place;
        *place = operand;
    }
    term->operands.first = sorted;
}

static void write_term(TableWriter *writer, Term *term, Buffer *code)
{
    if (term->opcode == OP_AND || term->opcode == OP_OR)
        put_cheap_first(term);
    size_t start = code->size;
    buffer_extend(code, sizeof(Instruction));
    for (Term *operand = term->operands.first; operand; operand = operand->next)
        write_term(writer, operand, code);
    Instruction instruction = {
        .opcode = (uint8_t)term->opcode,
        .type = (uint8_t)term->type,
        .length = (uint16_t)((code->size - start) / sizeof instruction),
        .value = term->value,
        .text = add_source_text(writer, term->span),
    };
    if (!code->failed)
        memcpy(code->data + start, &instruction, sizeof instruction);
}

CompiledCondition conditions_compile(Build *build, SegmentBuild *segment, Labels *labels,
                                     Exprs conditions)
{
    CompiledCondition compiled = {0};
    if (!conditions.first || !within_budget(build))
        return compiled;
    TermMaker maker = {
        .build = build, .segment = segment, .rules = segment->rules, .labels = labels};
    Term *term = terms_of_conditions(&maker, conditions);
    build->instructions += (size_t)maker.steps;
    if (!maker.failed && term->cost > MOST_CONDITION_COST) {
        diagnose_error(build->diagnostics, term->span, "this condition asks for too much reading");
        diagnose_hint(build->diagnostics, "its words cost %lld, and the limit is %d",
                      (long long)term->cost, MOST_CONDITION_COST);
    } else if (!maker.failed) {
        Buffer code = {0};
        write_term(&segment->writer, term, &code);
        Instruction *written = (Instruction *)code.data;
        if (code.failed) {
            diagnose_no_memory(build->diagnostics);
        } else {
            number_shared_parts(&segment->writer.shared_parts, written);
            compiled = (CompiledCondition){table_add_code(&segment->writer, written), maker.layer};
        }
        buffer_free(&code);
    }
    arena_free(&maker.arena);
    return compiled;
}
