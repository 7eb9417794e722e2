/* The index of games, and how it follows the folder. One that the workbench has made is made again
 * when the folder's games change. Any other may hold games from elsewhere, so it is only added to.
 * A hidden file beside the index notes that it is the workbench's, and what it was made from. */
#ifndef CLI_WORKBENCH_INDEX_H
#define CLI_WORKBENCH_INDEX_H

#include "cli/workbench/request.h"
#include "compiler/games/index.h"
#include "runtime/db/games/games.h"

typedef enum { INDEX_FOREIGN, INDEX_CURRENT, INDEX_STALE } IndexState;

/* By the folder as it was last scanned. */
IndexState index_state(const Workbench *workspace, const Games *games);

/* With `afresh`, even a foreign index comes to hold the folder's games alone. */
bool index_build(RouteRequest *request, bool afresh, IndexReport *report);

/* Opens the index as it is; or after it has been brought up to date. */
Games *index_open(RouteRequest *request);
Games *index_open_current(RouteRequest *request);

#endif
