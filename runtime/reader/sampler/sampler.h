/* The best guess in a fight too large to read out: Monte Carlo tree search on a site, with a policy
 * that learns the fight as it goes. Nothing that it says is a proof.
 *
 * The starter has one ko threat and the opponent several, of which the first two each cost him a
 * share of the stake. So one search ranks a clean win above a ko taken first, that above a ko taken
 * second, and that above failure. */
#ifndef RUNTIME_READER_SAMPLER_SAMPLER_H
#define RUNTIME_READER_SAMPLER_SAMPLER_H

#include "runtime/reader/sampler/policy.h"
#include "runtime/reader/site/stake.h"
#include "runtime/search/search.h"

enum { STARTER_THREATS = 1, OPPONENT_THREATS = 5 };

typedef struct Sampler Sampler;

/* `memory` caps the tree, in bytes. NULL without memory. */
Sampler *sampler_new(size_t memory);
void sampler_free(Sampler *sampler);
Policy *sampler_policy(Sampler *sampler);

typedef struct {
    const LocalBoard *start;
    const Stake *stake;
    Spots forbidden; /* to the starter */
    Spots illegal;   /* as first moves, by the rules of the real board */
    Spots first;     /* unless there are none, the only first moves */
    bool first_pass; /* the same for a pass */
    uint64_t seed;
    float threat_price; /* the share of the stake that a ko threat costs the opponent */
    Spots tried;        /* looked at first, and more often */
    /* Optional: told of each position that has proved important, and the way there, so that it can
     * favour moves in it: for good in the trial's policy, or here alone by their `hints`. */
    void (*advise)(void *context, Trial *trial, const Spot *line, int length,
                   float hints[SPOT_NAMES]);
    void *context;
} Brief;

/* Starts a new tree, and keeps the policy. What `brief` points to must outlive the search. */
bool sampler_start(Sampler *sampler, const Brief *brief);
/* Gives the nodes used. A game counts as several. */
uint64_t sampler_run(Sampler *sampler, Budget budget);

/* Of a first move. */
typedef struct {
    float games;
    float value; /* for the starter: 1 for a clean win */
    float hint;  /* its share of the advice */
} Finding;

void sampler_findings(const Sampler *sampler, Finding moves[SPOT_NAMES]);

/* The likeliest play from `first` on, as far as it has been looked at often. Gives its length. */
int sampler_line(const Sampler *sampler, Spot first, Spot *line, int most);

/* Replaces the tree's steps with the lines from `first` on that have been looked at often: the
 * starter's best move and the opponent's likeliest answers. */
void sampler_tree(const Sampler *sampler, Spot first, size_t most, ProofTree *tree);

/* How the games end that follow a first move, with the best play that has been found. */
typedef struct {
    float wins; /* the share that the starter wins, threats or not */
    float spent[STARTER_THREATS +
                2];         /* the shares that the opponent wins with 0, 1 or more threats */
    float owner[MAX_SPOTS]; /* from 1 for Black's to -1 for White's */
} Forecast;

void sampler_forecast(Sampler *sampler, Spot first, Forecast *forecast);

#endif
