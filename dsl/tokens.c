#include "dsl/tokens.h"

#include <math.h>
#include <string.h>

#include "dsl/grammar.tab.h"

static const Keyword KEYWORDS[] = {
#define KEYWORD(spelling, token, flags) {spelling, TOKEN_##token, flags},
#include "dsl/keywords.def"
#undef KEYWORD
};

static bool is_letter(char character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static size_t name_length(const char *text, size_t size)
{
    size_t length = 0;
    while (length < size &&
           (is_letter(text[length]) || (length && (is_digit(text[length]) || text[length] == '-'))))
        length++;
    return length;
}

const Keyword *keyword_find(const char *word, size_t length)
{
    for (size_t i = 0; length > 1 && i < COUNT_OF(KEYWORDS); i++)
        if (KEYWORDS[i].spelling[0] == word[0] &&
            strncmp(KEYWORDS[i].spelling, word, length) == 0 && !KEYWORDS[i].spelling[length])
            return &KEYWORDS[i];
    return NULL;
}

const char *keyword_suggest(const char *word)
{
    Suggestion suggestion = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        suggestion_offer(&suggestion, KEYWORDS[i].spelling);
    return suggestion.best;
}

bool begins_with_keyword(Span span, unsigned flags)
{
    const char *text = span.source->text + span.start;
    const char *end = span.source->text + span.end;
    while (text < end && (*text == ' ' || *text == '\t'))
        text++;
    const Keyword *keyword = keyword_find(text, name_length(text, (size_t)(end - text)));
    return keyword && keyword->flags & flags;
}

int token_note(Parser *parser, int token, Span span)
{
    parser->previous = parser->current;
    parser->current = (SeenToken){token, span};
    if (parser->tokens && !VECTOR_PUSH(parser->tokens, parser->current))
        parser_give_up(parser);
    if (token != TOKEN_NAME && token != ',')
        parser->in_name_list = false;
    parser->name_follows = parser->in_name_list && token == ',';
    if (token == '}' && parser->depth)
        parser->depth--;
    return token;
}

static bool is_side(const char *name)
{
    return strcmp(name, "X") == 0 || strcmp(name, "O") == 0;
}

bool name_can_be_called(const char *name)
{
    const Keyword *keyword = keyword_find(name, strlen(name));
    return (!keyword || keyword->flags & ONLY_IN_JOSEKI) && !label_parse(name) && !is_side(name) &&
           strcmp(name, "true") != 0 && strcmp(name, "false") != 0;
}

void report_misspelt_keyword(Parser *parser, Span span, const char *typed, const char *meant)
{
    diagnose_error(parser->diagnostics, span, "'%s' is not a word of the language", typed);
    diagnose_hint(parser->diagnostics, "did you mean '%s'?", meant);
}

/* A misspelt `pattern` is taken for one, so that the errors inside it are found too. */
static const Keyword *misspelt_statement(Parser *parser, Span span)
{
    if (parser->depth || (parser->current.token && parser->current.token != '}'))
        return NULL;
    const char *word = parser_keep(parser, span.source->text + span.start, span.end - span.start);
    const char *meant = keyword_suggest(word);
    const Keyword *keyword = meant ? keyword_find(meant, strlen(meant)) : NULL;
    if (!keyword || !(keyword->flags & BEGINS_STATEMENT))
        return NULL;
    report_misspelt_keyword(parser, span, word, meant);
    return keyword;
}

int token_word(Parser *parser, Span span, const char **text)
{
    const Keyword *keyword = keyword_find(span.source->text + span.start, span.end - span.start);
    keyword = keyword ? keyword : misspelt_statement(parser, span);
    if (!keyword || (keyword->flags & ONLY_IN_JOSEKI && parser->statement != TOKEN_JOSEKI)) {
        *text = token_name(parser, span);
        int token = is_side(*text) ? TOKEN_SIDE : label_parse(*text) ? TOKEN_LABEL : TOKEN_NAME;
        parser->in_name_list = false;
        return token_note(parser, token, span);
    }
    token_note(parser, keyword->token, span);
    if (keyword->flags & BEGINS_STATEMENT)
        parser->statement = keyword->token;
    if (keyword->flags & (BEGINS_STATEMENT | BEGINS_PART | DIAGRAM_FOLLOWS))
        parser->diagram_follows = keyword->flags & DIAGRAM_FOLLOWS;
    parser->in_name_list = keyword->flags & NAMES_FOLLOW;
    parser->name_follows = keyword->flags & (NAME_FOLLOWS | NAMES_FOLLOW);
    return keyword->token;
}

const char *token_name(Parser *parser, Span span)
{
    size_t length = span.end - span.start;
    const char *name =
        parser_keep(parser, span.source->text + span.start, MIN(length, (size_t)LONGEST_NAME));
    if (length > LONGEST_NAME) {
        diagnose_error(parser->diagnostics, span, "this name is longer than the limit of %d bytes",
                       LONGEST_NAME);
    } else if (name_length(name, length) < length) {
        diagnose_error(parser->diagnostics, span, "'%s' cannot be a name", name);
        diagnose_hint(parser->diagnostics,
                      "a name is a letter, then letters, digits and hyphens, as in "
                      "'invasion-3-3'; a title may hold any text");
    }
    return name;
}

/* Not strtod, which would follow the locale of a program that embeds the library. */
double token_number(const char *digits)
{
    double number = 0;
    double exponent = 0;
    for (bool fraction = false; is_digit(*digits) || *digits == '.'; digits++) {
        exponent -= fraction;
        if (*digits == '.')
            fraction = true;
        else
            number = 10 * number + (*digits - '0');
    }
    if (*digits)
        exponent += (double)strtol(digits + 1, NULL, 10);
    return exponent < 0 ? number / pow(10, -exponent) : number * pow(10, exponent);
}

const char *token_text(Parser *parser, Span span, bool closed)
{
    enum { CURLY_QUOTE_BYTES = 3 };
    const char *from = span.source->text + span.start;
    const char *end = span.source->text + span.end;
    from += *from == '"' ? 1 : CURLY_QUOTE_BYTES;
    if (closed) {
        end -= end[-1] == '"' ? 1 : CURLY_QUOTE_BYTES;
    } else {
        diagnose_error(parser->diagnostics, span, "this text has no closing quote");
        diagnose_hint(parser->diagnostics, "a long text is several quoted pieces, one a line");
    }
    char *text = parser_allocate(parser, (size_t)(end - from) + 1);
    for (char *to = text; from < end; from++) {
        if (*from == '\\' && from + 1 < end && (from[1] == '"' || from[1] == '\\'))
            from++;
        if (*from)
            *to++ = *from;
    }
    return text;
}

/* Whether the brace at `span` holds the rows of a diagram, not the parts of a line. */
static /* `first O` may be either a part or a caption, so what follows it decides. */
    bool
    brace_holds_rows(Span span)
{
    static const char BLANKS[] = " \t\n";
    const char *text = span.source->text + span.end;
    for (;;) {
        text += strspn(text, BLANKS);
        if (*text == '#') {
            text += strcspn(text, "\n");
        } else if (strncmp(text, "first ", strlen("first ")) == 0) {
            text += strlen("first ");
            text += strspn(text, BLANKS);
            text += strspn(text, "XO");
        } else {
            break;
        }
    }
    span.start = (uint32_t)(text - span.source->text);
    span.end = (uint32_t)span.source->size;
    return *text != '}' && !begins_with_keyword(span, BEGINS_PART | BEGINS_STATEMENT);
}

bool brace_open(Parser *parser, Span span)
{
    /* Within a pattern every brace opens a diagram, so a misspelt keyword costs one error. */
    bool is_diagram =
        parser->diagram_follows ||
        (parser->depth && parser->statement == TOKEN_JOSEKI && brace_holds_rows(span)) ||
        (parser->depth && parser->statement == TOKEN_PATTERN);
    parser->diagram_follows = false;
    if (parser->depth == DEEPEST_BRACES)
        diagnose_error(parser->diagnostics, span, "braces are nested deeper than the limit of %d",
                       DEEPEST_BRACES);
    else
        parser->braces[parser->depth++] = span;
    if (is_diagram)
        rows_begin(&parser->rows, parser->diagnostics);
    return is_diagram;
}

int brace_missing(Parser *parser, Span span)
{
    diagnose_error(parser->diagnostics, parser->braces[parser->depth - 1],
                   "this '{' is never closed");
    if (span.start < span.source->size)
        diagnose_hint(parser->diagnostics, "a '}' is missing before line %u", span.line);
    else
        diagnose_hint(parser->diagnostics, "a '}' is missing before the end of the file");
    span.end = span.start;
    return token_note(parser, '}', span);
}
