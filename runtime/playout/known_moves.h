/* What patterns and reading found in one position, for the positions that follow from it: moves
 * that are worth playing, and replies to moves. Each holds while the eight points around it, and
 * around the move that it answers, are as they were. */
#ifndef RUNTIME_PLAYOUT_KNOWN_MOVES_H
#define RUNTIME_PLAYOUT_KNOWN_MOVES_H

#include "runtime/playout/quick_board.h"
#include "runtime/search/search.h"

enum { REPLIES_TO_A_MOVE = 12 };

typedef struct {
    uint32_t shape;    /* at the reply, as in QuickPoint */
    uint16_t answered; /* the cells around the move that it answers */
    uint16_t point;
} KnownReply;

typedef struct {
    uint32_t shape;
    float weight; /* the logarithm of a factor */
} KnownWeight;

/* A zeroed one is empty. Each array is by the colour that is to play, less BLACK. */
typedef struct KnownMoves {
    KnownWeight weights[2][GRID_POINTS];
    uint8_t reply_counts[2][GRID_POINTS];
    KnownReply replies[2][GRID_POINTS][REPLIES_TO_A_MOVE];
} KnownMoves;

void known_moves_clear(KnownMoves *known);
void known_moves_add_weight(KnownMoves *known, const Board *board, Move move, float weight);
/* These play on the board and take the moves back. A line's moves each answer the one before. */
void known_moves_add_line(KnownMoves *known, Board *board, const Move *moves, int count);
/* The tree starts with the side to move. Only the winner's replies are kept. */
void known_moves_add_tree(KnownMoves *known, Board *board, const ProofTree *tree, Color winner);

static inline float known_weight(const KnownMoves *known, const QuickBoard *board, Point point)
{
    KnownWeight entry = known->weights[board->to_move - BLACK][point];
    return entry.shape == board->points[point].shape ? entry.weight : 0;
}

/* The reply of the side to move to the last move, or NO_POINT. */
static inline Point known_reply(const KnownMoves *known, const QuickBoard *board)
{
    int side = (int)board->to_move - BLACK;
    Point last = board->last_move;
    const KnownReply *reply = known->replies[side][last];
    for (int left = known->reply_counts[side][last]; left; left--, reply++)
        if (reply->answered == (uint16_t)board->points[last].shape &&
            reply->shape == board->points[reply->point].shape &&
            board->colors[reply->point] == EMPTY)
            return reply->point;
    return NO_POINT;
}

#endif
