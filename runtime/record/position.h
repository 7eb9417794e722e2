/* One position out of a game record or a diagram, with what is drawn on it. */
#ifndef RUNTIME_RECORD_POSITION_H
#define RUNTIME_RECORD_POSITION_H

#include "runtime/record/game_info.h"
#include "runtime/record/load.h"
#include "runtime/record/replay.h"

typedef enum { MARK_NONE, MARK_CIRCLE, MARK_SQUARE, MARK_TRIANGLE, MARK_CROSS } Mark;

/* SGF's names for the marks. */
static const char *const MARK_PROPERTIES[MARK_CROSS + 1] = {"", "CR", "SQ", "TR", "MA"};

enum { LABEL_SIZE = 4, LAST_MOVE = -1 };

typedef struct {
    uint8_t marks[GRID_POINTS];
    char labels[GRID_POINTS][LABEL_SIZE]; /* the first few bytes; a diagram's `*` is a label */
} Markup;

void node_markup(const RecordNode *node, BoardSize size, Markup *markup);
/* The points that VW shows at this node, since it holds until a later one changes it; or none. */
PointSet node_view(const RecordNode *node, BoardSize size);
/* The first point with this label, or NO_POINT. */
Point markup_find(const Markup *markup, const char *label);

typedef struct {
    Record *record;
    Replay replay; /* may be stepped further; `markup` then stays behind */
    Board *board;  /* the replay's, with its history: board_last_move and board_undo work */
    GameInfo info;
    Markup markup;
    PointSet shown; /* the part of the board that a diagram or VW shows, else all of it */
} Position;

/* The position after `moves` moves of the main line, or with LAST_MOVE at its end. It is an error
 * if there are fewer. After a failure there is nothing to free. */
bool position_load(Position *position, const char *path, int64_t moves, const Warnings *warnings,
                   Error *error);
bool position_parse(Position *position, const char *text, const char *name, int64_t moves,
                    const Warnings *warnings, Error *error);
/* Takes the record over, also when it fails. A NULL record fails and leaves the error as it is. */
bool position_from_record(Position *position, Record *record, int64_t moves,
                          const Warnings *warnings, Error *error);
void position_free(Position *position);

#endif
