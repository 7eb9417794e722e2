/* Says what is wrong when the grammar meets a token that it cannot take. */
#ifndef DSL_SYNTAX_ERRORS_H
#define DSL_SYNTAX_ERRORS_H

#include "dsl/parser.h"

/* What could have stood there. */
typedef struct {
    const char *only;   /* the one token that could, or NULL */
    const char *closer; /* a bracket or other sign that could, or NULL */
    bool statement, part, condition, point, number;
} Expected;

/* The token is the parser's current one. */
void report_syntax_error(Parser *parser, const Expected *expected);

#endif
