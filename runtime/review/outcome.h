/* What a move comes to: the lead, and who will own each point. */
#ifndef RUNTIME_REVIEW_OUTCOME_H
#define RUNTIME_REVIEW_OUTCOME_H

#include "runtime/board/terms.h"
#include "runtime/playout/playout.h"
#include "runtime/rank/ranker.h"
#include "runtime/review/mistake.h"

/* From Black's side. */
typedef struct {
    float lead;
    float owners[GRID_POINTS]; /* from -1 to 1 */
    Variation line;            /* the play that is expected, from the side to move */
} Outcome;

/* A stronger program whose estimates take the place of ours. It is asked from one thread. */
typedef struct {
    /* About the position after `then`, or the board itself if that has no colour. False ends the
     * review. An outcome with a lead of NAN passes over one position. */
    bool (*ask)(void *context, const Board *board, const Terms *terms, Move then, Outcome *outcome,
                Error *error);
    void *context;
} Arbiter;

/* What our own estimates are made with. It belongs to one thread. */
typedef struct {
    const RankModel *model;
    const PlayoutPolicy *shapes;
    Ranker *ranker;
    Terms terms;
} Estimator;

/* By a tree search of so many playouts, which is sure to try the `urged` moves. The same question
 * always gets the same answer. False when memory runs out. */
bool outcome_by_search(const Estimator *estimator, Board *board, const PointSet *urged,
                       int playouts, Outcome *outcome);

/* What the better move gains over the move played. The points around the two moves count in full,
 * and the rest of the board by half, since it adds as much noise as it has to tell. */
float estimated_cost(const Board *board, const Mistake *mistake, const Outcome *played,
                     const Outcome *better);

#endif
