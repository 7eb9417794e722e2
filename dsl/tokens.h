/* The scanner's actions: which token a word is, and the values of names, numbers and texts. */
#ifndef DSL_TOKENS_H
#define DSL_TOKENS_H

#include "dsl/parser.h"

enum {
    BEGINS_STATEMENT = 1, /* it stands outside all braces */
    BEGINS_PART = 2,      /* of a statement */
    NAME_FOLLOWS = 4,
    NAMES_FOLLOW = 8,
    DIAGRAM_FOLLOWS = 16,
    ONLY_IN_JOSEKI = 32, /* elsewhere it is an ordinary name */
};

typedef struct {
    const char *spelling;
    int token;
    unsigned flags;
} Keyword;

/* NULL if the word is none. */
const Keyword *keyword_find(const char *word, size_t length);
void report_misspelt_keyword(Parser *parser, Span span, const char *typed, const char *meant);

/* Notes a token that goes to the grammar, and gives it back. */
int token_note(Parser *parser, int token, Span span);
/* A keyword, label, side or name. `text` is set for all but keywords. */
int token_word(Parser *parser, Span span, const char **text);
/* The name of a pattern, tag or condition, with an error if it is misspelt. */
const char *token_name(Parser *parser, Span span);
double token_number(const char *digits);
/* What stands between the quotes, which may be curly. */
const char *token_text(Parser *parser, Span span, bool closed);

/* True if the brace opens a diagram. */
bool brace_open(Parser *parser, Span span);
/* Reports the innermost open brace, and gives the token that closes it. */
int brace_missing(Parser *parser, Span span);
/* Whether the text at `span` begins with a keyword that has one of these flags. */
bool begins_with_keyword(Span span, unsigned flags);

#endif
