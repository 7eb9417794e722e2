/* The words that a condition may use: the language's own, and the named conditions. */
#include <string.h>

#include "cli/workbench/draft.h"
#include "compiler/edit/source_edit.h"
#include "compiler/standard_sources.h"

static const char *const TYPE_NAMES[] = {[TYPE_TRUTH] = "truth",
                                         [TYPE_NUMBER] = "number",
                                         [TYPE_POINTS] = "points",
                                         [TYPE_SIDE] = "side"};

static json_t *json_word(const Word *word)
{
    json_t *takes = json_array();
    for (int i = 0; word->arguments[i]; i++)
        json_array_append_new(takes, json_string(word->arguments[i] == 't'
                                                     ? "pattern"
                                                     : TYPE_NAMES[word_argument_type(word, i)]));
    return json_pack("{ss so ss}", "name", word->name, "takes", takes, "gives",
                     TYPE_NAMES[word->result]);
}

/* By the outermost part of its body. */
static ValueType result_of(const Expr *body)
{
    const Word *word = body->kind == EXPR_NAME ? word_by_name(body->name) : NULL;
    if (word)
        return word->result;
    return body->kind == EXPR_NUMBER || body->kind >= EXPR_ADD ? TYPE_NUMBER : TYPE_TRUTH;
}

/* The comment above it, or else its own text, on one line. */
static json_t *json_meaning(const ConditionSyntax *condition)
{
    Span span = comment_above(condition->name.span);
    span = span.start < span.end ? span : condition->body->span;
    Buffer text = {0};
    for (const char *at = span.source->text + span.start; at < span.source->text + span.end; at++) {
        bool is_blank = strchr("# \t\n", *at) != NULL;
        if (!is_blank || (text.size && text.data[text.size - 1] != ' '))
            buffer_add(&text, is_blank ? " " : at, 1);
    }
    buffer_truncate(&text, text.size - (text.size && text.data[text.size - 1] == ' '));
    return json_from_buffer(&text);
}

/* The first of a name is the one that is called. */
static void add_named(json_t *named, const ConditionSyntax *condition, bool own)
{
    if (!condition->body || json_object_get(named, condition->name.text))
        return;
    json_t *parameters = json_array();
    FOR_EACH_NODE (Name, parameter, condition->parameters)
        json_array_append_new(parameters, json_text(parameter->text));
    json_object_set_new(named, condition->name.text,
                        json_pack("{so ss so sb}", "parameters", parameters, "gives",
                                  TYPE_NAMES[result_of(condition->body)], "meaning",
                                  json_meaning(condition), "own", own));
}

static json_t *list_words(Draft *draft)
{
    if (!draft_parse_all(draft))
        return NULL;
    json_t *words = json_array();
    for (unsigned id = 0; id < WORD_LIMIT; id++)
        if (word_by_id(id))
            json_array_append_new(words, json_word(word_by_id(id)));
    json_t *named = json_object();
    FOR_EACH_NODE (ConditionSyntax, condition, draft->file.conditions)
        add_named(named, condition, true);
    for (size_t i = 0; i < draft->neighbours.count; i++)
        FOR_EACH_NODE (ConditionSyntax, condition, draft->neighbours.items[i].syntax.conditions)
            add_named(named, condition, true);
    StandardSources standard = {0};
    standard_sources_read(&standard);
    for (size_t i = 0; i < standard.conditions.count; i++)
        add_named(named, standard.conditions.items[i], false);
    standard_sources_free(&standard);
    return json_pack("{so so}", "words", words, "named", named);
}

json_t *route_words(RouteRequest *request)
{
    return with_draft(request, list_words);
}
