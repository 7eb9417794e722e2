/* One thread's means to propose moves: the model, the library and the reader, behind a clock. The
 * engine asks one about the root, and the search asks about its well-visited positions. */
#ifndef RUNTIME_ENGINE_PROPOSALS_PROPOSER_H
#define RUNTIME_ENGINE_PROPOSALS_PROPOSER_H

#include "runtime/engine/proposals/coordinator.h"
#include "runtime/rank/ranker.h"

/* All of it must outlive the proposer. */
typedef struct {
    Library *library;
    const RankModel *model;
    const Tuning *tuning;
    size_t megabytes; /* for the reader */
    bool no_written, no_book, no_reading;
} ProposerSetup;

typedef struct {
    ProposerSetup setup;
    Analyst *analyst;
    Ranker *ranker;
    SmallBoardFinder small_board;
    Predicates untimed; /* the analyst's own, before the clock was put in front */
    double reading_deadline;
} Proposer;

Proposer *proposer_new(const ProposerSetup *setup, Error *error);
void proposer_free(Proposer *proposer);

/* After this moment (of wall_seconds) conditions that need reading are unknown, and the judge reads
 * no more. At first there is none. */
void proposer_set_deadline(Proposer *proposer, double deadline);

typedef struct {
    Board *board;            /* played on, and left as it was */
    const QuickBoard *quick; /* of the same position */
    StudyDepth depth;
    int checks; /* how many of the best moves are checked by reading */
    bool names; /* as in GeneratorInput */
    double deadline;
    const PointSet *legal,
        *playable;     /* if NULL, both are the moves that the policy gives a chance */
    KnownMoves *known; /* may be NULL */
} ProposalRequest;

/* A zeroed one is empty. */
typedef struct {
    float policy[GRID_POINTS];
    Proposals proposals;
    ProposedMoves moves; /* the best first, and PASS last */
} Candidates;

/* For the side to move. False when memory runs out. */
bool proposer_run(Proposer *proposer, const ProposalRequest *request, Candidates *candidates);
void candidates_free(Candidates *candidates);

#endif
