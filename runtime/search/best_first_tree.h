/* The positions of a best-first search, and how results are backed up through them. */
#ifndef RUNTIME_SEARCH_BEST_FIRST_TREE_H
#define RUNTIME_SEARCH_BEST_FIRST_TREE_H

#include "runtime/search/best_first.h"

typedef struct {
    int16_t move;
    int16_t log_prior; /* in units of 1 / LOGIT_UNIT */
} BestFirstMove;

/* A move that has been tried. Index 0 of the edges and of the nodes stands for none. */
typedef struct {
    uint32_t child, next, visits;
    float prior;
    BestFirstMove listed;
} TreeEdge;

typedef struct {
    uint64_t key;
    Outlook outlook;
    float logit;         /* the game's estimate; infinite where it is over */
    float untried_prior; /* of all the moves that have no edge */
    uint32_t first_edge;
    uint32_t untried; /* where those moves are listed, the likeliest first */
    uint16_t untried_count;
    int16_t closing_move;
    uint8_t list_caveats;
    uint8_t reconsider_at; /* as in Assessment, and 0 once that is done */
} BestFirstNode;

struct BestFirst {
    VECTOR(BestFirstNode) nodes;
    VECTOR(TreeEdge) edges;
    VECTOR(BestFirstMove) moves;
    uint32_t *slots; /* an open-addressed index of the nodes, by key */
    size_t slot_count;
    size_t memory;
    uint64_t twin; /* of the plan that is running */
    Choices choices;
};

/* The node of the game's present position, or 0. */
uint32_t tree_find(const BestFirst *search, const Game *game);
/* The same, assessed and added if it is new. 0 when the tree is full. */
uint32_t tree_reach(BestFirst *search, const Game *game);
/* Gives an edge to the untried move at this place in the node's list. 0 when memory runs out. */
uint32_t tree_widen(BestFirst *search, uint32_t index, int place);

/* Lets the game change the priors of its present position, whose node this is, if that is due. */
void tree_reconsider(BestFirst *search, const Game *game, uint32_t index);

/* Works a node's outlook out again from its children's. */
void tree_back_up(const BestFirst *search, BestFirstNode *node);
/* How certain it is that none of a node's untried moves wins. */
float tree_untried_certainty(const BestFirstNode *node);

/* Less certainty than this counts as none. Chosen on half of the regression questions; the steps
 * below are set by hand. */
static const float LEAST_CERTAINTY = 3.5F;
/* What a parent adds to its child's certainty, since a mistake further down matters less: after the
 * winner's move, and after the loser's, the more the less likely that is. */
static const float WINNING_STEP = 0.25F;

static inline float tree_losing_step(const TreeEdge *edge)
{
    return WINNING_STEP - 0.5F * (float)edge->listed.log_prior / LOGIT_UNIT;
}

#endif
