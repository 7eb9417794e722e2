/* All that the workbench keeps between requests: its folder, and the knowledge in use. That is the
 * folder's pattern files, compiled in memory, before the databases of the command line. */
#ifndef CLI_WORKBENCH_WORKSPACE_H
#define CLI_WORKBENCH_WORKSPACE_H

#include "cli/options/selection.h"
#include "cli/workbench/own_patterns.h"
#include "runtime/engine/analyst.h"
#include "runtime/rank/ranker.h"

typedef struct {
    const Arguments *arguments;
    Folder folder;
    Paths databases; /* of --db, and the index of --games, by their real paths */
    char *games;
    Library *snapshots; /* of the databases */
    uint64_t refused;   /* the stamp of the last of their files that could not be used */

    double snapped_at; /* by wall_seconds */
    OwnPatterns compiled;
    int edition; /* counts the changes of the knowledge */
    Library *library;
    const PatternTable *own; /* the folder's patterns, or NULL */
    Analyst *analyst;
    RankModel *model; /* these two are NULL if the databases have no model */
    Ranker *ranker;
} Workbench;

/* Call workspace_close whatever this gives. */
bool workspace_open(Workbench *workspace, const Arguments *arguments, Error *error);
void workspace_close(Workbench *workspace);

/* Looks at the folder and the databases again. If that leaves it stale, own_patterns_compile is to
 * run, and workspace_adopt takes up the file that it wrote. */
bool workspace_look(Workbench *workspace, Error *error);
bool workspace_is_stale(const Workbench *workspace);
bool workspace_adopt(Workbench *workspace, int compiled, Error *error);

/* The index to search: the one given, or else the folder's first; NULL if there is none. */
const char *workspace_index(const Workbench *workspace);
Ranker *workspace_ranker(Workbench *workspace, Error *error);
/* Its `pattern` is NULL if there is none of that name. */
ListedPattern workspace_pattern(const Workbench *workspace, const char *name);

#endif
