/* The pattern that a request is about: one of the library, named by `pattern`, or else the one at
 * `line` of `source`, which is the text of the pattern file `file` as it is being typed. */
#ifndef CLI_WORKBENCH_DRAFT_H
#define CLI_WORKBENCH_DRAFT_H

#include "cli/workbench/neighbours.h"
#include "cli/workbench/request.h"
#include "dsl/parser.h"

typedef struct {
    RouteRequest *request;

    /* After draft_parse. */
    Source source;
    FileSyntax file;
    const PatternSyntax *syntax; /* NULL if the source has no pattern */
    SeenTokens tokens;
    Arena arena;
    Neighbours neighbours; /* after draft_parse_all */

    /* After draft_compile. */
    Compilation compilation;
    Library *library; /* the source, before all that the workspace has */
    const char *segment;
    ListedPattern listed;
    Analyst *analyst; /* its finder finds this pattern alone */
} Draft;

/* Syntax errors do not make it fail. */
bool draft_parse(Draft *draft);
/* The same, with the folder's other files. */
bool draft_parse_all(Draft *draft);
/* Parses too. If it fails, the compilation may hold the diagnostics that say why. */
bool draft_compile(Draft *draft);

/* Runs `step` on the request's draft, and frees that. */
json_t *with_draft(RouteRequest *request, json_t *(*step)(Draft *draft));

#endif
