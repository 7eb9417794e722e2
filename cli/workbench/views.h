/* JSON that several families of routes give. */
#ifndef CLI_WORKBENCH_VIEWS_H
#define CLI_WORKBENCH_VIEWS_H

#include "cli/draw/drawing.h"
#include "cli/workbench/request.h"
#include "runtime/db/games/games.h"

/* The text of an <svg> element. */
json_t *json_drawing(const Drawing *drawing, const char *title);

/* Names a file's content, so that a save can tell whether it has changed. */
json_t *json_version(Bytes content);

/* The players and the `date`. */
json_t *json_heading(const Record *record);
/* `number`, `file`, the players, `event`, `date` and `result`. */
json_t *json_indexed_game(const Games *games, size_t number);

/* What the finder finds, the highest value first. NULL without memory. */
json_t *json_matches(Finder *finder, Board *board);
/* The same as `matches`, with ranks, and the `lead`: what `katachi match` shows first. */
json_t *json_listing(Finder *finder, Ranker *ranker, Board *board);

#endif
