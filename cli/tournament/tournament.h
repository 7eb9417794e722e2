/* A series of games between two GTP engines (docs/guide/tournaments.md). */
#ifndef CLI_TOURNAMENT_TOURNAMENT_H
#define CLI_TOURNAMENT_TOURNAMENT_H

#include "cli/options/player.h"

typedef struct {
    const Arguments *arguments; /* its operands are the two players */
    const char *folder;
    const char *referee; /* a GTP command, or NULL for the engine's own count */
    Board *start;
    Terms terms;
    int opening_moves;
    double timeout;
    Player counter; /* opened when a game is first to be counted */
} Tournament;

/* The first player has Black in the odd games. */
static inline const char *tournament_player(const Tournament *tournament, int game, Color color)
{
    return tournament->arguments->operands[(game % 2 == 1) != (color == BLACK)];
}

/* Plays one game and saves it. A player that fails once the game has begun loses it. */
bool tournament_play_game(Tournament *tournament, int game, const char *path, Error *error);

/* Plays those of the games that the folder does not hold yet, and reports on them all. */
bool tournament_run(Tournament *tournament, int first, int last, Error *error);

#endif
