/* Which of a position's matches matter to a player: the moves in order, each under its best name,
 * and what the last move did. The matches must outlive what is made of them. */
#ifndef RUNTIME_STUDY_LISTING_H
#define RUNTIME_STUDY_LISTING_H

#include "runtime/match/finder.h"
#include "runtime/rank/ranker.h"

enum { USUAL_LISTED = 5, MOST_WARNINGS = 3 };

typedef struct {
    const Match *name;    /* the first name of the move, or NULL if no pattern speaks of it */
    const Match *warning; /* the worst that is said of it, if a player might choose it */
    int rank;             /* from 1; 0 if it is illegal, bad, unnamed, or away from a problem */
    float likelihood;     /* that a professional would play it */
} ListedMove;

typedef struct {
    ListedMove moves[WHITE + 1][GRID_POINTS];
    Point order[WHITE + 1][MAX_BOARD_AREA]; /* by rank */
    int count[WHITE + 1];
} Listing;

/* False when memory runs out. */
bool listing_make(Listing *listing, Ranker *ranker, Board *board, const Matches *matches);

/* Of the tempting moves that are not among the `top`, the likeliest first. Gives their number. */
int listing_warnings(const Listing *listing, Color color, int top,
                     const Match *warnings[MOST_WARNINGS]);

/* The rank of a move to play, and otherwise 0. */
static inline int listing_rank(const Listing *listing, const Match *match)
{
    return match->pattern->kind == KIND_PLAY
               ? listing->moves[match->placement.color][match->at].rank
               : 0;
}

typedef struct {
    Matches names;   /* as from name_move */
    Matches made;    /* the facts that its stone is part of and that are new, each pattern once */
    Matches threats; /* the new moves that capture, kill or cut, the highest value first */
} LastMove;

/* `matches` are the finder's for this board. Call last_move_free whatever this gives. */
bool last_move_study(LastMove *last, Finder *finder, const Board *board, const Matches *matches);
void last_move_free(LastMove *last);

#endif
