/* The findings of several searches of one fight, taken together. Each learns a policy of its own
 * and may be blind to a tesuji, so a few short searches are right more often than a long one. */
#ifndef RUNTIME_READER_SAMPLER_POLL_H
#define RUNTIME_READER_SAMPLER_POLL_H

#include "runtime/reader/goal.h"
#include "runtime/reader/sampler/sampler.h"

/* Low enough that a likely win is preferred to a sure ko. */
#define USUAL_THREAT_PRICE 0.15F

/* Zeroed but for the price, which all its searches must share. */
typedef struct {
    float threat_price;
    int searches;
    Finding moves[SPOT_NAMES];
    Spots favourites; /* the best moves of its searches */
} Poll;

/* How many searches a budget is best spent on. */
int poll_size(Budget budget);

/* The poll with the sampler's present search added. */
Poll poll_with(const Poll *poll, const Sampler *sampler);

Spot poll_best_move(const Poll *poll);

/* What a first move leads to. The forecast says which kos there may be. */
Result poll_result(const Poll *poll, Spot move, const Forecast *forecast);

#endif
