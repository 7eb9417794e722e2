/* Othello as a second game for the search kernel (docs/internals/search-kernel.md). */
#ifndef TESTS_SUPPORT_OTHELLO_H
#define TESTS_SUPPORT_OTHELLO_H

#include "runtime/search/search.h"

/* Square a1 is bit 0, b1 bit 1 and a2 bit 8. Its move is one more than its bit. */
enum { OTHELLO_SIDE = 8, OTHELLO_SQUARES = 64, OTHELLO_PASS = OTHELLO_SQUARES + 1 };

/* A finished game scores this for each disc of its margin, which outweighs any estimate. */
enum { OTHELLO_DISC = 1000 };

typedef struct {
    uint64_t own, other; /* the discs of the side to move, and of its opponent */
} Discs;

typedef struct {
    int played; /* passes included, so Black is to move when it is even */
    Discs line[2 * OTHELLO_SQUARES];
} Othello;

Othello othello_start(void);
/* The game must stay where it is while the result is in use. */
Game othello_game(Othello *othello);

static inline Discs othello_discs(const Othello *othello)
{
    return othello->line[othello->played];
}

/* The squares where the side to move can play. */
uint64_t othello_moves(Discs discs);
/* Of a finished game, for the side to move. The empty squares go to the winner. */
int othello_margin(Discs discs);

/* The lines of `depth` moves, by the calls that the kernel uses. A forced pass is a move, and a
 * game that ends sooner is one line. */
uint64_t count_lines(const Game *game, int depth);
/* Searches to the end of the game. The score is the margin times OTHELLO_DISC. */
SearchResult othello_solve(Search *search, Othello *othello, Budget budget);

#endif
