/* What the scanner, the grammar and their helpers share while one file is parsed. */
#ifndef DSL_PARSER_H
#define DSL_PARSER_H

#include <setjmp.h>

#include "dsl/rows.h"

typedef struct {
    int token;
    Span span;
} SeenToken;

typedef VECTOR(SeenToken) SeenTokens;

typedef struct Parser {
    const Source *source;
    Arena *arena;
    Diagnostics *diagnostics;
    jmp_buf out_of_memory;
    FileSyntax file;
    bool has_statements;
    PatternSyntax *pattern;    /* the one being read */
    struct LineSyntax *joseki; /* the line being read */
    RowCollector rows;         /* of the diagram being read */

    /* The scanner's. */
    char *buffer; /* a copy of the source, which flex writes in */
    uint32_t line;
    SeenToken previous, current;
    int statement;        /* the token that began the statement being read */
    bool name_follows;    /* the next word is a name, even if it is spelt like a keyword */
    bool in_name_list;    /* and so is the word after a comma */
    bool diagram_follows; /* the next brace opens a diagram */
    int depth;
    Span braces[DEEPEST_BRACES];
    SeenTokens *tokens; /* where each is kept, or NULL */
} Parser;

/* syntax_parse, which also adds every token to `tokens`. */
FileSyntax parser_run(const Source *source, Arena *arena, Diagnostics *diagnostics,
                      SeenTokens *tokens);

/* Zeroed memory in the tree's arena. When there is none, the parse ends: these never give NULL. */
void *parser_allocate(Parser *parser, size_t size);
const char *parser_keep(Parser *parser, const char *text, size_t length);
_Noreturn void parser_give_up(Parser *parser);

#define NEW_NODE(parser, Type) ((Type *)parser_allocate((parser), sizeof(Type)))

#endif
