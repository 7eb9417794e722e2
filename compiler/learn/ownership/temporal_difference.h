/* Training the ownership network by TD(λ) on its own games. */
#ifndef COMPILER_LEARN_OWNERSHIP_TEMPORAL_DIFFERENCE_H
#define COMPILER_LEARN_OWNERSHIP_TEMPORAL_DIFFERENCE_H

#include "compiler/learn/training.h"
#include "runtime/board/point.h"

/* From random weights. NULL on failure, or if the progress asks for a stop. */
Network *ownership_train(const Training *training, BoardSize size, Error *error);

#endif
