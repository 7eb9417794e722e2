/* A game between a person at the terminal and the engine. */
#ifndef CLI_COMMANDS_PLAY_TERMINAL_GAME_H
#define CLI_COMMANDS_PLAY_TERMINAL_GAME_H

#include "cli/options/player.h"

typedef struct {
    Player *player;
    Board *board;
    Terms terms;
    Color person;
    const char *path; /* if set, the game is saved there after every move */
} TerminalGame;

/* Plays until the game or the input ends, or the person quits. */
bool terminal_game_play(TerminalGame *game, Error *error);

#endif
