/* Counting a search's hits by year, continuation and result. */
#ifndef RUNTIME_GAMES_OUTCOMES_H
#define RUNTIME_GAMES_OUTCOMES_H

#include "runtime/games/verify_hits.h"

enum { YEARS = 10000 };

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

static inline GameResult result_for(Color side, const GameEntry *game)
{
    return (GameResult)(WON * (game->winner == side) + LOST * (game->winner == opponent(side)));
}

static inline void outcomes_count(Outcomes *outcomes, const SymmetryPlace *place, LocalHit hit,
                                  const GameEntry *game)
{
    const Symmetry *symmetry = place->symmetry;
    GameEvent next = hit.next.event;
    size_t slot =
        next & EVENT_MOVE
            ? symmetry->slots[event_color(next)][place_cell(place, event_x(next), event_y(next))]
            : NO_SLOT;
    bool after_tenuki = hit.next.move_number > hit.move_number + 1;
    outcomes->for_x[result_for(symmetry->color, game)]++;
    outcomes
        ->slots[symmetry->first_slot + slot][result_for(event_color(next), game)][after_tenuki]++;
}

/* Fills in the tallies from the tables of all the threads. False when memory runs out. */
bool outcomes_report(const OutcomeTable *tables, size_t table_count, const Query *query,
                     GamesFound *found);

#endif
