/* How well the reader's network orders the moves of fights that it has not seen. */
#ifndef COMPILER_LEARN_FIGHTS_POLICY_CHECK_H
#define COMPILER_LEARN_FIGHTS_POLICY_CHECK_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/training.h"
#include "runtime/network/graph_network.h"

/* The right move is the one that was played in the game, or the one that a search found to work. */
typedef enum { RIGHT_PLAYED, RIGHT_READ, RIGHT_KINDS } RightMove;

/* A move is kept if it has 1/128 of the best one's odds. A move that ties counts as behind. */
typedef struct {
    size_t positions;
    size_t first, in_three, kept; /* those whose right move was ranked or treated so */
    size_t moves, moves_kept;
} PolicyScore;

typedef struct {
    size_t games;
    PolicyScore network[RIGHT_KINDS];
    PolicyScore liberties[RIGHT_KINDS]; /* with no network: the target's liberties come first */
} PolicyCheck;

bool policy_check(PolicyCheck *check, const GraphWeights *weights, GameSpan games,
                  const Training *training, Error *error);

#endif
