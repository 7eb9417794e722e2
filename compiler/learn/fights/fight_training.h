/* A whole run of training for the reader's network, and the file that it leaves. */
#ifndef COMPILER_LEARN_FIGHTS_FIGHT_TRAINING_H
#define COMPILER_LEARN_FIGHTS_FIGHT_TRAINING_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/training.h"
#include "runtime/network/graph_network.h"

typedef struct {
    const Training *training; /* its `games` is the number of fights */
    GameSpan games;
    int threads;
    const GraphWeights *start; /* or NULL, to start at random */
} FightTraining;

/* The same settings give the same weights, which are to be freed. NULL on failure, or if the
 * progress asks for a stop. */
GraphWeights *fights_train(const FightTraining *run, Error *error);

/* Writes them in the pattern language. */
bool fight_weights_save(GraphWeights *weights, const LearnedFolder *folder, LearnedFile file,
                        Error *error);

#endif
