/* Monte Carlo tree search with priors and RAVE (docs/internals/engine.md). */
#ifndef RUNTIME_ENGINE_MCTS_MCTS_H
#define RUNTIME_ENGINE_MCTS_MCTS_H

#include "runtime/engine/mcts/priors.h"
#include "runtime/engine/mcts/tree.h"
#include "runtime/engine/mcts/utility.h"
#include "runtime/judge/playout_stats.h"

typedef struct Mcts Mcts;

/* The model and the table must outlive it. NULL when memory runs out. */
Mcts *mcts_new(const RankModel *model, const ShapeWeights *table, int threads, size_t memory);
void mcts_free(Mcts *mcts);

/* Makes the board the root, to choose among the moves whose prior is not 0 (PASS among them).
 * `stats` is a first look at it. If the board follows from the last root, the tree is kept. */
bool mcts_set_root(Mcts *mcts, const Board *board, const Terms *terms,
                   const float priors[GRID_POINTS], const PlayoutStats *stats, Random *random);
/* Adds playouts, stopping early at `deadline` (of wall_seconds). Gives how many were played. */
int mcts_run(Mcts *mcts, int playouts, double deadline);
/* Starts afresh if the search has found a lead far from what the first look gave. */
void mcts_reconsider(Mcts *mcts);

const Tree *mcts_tree(const Mcts *mcts);
/* Of the playouts since the root was set. */
void mcts_playout_stats(const Mcts *mcts, PlayoutStats *stats);

#endif
