/* All that the workbench keeps between requests: its folder, and the knowledge in use. That is the
 * folder's pattern files, compiled in memory, before the databases of the command line. */
#ifndef CLI_WORKBENCH_WORKSPACE_H
#define CLI_WORKBENCH_WORKSPACE_H

#include "cli/options/selection.h"
#include "cli/views/json.h"
#include "cli/workbench/folder.h"
#include "compiler/compile.h"
#include "runtime/engine/analyst.h"
#include "runtime/rank/ranker.h"

typedef struct {
    const Arguments *arguments;
    Folder folder;
    Paths databases; /* of --db, and the index of --games, by their real paths */
    char *games;
    Library *snapshots; /* of the databases */
    uint64_t refused;   /* the stamp of the last of their files that could not be used */

    uint64_t stamp;      /* of the pattern files that were last compiled */
    json_t *diagnostics; /* of that compile. After an error the knowledge stays as it was */
    int edition;         /* counts the changes of the knowledge */
    Library *library;
    const PatternTable *own; /* the folder's patterns, or NULL */
    Analyst *analyst;
    RankModel *model; /* these two are made when first needed */
    Ranker *ranker;
} Workbench;

/* Call workspace_close whatever this gives. */
bool workspace_open(Workbench *workspace, const Arguments *arguments, Error *error);
void workspace_close(Workbench *workspace);

/* Looks at the folder and the databases again, and takes up whatever has changed. */
bool workspace_refresh(Workbench *workspace, Error *error);

/* The index to search: the one given, or else the folder's first; NULL if there is none. */
const char *workspace_index(const Workbench *workspace);
Ranker *workspace_ranker(Workbench *workspace, Error *error);
/* Its `pattern` is NULL if there is none of that name. */
ListedPattern workspace_pattern(const Workbench *workspace, const char *name);

json_t *json_diagnostics(const Diagnostics *diagnostics);

#endif
