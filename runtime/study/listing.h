/* Which of a position's matches matter to a player: the moves in order, each under its best name.
 * The matches must outlive what is made of them. */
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

typedef struct {
    Finder *finder;
    Ranker *ranker;
    Board *board;
    Color color;
    Color only_color; /* if set, the other colour's matches are left out */
    int top;
} ShortListing;

/* The same as far as one colour's `top` moves and its warnings go. It finds the matches itself, and
 * only those that bear on these and on the last move, so that the rest need not be read. */
bool listing_make_short(Listing *listing, const ShortListing *request, Matches *matches);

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

#endif
