/* Estimates fights by the network and the eye spaces, and keeps the network's answers
 * by their graphs. A graph knows nothing of the rest of the board, so what is kept serves the next
 * question and the next move too, and it never changes an answer. An Evaluator belongs to one
 * thread. */
#ifndef RUNTIME_FIGHT_EVALUATOR_H
#define RUNTIME_FIGHT_EVALUATOR_H

#include "runtime/db/eye_spaces.h"
#include "runtime/fight/guides.h"
#include "runtime/fight/model.h"

/* Log-odds, for the mover, in units of 1 / LOGIT_UNIT. */
typedef struct {
    int16_t value, pass;
    int16_t moves[MOST_POINT_NODES];
} Estimate;

/* Zeroed, it knows nothing and keeps nothing: it only prefers the target's liberties. */
typedef struct {
    const FightModel *model;
    Guides *guides;
    SpaceTable spaces;
    size_t memory; /* for what it keeps, in bytes */
    struct KeptEstimate *kept;
    uint64_t hits, misses;
} Evaluator;

/* Frees what was kept. Call it when the model changes, too. */
void evaluator_forget(Evaluator *evaluator);

/* `fate` has been built for the view. */
void evaluator_estimate(Evaluator *evaluator, FateGraph *fate, const FightView *view,
                        Estimate *estimate);
/* How likely a person is to play each point's node, whatever comes of it. Gives equal shares with
 * no model. */
void evaluator_natural_moves(const Evaluator *evaluator, FateGraph *fate, const FightView *view,
                             float *shares);

#endif
