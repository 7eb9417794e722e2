/* An independent check of the reader's proofs. It knows only the board and the rules of Go: none of
 * the reader's zones, graphs, tables or ladders. */
#ifndef TESTS_SUPPORT_PROOF_CHECK_H
#define TESTS_SUPPORT_PROOF_CHECK_H

#include "runtime/board/board.h"
#include "runtime/search/search.h"

/* What a proof claims: that the owner of `stones` keeps `needed` of them, or that he cannot. */
typedef struct {
    PointSet stones;
    int needed;
    Color starter, winner;
    int losers_threats; /* how often the loser may take a ko back at once, but for in bent four */
    PointSet zone;      /* where the loser may play */
} ProofClaim;

/* Replays the tree's moves for the winner against every legal move of the loser in the zone. Gives
 * NULL, or what is wrong. `replies` counts the loser's moves. */
const char *proof_fault(Board *board, const ProofClaim *claim, const ProofTree *tree,
                        size_t *replies);

#endif
