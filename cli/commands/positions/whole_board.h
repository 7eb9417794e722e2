/* `katachi solve --whole-board`. */
#ifndef CLI_COMMANDS_POSITIONS_WHOLE_BOARD_H
#define CLI_COMMANDS_POSITIONS_WHOLE_BOARD_H

#include "cli/command.h"

/* Solves the command's POSITION, and prints the result. */
ExitStatus run_whole_board(const Arguments *arguments);

#endif
