/* Searching a game database for a shape or a sequence (docs/guide/games.md).
 *
 * A hit is one appearance: one place in one game, at the move that completes the picture there.
 * Orientations and colours that put the same stones on the same points count once. */
#ifndef RUNTIME_GAMES_SEARCH_H
#define RUNTIME_GAMES_SEARCH_H

#include "runtime/db/games/games.h"
#include "runtime/games/query.h"

typedef struct {
    uint32_t game;
    int move_number;
    int picture; /* of the query */
    Placement placement;
    Move next;       /* the next change inside the picture if that is a move, else {EMPTY} */
    int next_number; /* that move's number */
} GameHit;

typedef VECTOR(GameHit) GameHits;

typedef struct {
    int year;
    size_t count;
} YearCount;

/* Hits, and how they ended for one side. */
typedef struct {
    size_t count, wins, losses;
    VECTOR(YearCount) years; /* in order; games without a date are left out */
} Tally;

/* A move that was played next inside a picture. Symmetrical ones are counted together. */
typedef struct {
    int picture;
    QueryMove move;
    Tally tally;         /* wins of the side that played it */
    size_t after_tenuki; /* times that it did not come at once */
} Continuation;

typedef struct {
    size_t searched;                    /* games that passed the filter */
    VECTOR(uint32_t) games;             /* the numbers of those with a hit, in order */
    Tally hits;                         /* wins of X */
    size_t unanswered;                  /* hits with no continuation */
    VECTOR(Continuation) continuations; /* by picture, the commonest first */
} GamesFound;

/* Call games_found_free whatever this gives. A query with conditions uses one thread. */
bool games_search(const Games *games, const Query *query, int threads, GamesFound *result,
                  Error *error);
void games_found_free(GamesFound *result);

/* Every hit in the games whose `numbers` are given in rising order, by game and then by move. */
bool games_list_hits(const Games *games, const Query *query, const uint32_t *numbers, size_t count,
                     GameHits *hits, Error *error);

/* Wins as a share of the games that were decided, or a negative number if none was. */
static inline double tally_win_rate(const Tally *tally)
{
    size_t decided = tally->wins + tally->losses;
    return decided ? (double)tally->wins / (double)decided : -1;
}

#endif
