/* SGF, as it is found in the wild (docs/reference/records.md). Most callers want
 * runtime/record/load.h. */
#ifndef RUNTIME_RECORD_FORMATS_SGF_H
#define RUNTIME_RECORD_FORMATS_SGF_H

#include "runtime/base/buffer.h"
#include "runtime/record/record.h"

/* Nodes and property values of one record, together. */
enum { MOST_RECORD_PARTS = 5 * 1000 * 1000 };

/* A place in a text that may hold several games. */
typedef struct {
    const char *start, *at, *end;
    const char *counted; /* lines are counted only for messages, and no further than needed */
    size_t lines_before;
} SgfCursor;

/* Moves on to the `(` of the next game, past any other text. False if there is none. */
bool sgf_find_game(SgfCursor *cursor);
/* Reads the game at the cursor from UTF-8 text, and moves on even if the game is bad. */
Record *sgf_read_game(SgfCursor *cursor, const char *name, const Warnings *warnings, Error *error);

/* How far a scan is inside a game. Zero it at the game's `(`. */
typedef struct {
    size_t depth;
    bool in_value;
} SgfNesting;

/* The place after the game's last `)`. NULL if it is not before `end`; the scan can then go on. */
const char *sgf_end_of_game(SgfNesting *nesting, const char *at, const char *end);

/* Moves on over whole games, without reading them, until `size` bytes are passed or the text ends.
 * `*part` becomes a cursor over just those games. Gives how many they are. */
int sgf_take_games(SgfCursor *cursor, size_t size, SgfCursor *part);

/* Adds the whole tree as FF[4] in UTF-8. */
void sgf_write(const Record *record, Buffer *out);

#endif
