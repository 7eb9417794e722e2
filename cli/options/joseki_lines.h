/* Lines of joseki standing in for patterns, where the options choose no pattern. */
#ifndef CLI_OPTIONS_JOSEKI_LINES_H
#define CLI_OPTIONS_JOSEKI_LINES_H

#include "cli/command.h"
#include "runtime/db/joseki_graph.h"
#include "runtime/db/library.h"

/* Sets `lines` to a new library of the lines that `name`, which may be NULL, and --name and --tag
 * choose, as patterns in that form. It is NULL if they choose none. */
bool joseki_lines_open(Library *library, const Arguments *arguments, const char *name,
                       LineField form, Library **lines, Error *error);
/* The same, but NULL also if they choose a written pattern. */
bool joseki_lines_instead(Library *library, const Arguments *arguments, const char *name,
                          LineField form, Library **lines, Error *error);

#endif
