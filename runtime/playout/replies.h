/* Adaptive playouts, learned online by policy gradient. What playouts learn about one position as
 * they go: for a move on each point, which answers leave the answering side more of the
 * neighbourhood. So a safe group's owner soon stops botching its defence, and a real weakness is
 * soon hit every time. A Replies belongs to one thread. */
#ifndef RUNTIME_PLAYOUT_REPLIES_H
#define RUNTIME_PLAYOUT_REPLIES_H

#include "runtime/board/point.h"

enum { REPLY_KINDS = 16, PLAYOUT_MOVES_A_POINT = 3 };
enum { LONGEST_PLAYOUT = PLAYOUT_MOVES_A_POINT * MAX_BOARD_AREA };

/* One choice of a playout. What the kinds of reply are is up to the playout. */
typedef struct {
    float weights[REPLY_KINDS], total;
    uint16_t answered;
    uint8_t color, kind;
} ReplyChoice;

typedef struct {
    /* By the colour that answers, less BLACK, and the point answered. */
    float factors[2][GRID_POINTS][REPLY_KINDS];
    float expected[2][GRID_POINTS]; /* the colour's lead in the neighbourhood */
    uint8_t seen[2][GRID_POINTS];
    int choice_count;
    ReplyChoice choices[LONGEST_PLAYOUT]; /* of the playout in hand */
} Replies;

/* Must come before the first use. */
void replies_forget(Replies *replies);
/* Moves the factors along the policy gradient, given the owners at the end of the playout (1 for
 * Black and -1 for White), and drops the choices. */
void replies_learn(Replies *replies, BoardSize size, const int8_t owners[GRID_POINTS]);

#endif
