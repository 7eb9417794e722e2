#include "runtime/playout/known_moves.h"

#include <string.h>

/* Deeper in a tree, a position is seldom reached and little of it was read. */
enum { DEEPEST_REPLY = 8 };

void known_moves_clear(KnownMoves *known)
{
    memset(known, 0, offsetof(KnownMoves, replies));
}

void known_moves_add_weight(KnownMoves *known, const Board *board, Move move, float weight)
{
    known->weights[move.color - BLACK][move.point] =
        (KnownWeight){playout_index(board, BLACK, move.point), weight};
}

/* The first reply that is given for a position stays. */
static void add_reply(KnownMoves *known, const Board *board, Move move)
{
    Move last = board_last_move(board, 0);
    if (last.point <= PASS || move.point <= PASS || last.color == move.color ||
        board_at(board, move.point) != EMPTY)
        return;
    KnownReply *replies = known->replies[move.color - BLACK][last.point];
    uint8_t *count = &known->reply_counts[move.color - BLACK][last.point];
    KnownReply reply = {playout_index(board, BLACK, move.point),
                        (uint16_t)playout_cells(board->colors, last.point), (uint16_t)move.point};
    for (int i = 0; i < *count; i++)
        if (memcmp(&replies[i], &reply, sizeof reply) == 0)
            return;
    if (*count < REPLIES_TO_A_MOVE)
        replies[(*count)++] = reply;
}

void known_moves_add_line(KnownMoves *known, Board *board, const Move *moves, int count)
{
    int played = 0;
    for (; played < count; played++) {
        if (played)
            add_reply(known, board, moves[played]);
        if (board_play(board, moves[played].color, moves[played].point) != MOVE_LEGAL)
            break;
    }
    while (played--)
        board_undo(board);
}

void known_moves_add_tree(KnownMoves *known, Board *board, const ProofTree *tree, Color winner)
{
    int played = 0;
    for (const ProofStep *step = tree->steps.items; step < VECTOR_END(&tree->steps); step++) {
        for (; played > step->ply; played--)
            board_undo(board);
        if (played < step->ply || step->ply >= DEEPEST_REPLY)
            continue;
        Move move = {board->state.to_move, step->move};
        if (move.color == winner)
            add_reply(known, board, move);
        played += board_play(board, move.color, move.point) == MOVE_LEGAL;
    }
    while (played--)
        board_undo(board);
}
