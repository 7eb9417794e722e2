/* Counting a search's hits by year, continuation and result. */
#ifndef RUNTIME_GAMES_OUTCOMES_H
#define RUNTIME_GAMES_OUTCOMES_H

#include "runtime/games/verify_hits.h"

enum { YEARS = 10000 };

static inline uint32_t year_of(const GameEntry *game)
{
    return game->day / 10000 % YEARS;
}

typedef enum { UNDECIDED, WON, LOST, RESULTS } GameResult;

/* The hits of one year. */
typedef struct {
    uint32_t for_x[RESULTS];
    uint32_t slots[][RESULTS][2]; /* [slot][result for the side that played it][after a tenuki] */
} Outcomes;

/* One thread's counts. A zeroed table is empty. */
typedef struct {
    Outcomes **years;
} OutcomeTable;

/* NULL when memory runs out. */
Outcomes *outcomes_of_year(OutcomeTable *table, const Symmetries *symmetries,
                           const GameEntry *game);
void outcome_table_free(OutcomeTable *table);

static inline GameResult result_for(Color side, Color winner)
{
    return (GameResult)(WON * (winner == side) + LOST * (winner == opponent(side)));
}

/* What hits are counted by, besides their game. */
typedef struct {
    const Symmetry *symmetry;
    Color mover; /* of the continuation, or EMPTY if there is none */
    int cell;    /* where he plays */
    bool after_tenuki;
} HitKind;

static inline void outcomes_add(Outcomes *outcomes, HitKind kind, Color winner, uint32_t count)
{
    const Symmetry *symmetry = kind.symmetry;
    size_t slot = kind.mover ? symmetry->slots[kind.mover][kind.cell] : NO_SLOT;
    GameResult result = kind.mover ? result_for(kind.mover, winner) : UNDECIDED;
    outcomes->for_x[result_for(symmetry->color, winner)] += count;
    outcomes->slots[symmetry->first_slot + slot][result][kind.after_tenuki] += count;
}

/* Fills in the tallies from the tables of all the threads. False when memory runs out. */
bool outcomes_report(const OutcomeTable *tables, size_t table_count, const Query *query,
                     GamesFound *found);

#endif
