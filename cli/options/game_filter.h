/* The options that choose among the games of a database. */
#ifndef CLI_OPTIONS_GAME_FILTER_H
#define CLI_OPTIONS_GAME_FILTER_H

#include "cli/command.h"
#include "runtime/games/query.h"

/* clang-format off */
#define OPTIONS_GAME_FILTER \
    {"player", OPTION_TEXT, "NAME", .help = "only games of a player whose name holds this"}, \
    {"black", OPTION_TEXT, "NAME", .help = "the same, playing Black"}, \
    {"white", OPTION_TEXT, "NAME", .help = "the same, playing White"}, \
    {"event", OPTION_TEXT, "TEXT", .help = "only games of an event whose name holds this"}, \
    {"since", OPTION_TEXT, "DATE", .help = "only games from 1990, 1990-06 or 1990-06-30 on"}, \
    {"until", OPTION_TEXT, "DATE", .help = "only games up to the end of that year, month or day"}, \
    OPTION_BOARD_SIZE
/* clang-format on */

/* False for a bad date, which is a mistake of usage. */
bool game_filter_from_options(const Arguments *arguments, GameFilter *filter, Error *error);

/* Whether any of them is given. */
bool game_filter_is_given(const Arguments *arguments);
/* Fails, saying that no game of the `seen` passed them, or that there was none. */
bool fail_without_games(const Arguments *arguments, const char *path, size_t seen, Error *error);

#endif
