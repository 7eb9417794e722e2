/* Best-first proof search, for a game that can estimate its chances: PUCT over a graph of
 * positions, with wins and losses backed up as in MCTS-Solver.
 *
 * The game gives a position's `score` and each move's `priority` as log-odds, in units of 1 /
 * LOGIT_UNIT. No line may return to a key, so a game with cycles counts them in its key.
 *
 * A result has a certainty, in log-odds: how unlikely, by the game's own estimates, the weakest
 * step of its proof is to be wrong. A step is a position that was not read to its end, or the moves
 * of the loser that were not tried. Asking for more certainty widens and deepens the same tree.
 * With INFINITY every listed move is tried, and every line is read to its end. */
#ifndef RUNTIME_SEARCH_BEST_FIRST_H
#define RUNTIME_SEARCH_BEST_FIRST_H

#include "runtime/search/search.h"

enum { LOGIT_UNIT = 256 };

/* Belongs to one thread. Later searches build on earlier ones, whatever their game, so keys must
 * tell games apart too. Every call leaves the game as it found it. */
typedef struct BestFirst BestFirst;

/* `memory` caps the tree, in bytes; it starts small and grows with use. NULL without memory. */
BestFirst *best_first_new(size_t memory);
void best_first_free(BestFirst *search);
void best_first_clear(BestFirst *search);
/* The share of the cap that is used. A search stops when the tree is full. */
double best_first_fullness(const BestFirst *search);

typedef struct {
    Budget budget;   /* a node is a visit, which assesses at most one new position */
    float certainty; /* stop when the result has this much */
    int only_move;   /* if set, search this first move alone, until its own result is certain */
    /* If set, a key xor this is the key of a like position. What was found there guides the search
     * here (Kawano's simulation). */
    uint64_t twin;
} BestFirstPlan;

/* Gives the number of visits made. */
uint64_t best_first_run(BestFirst *search, const Game *game, const BestFirstPlan *plan);

/* What is known of a position or a move, for the player who moves. */
typedef struct {
    float chance;
    float certainty; /* above 0 for a win, below 0 for a loss, 0 for neither */
    uint32_t visits;
    unsigned caveats; /* the game's, of an infinitely certain result */
} Outlook;

/* That of the game's present position; zeroed if it has not been met. */
Outlook best_first_outlook(BestFirst *search, const Game *game);
/* Tells the present position what searches from the position after this move have found. */
void best_first_adopt(BestFirst *search, const Game *game, int move);

typedef struct {
    int move;
    float prior;
    Outlook outlook; /* zeroed if it was not tried */
} MoveOutlook;

typedef struct {
    Outlook outlook;
    float first_chance; /* before any search */
    bool over;
    int closing_move; /* how the game said that a position that is over is won, or NO_MOVE */
    int tried, count; /* the moves that were tried come first, the best first */
    MoveOutlook moves[MOST_CHOICES];
} PositionReport;

/* False if the game's present position has not been met. */
bool best_first_report(BestFirst *search, const Game *game, PositionReport *report);

#endif
