/* The QUERY of `katachi search`: patterns, a diagram, or a region of a position. */
#ifndef CLI_OPTIONS_QUERY_SOURCE_H
#define CLI_OPTIONS_QUERY_SOURCE_H

#include "cli/command.h"
#include "runtime/engine/analyst.h"
#include "runtime/games/query.h"

/* What a query's patterns and conditions live in. Zero it first. */
typedef struct {
    Library *library;
    Analyst *analyst;
} QuerySource;

/* Adds the pictures of the file to the query; with a NULL path, those of the database's pattern
 * that --name and --tag choose. Call query_source_close, after the search, whatever this gives. */
bool query_source_read(QuerySource *source, const Arguments *arguments, const char *path,
                       Query *query, Error *error);
void query_source_close(QuerySource *source);

#endif
