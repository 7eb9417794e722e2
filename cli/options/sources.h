/* Pattern files compiled in memory, for the commands that an author runs between edits. */
#ifndef CLI_OPTIONS_SOURCES_H
#define CLI_OPTIONS_SOURCES_H

#include "cli/options/joseki_lines.h"
#include "cli/options/selection.h"
#include "compiler/compile.h"
#include "runtime/db/library.h"

typedef struct {
    Library *library;
    Library *book; /* the library that was opened, if `library` is now lines of its joseki */
    Compilation compilation; /* zeroed where the source was a database */
} OpenSources;

/* Whether the path is a pattern file, a folder or a database, rather than a name or a game. */
bool is_pattern_source(const char *path);
/* Whether it is meant as a pattern database. Opening it then says what is wrong with it. */
bool is_pattern_database(const char *path);

/* Compiles files and folders, or opens a lone database. It prints the diagnostics itself.
 * Call sources_close whatever it gives. */
bool sources_open(OpenSources *sources, const char *const *paths, size_t count, Error *error);
/* Where no pattern is chosen but lines of joseki are, those become the library. */
bool sources_try_joseki(OpenSources *sources, const Arguments *arguments, const char *name,
                        LineField form, Error *error);
/* The patterns that an operand stands for, narrowed by OPTION_NAME and OPTION_TAG: those of a
 * source, or of that name in the databases of OPTION_DB, or with NULL all that those hold. They may
 * be lines of joseki, in that form. */
bool sources_choose(OpenSources *sources, const Arguments *arguments, const char *operand,
                    LineField form, ListedPatterns *patterns, Error *error);
/* Replaces the library by one that is quicker for these options, and finds nothing else. */
bool sources_narrow(OpenSources *sources, const FinderOptions *options, Error *error);
void sources_close(OpenSources *sources);

#endif
