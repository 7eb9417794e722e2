/* Training the pruning network on lessons, and checking it on others. */
#ifndef COMPILER_LEARN_PRUNING_PRUNING_FIT_H
#define COMPILER_LEARN_PRUNING_PRUNING_FIT_H

#include "compiler/learn/pruning/capture_lessons.h"

/* From random weights. NULL on failure, or if the progress asks for a stop. */
Network *pruning_train(const CaptureLessons *lessons, const Training *training, Error *error);

typedef struct {
    size_t lessons;
    size_t first, in_three, kept; /* lessons whose right move was ranked or treated so */
    size_t candidates, candidates_kept;
} PruningScore;

/* With no network, it scores the odds alone. A move that ties counts as behind. */
PruningScore pruning_check(const Network *network, const CaptureLessons *lessons, Teacher teacher);

#endif
