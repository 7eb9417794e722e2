/* The sampler's tree, shared by the search (sampler.c) and what is read off it (findings.c). */
#ifndef RUNTIME_READER_SAMPLER_SAMPLER_STATE_H
#define RUNTIME_READER_SAMPLER_SAMPLER_STATE_H

#include "runtime/base/map.h"
#include "runtime/reader/sampler/sampler.h"

enum { DEEPEST_PATH = 80, HINT_UNITS = 60000 };

typedef struct {
    uint32_t child; /* 0 until the move is tried a second time */
    uint32_t games;
    float value;   /* for Black */
    float prior;   /* its share of the attention, when the policy was last asked; 0 if barred */
    uint16_t hint; /* its share of the advice, in HINT_UNITS */
    Spot move;
} Edge;

typedef struct {
    uint32_t first_edge, games;
    float value;
    float variance; /* of the rewards of its latest games */
    int edge_count;
    double weights, weighted_values; /* the sums over its edges */
} Node;

struct Sampler {
    size_t memory;
    Brief brief;
    LocalBoard start;
    Random random;
    Color winner; /* of the last game, if it was seen before the end */
    VECTOR(Node) nodes;
    VECTOR(Edge) edges;
    Map places; /* of the nodes, so that move orders share them */
    Policy policy;
    Trial trial;
};

static inline float side_sign(Color color)
{
    return color == BLACK ? 1 : -1;
}

/* A move counts by the square of its games, so that a refutation soon outweighs what it refutes. */
static inline double edge_weight(const Edge *edge)
{
    return (double)edge->games * edge->games;
}

/* Plays the trial to its end, and gives Black's reward. He had `expected` so much. */
float sampler_play_out(Sampler *sampler, float expected);

/* These are about the trial, once it has ended. */
bool sampler_starter_won(const Sampler *sampler);
int sampler_threats_spent(const Sampler *sampler); /* by the starter's opponent */
float sampler_owner(const Sampler *sampler, Spot spot);

#endif
