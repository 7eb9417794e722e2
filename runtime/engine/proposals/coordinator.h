/* Merges the generators' proposals into candidates, and checks the best of them by reading. */
#ifndef RUNTIME_ENGINE_PROPOSALS_COORDINATOR_H
#define RUNTIME_ENGINE_PROPOSALS_COORDINATOR_H

#include "runtime/engine/proposals/generators.h"

typedef enum { STANDING_FORBIDDEN, STANDING_FREE, STANDING_REQUIRED } MoveStanding;

typedef struct {
    Point move;
    MoveStanding standing; /* by `never` and `always`; `never` wins */
    float priority;        /* its log-odds, from 0 for a move that nothing speaks for */
    float lift;            /* the part of that which is not the model's, */
    float read_lift;       /* and the part of this which took reading */
    bool checked;
    bool unsafe;         /* its stone can be captured, and it achieves nothing by that */
    Proposal *proposals; /* the weightiest first */
    int proposal_count;
    /* From the tree search, for the side to move. */
    int visits;
    float prior, win_rate, lead;
    int line_length;
    Point line[SHOWN_LINE]; /* begins with the move */
} ProposedMove;

typedef VECTOR(ProposedMove) ProposedMoves;

/* Makes a candidate of every playable move, the best first, with the best `checks` of them checked.
 * They point into the input's proposals. False when memory runs out. */
bool coordinate(GeneratorInput *input, int checks, ProposedMoves *candidates);

/* The search's priors, which add up to 1 with that of PASS. `policy` is the model's. */
void candidates_priors(const ProposedMoves *candidates, const float policy[GRID_POINTS],
                       const Tuning *tuning, float priors[GRID_POINTS]);

#endif
