/* The file that -o names. A slip of the hand there must not cost the user a game or a database. */
#ifndef CLI_OPTIONS_DESTINATION_H
#define CLI_OPTIONS_DESTINATION_H

#include "cli/command.h"
#include "runtime/record/game_record.h"

/* Whether -o is "-". */
bool destination_is_stdout(const Arguments *arguments);

/* Fails if -o names one of the command's operands, or a database. */
bool destination_takes_text(const Arguments *arguments, Error *error);

/* The same for another file that the command writes. */
bool path_takes_text(const Arguments *arguments, const char *path, Error *error);

/* Checks -o, and writes there; without -o, to standard output. */
bool destination_write(const Arguments *arguments, const Buffer *text, Error *error);

/* Writes the game as SGF, but never over a database. */
bool game_save(const Board *board, const Terms *terms, const GameHeading *heading, const char *path,
               Error *error);

#endif
