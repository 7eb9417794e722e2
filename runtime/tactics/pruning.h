/* Learned pruning, after Golem (docs/internals/training.md). A network sees each of the hunter's
 * candidates in a capture with the stones around it, corrects its odds, and drops those that fall
 * far behind.
 */
#ifndef RUNTIME_TACTICS_PRUNING_H
#define RUNTIME_TACTICS_PRUNING_H

#include "runtime/network/network.h"
#include "runtime/tactics/odds.h"

enum { PRUNING_INPUTS = 658, PRUNING_ON = 29 };
static const NetworkShape PRUNING_SHAPE = {PRUNING_SEGMENT, PRUNING_INPUTS, PRUNING_ON};

typedef struct {
    uint16_t on[PRUNING_ON];
} MoveInputs;

/* The inputs of each move of a hunter's shortlist. Gives the number of inputs that
 * they are drawn from. */
int pruning_describe(const Shortlist *shortlist, const Board *board, MoveInputs *moves);

/* An output is in bits, and is added to a move's score. */
int score_of_output(float output);

/* A move that scores more than this below the likeliest is dropped. */
enum { PRUNING_MARGIN = 7 * SCORE_A_BIT };

/* Corrects the scores, and if `may_drop` drops the unlikely moves. True if it dropped any. */
bool shortlist_prune(Shortlist *shortlist, const Network *network, const Board *board,
                     bool may_drop);

#endif
