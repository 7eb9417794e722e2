/* Monte Carlo tree search with priors and RAVE (docs/internals/engine.md). */
#ifndef RUNTIME_ENGINE_MCTS_MCTS_H
#define RUNTIME_ENGINE_MCTS_MCTS_H

#include "runtime/engine/mcts/tree.h"
#include "runtime/engine/mcts/utility.h"
#include "runtime/engine/policy.h"
#include "runtime/engine/proposals/proposer.h"
#include "runtime/judge/playout_stats.h"

typedef struct Mcts Mcts;

/* All of it must outlive the search. */
typedef struct {
    const RankModel *model;
    const PlayoutPolicy *policy;
    const Tuning *tuning;
    int threads;
    size_t memory;
    /* The first thread's; the others make their like. If NULL, the model alone gives the priors. */
    Proposer *proposer;
} MctsSetup;

/* NULL when memory runs out. */
Mcts *mcts_new(const MctsSetup *setup);
void mcts_free(Mcts *mcts);
/* Drops the tree. */
void mcts_forget(Mcts *mcts);

/* Makes the board the root, to choose among the moves whose prior is not 0 (PASS among them).
 * `stats` is a first look at it. If the board follows from the last root, the tree is kept. */
bool mcts_set_root(Mcts *mcts, const Board *board, const Terms *terms,
                   const float priors[GRID_POINTS], const PlayoutStats *stats, Random *random);
/* What is known at the root, which holds until the next is set; and the most seconds for which one
 * position may be read. */
void mcts_use_knowledge(Mcts *mcts, const KnownMoves *known, double reading_seconds);
/* Adds playouts, stopping early at `deadline` (of wall_seconds). Gives how many were played. */
int mcts_run(Mcts *mcts, int playouts, double deadline);
/* Starts afresh if the search has found a lead far from what the first look gave. */
void mcts_reconsider(Mcts *mcts);

const Tree *mcts_tree(const Mcts *mcts);
/* Of the playouts since the root was set. */
void mcts_playout_stats(const Mcts *mcts, PlayoutStats *stats);

#endif
