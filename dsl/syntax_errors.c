#include "dsl/syntax_errors.h"

#include <stdio.h>
#include <string.h>

#include "dsl/grammar.tab.h"
#include "dsl/tokens.h"
#include "runtime/base/utf8.h"

typedef struct {
    char text[64];
} Spelling;

static Spelling spell(Span span)
{
    Spelling spelling;
    snprintf(spelling.text, sizeof spelling.text, "%.*s", (int)(span.end - span.start),
             span.source->text + span.start);
    return spelling;
}

static Spelling describe(SeenToken seen)
{
    Spelling spelling = spell(seen.span);
    Spelling described;
    uint32_t character = 0;
    utf8_decode(spelling.text, sizeof spelling.text, &character);
    if (seen.token == TOKEN_END)
        return (Spelling){"the end of the file"};
    if (seen.token == TOKEN_TEXT)
        return (Spelling){"a text in quotes"};
    if (seen.token == '}')
        return (Spelling){"'}'"};
    if (seen.token == TOKEN_STRAY && (character < ' ' || character > '~'))
        snprintf(described.text, sizeof described.text, "'%.8s' (U+%04X)", spelling.text,
                 character);
    else
        snprintf(described.text, sizeof described.text, "'%.60s'", spelling.text);
    return described;
}

static const char *what_was_expected(const Parser *parser, const Expected *expected)
{
    return expected->only        ? expected->only
           : expected->statement ? "a statement such as 'pattern'"
           : expected->part      ? parser->statement == TOKEN_JOSEKI ? "a part of the joseki"
                                                                     : "a part of the pattern"
           : expected->condition ? "a condition, a number or a label"
           : expected->point     ? "a point such as '*'"
           : expected->number    ? "a number"
                                 : expected->closer;
}

/* Habits from other languages, and from Go books. */
static const char *hint_for_sign(const Parser *parser, const Expected *expected)
{
    static const struct {
        const char *sign, *hint;
    } HINTS[] = {
        {"=", "'==' compares two numbers, and a part such as 'value 20' takes no sign"},
        {"&&", "write 'and'"},
        {"&", "write 'and'"},
        {"||", "write 'or'"},
        {"!", "write 'not'"},
        {";", "nothing ends a statement: leave it out"},
        {":", "leave it out, as in: title \"Net\""},
        {"'", "a text stands in double quotes"},
        {"/", "a comment begins with '#'"},
        {"$", "a '$$' block stands between the braces of 'diagram { }'"},
        {"value", "it follows the move: play * value 20"},
        {"urgency", "it follows the move: play * urgency 80"},
        {"because", "it follows the move: play * because \"...\""},
    };
    Spelling spelling = spell(parser->current.span);
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        if (strcmp(spelling.text, HINTS[i].sign) == 0)
            return HINTS[i].hint;
    int token = parser->current.token;
    if (token == '<' || token == '>' || (token >= TOKEN_EQUAL && token <= TOKEN_GREATER_EQUAL))
        return expected->condition ? "the comparisons are ==, !=, <, <=, > and >="
                                   : "compare two numbers at a time, and join the tests with 'and'";
    return NULL;
}

static const char *hint_for_place(const Parser *parser, const Expected *expected)
{
    SeenToken current = parser->current;
    bool same_line = parser->previous.span.line == current.span.line;
    bool is_word = current.token == TOKEN_NAME || current.token == TOKEN_LABEL;
    if (expected->statement && begins_with_keyword(current.span, BEGINS_PART))
        return "it belongs between the braces of a pattern; is there a '}' too many above?";
    if (expected->statement && current.token == '}')
        return "no '{' is open";
    if (expected->statement)
        return "a file holds patterns: pattern NAME { diagram { ... } }";
    if (is_word && same_line && parser->previous.token == TOKEN_NAME && expected->only)
        return "a name is one word: join its parts with hyphens";
    if (is_word && same_line && (expected->closer || parser->previous.token == TOKEN_NAME))
        return "commas part the items of a list, and arguments stand in brackets: libs(a)";
    if (expected->part && (current.token == TOKEN_SIDE || current.token == TOKEN_STRAY) &&
        !same_line)
        return "the rows of a picture stand between the braces of 'diagram { }'";
    if (expected->part && parser->statement == TOKEN_JOSEKI)
        return "a joseki holds title, diagram, first, continue, moves, move, result and variation";
    if (expected->part && !same_line)
        return "a pattern holds title, tags, diagram, where, play, avoid, fact and example";
    return NULL;
}

/* A misspelt keyword passes for a name, so it may be the token before the one that fails. */
static bool report_misspelling(Parser *parser, SeenToken seen)
{
    Spelling spelling = spell(seen.span);
    const char *meant = seen.token == TOKEN_NAME ? keyword_suggest(spelling.text) : NULL;
    if (!meant || strcmp(meant, spelling.text) == 0)
        return false;
    report_misspelt_keyword(parser, seen.span, spelling.text, meant);
    return true;
}

void report_syntax_error(Parser *parser, const Expected *expected)
{
    SeenToken current = parser->current;
    bool same_line = parser->previous.span.line == current.span.line;
    if ((expected->part || expected->statement) &&
        (report_misspelling(parser, current) ||
         (same_line && expected->part && report_misspelling(parser, parser->previous))))
        return;
    /* What is missing from the end of a line is shown there, not on the next. */
    Span span = current.span;
    if (!same_line && !expected->part && !expected->statement && parser->previous.span.source) {
        span = parser->previous.span;
        span.start = span.end;
    }
    const char *wanted = what_was_expected(parser, expected);
    if (!wanted || (same_line && (expected->part || expected->statement)))
        diagnose_error(parser->diagnostics, span, "%s cannot stand here", describe(current).text);
    else
        diagnose_error(parser->diagnostics, span, "expected %s, but found %s", wanted,
                       describe(current).text);
    const char *hint = hint_for_sign(parser, expected);
    hint = hint ? hint : hint_for_place(parser, expected);
    if (hint)
        diagnose_hint(parser->diagnostics, "%s", hint);
}
