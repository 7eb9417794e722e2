/* The POSITION operand, as every command reads it. */
#ifndef CLI_OPTIONS_POSITION_H
#define CLI_OPTIONS_POSITION_H

#include "cli/command.h"
#include "runtime/record/position.h"

/* clang-format off */
#define OPTION_GAME \
    {"game", OPTION_INTEGER, "N", "which game or problem of a file that holds several", .least = 1, .most = 1e9}
/* clang-format on */

/* Loads a record, a diagram or "-", with warnings on standard error. Obeys OPTION_GAME. */
Record *record_from_operand(const Arguments *arguments, const char *path, Error *error);
Record *record_from_reader(const Arguments *arguments, RecordReader *reader, Error *error);

/* The same, played up to OPTION_MOVE. Call position_free after success. */
bool position_from_operand(Position *position, const Arguments *arguments, const char *path,
                           Error *error);

/* The point that an option names, or NO_POINT if it is not given. False if it names none. */
bool point_option(const Arguments *arguments, const char *name, const Position *position,
                  Point *point, Error *error);

#endif
