/* The folder's other pattern files, as far as they bear on the one being typed. */
#ifndef CLI_WORKBENCH_NEIGHBOURS_H
#define CLI_WORKBENCH_NEIGHBOURS_H

#include "cli/workbench/workspace.h"
#include "dsl/syntax.h"

typedef struct {
    const char *name;
    FileSyntax syntax;
    bool in_use; /* it compiled with the folder */
} Neighbour;

typedef VECTOR(Neighbour) Neighbours;

/* Parses every pattern file but `file` into the arena. Those that cannot be read are left out. */
Neighbours neighbours_parse(const Workbench *workspace, const char *file, Arena *arena);

/* Reports each name of `file` that a neighbour uses too, unless its line has an error already. */
void neighbours_report_namesakes(const Neighbours *neighbours, const FileSyntax *file,
                                 Diagnostics *diagnostics);

#endif
