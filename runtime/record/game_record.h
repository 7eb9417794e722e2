/* A board's history as a game record. */
#ifndef RUNTIME_RECORD_GAME_RECORD_H
#define RUNTIME_RECORD_GAME_RECORD_H

#include "runtime/base/buffer.h"
#include "runtime/board/board.h"
#include "runtime/board/terms.h"

/* The texts may be NULL. */
typedef struct {
    const char *players[3]; /* of BLACK and WHITE */
    const char *result, *comment;
} GameHeading;

/* Adds the game as SGF. False when memory runs out. */
bool game_write(const Board *board, const Terms *terms, const GameHeading *heading, Buffer *sgf);

/* Whether the last two moves were passes. */
static inline bool both_have_passed(const Board *board)
{
    return board_last_move(board, 0).point == PASS && board_last_move(board, 1).point == PASS;
}

#endif
