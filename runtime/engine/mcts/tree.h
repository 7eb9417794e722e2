/* The tree of a Monte Carlo search, in a fixed amount of memory. Threads share it without locks:
 * counts that steer the search are exact, and a mean may now and then lose one result. */
#ifndef RUNTIME_ENGINE_MCTS_TREE_H
#define RUNTIME_ENGINE_MCTS_TREE_H

#include <stdatomic.h>

#include "runtime/board/point.h"

#define LOAD(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define STORE(field, value) atomic_store_explicit(&(field), (value), memory_order_relaxed)

enum { NO_CHILDREN = 0, BEING_EXPANDED = 1 };

/* A move, and the position after it. The means are for the side that played the move. */
typedef struct {
    int16_t move;
    int16_t child_count;       /* they lie side by side, likeliest first */
    _Atomic uint32_t children; /* the index of the first, or one of the two constants */
    _Atomic int32_t begun;     /* playouts through here; the unfinished ones count as losses */
    _Atomic int32_t visits;
    _Atomic float value; /* the mean Utility */
    /* The same over the playouts in which the move came at any later time. */
    _Atomic float rave_visits, rave_value;
    float prior, log_prior;
    _Atomic float win_rate, lead;
    _Atomic uint8_t studied; /* the StudyDepth that its children's priors come from */
} TreeNode;

typedef struct {
    TreeNode *nodes; /* the root is the first */
    TreeNode *spare; /* where tree_keep copies to */
    uint32_t capacity;
    _Atomic uint32_t used;
} Tree;

/* The memory is not touched until it is needed. */
bool tree_init(Tree *tree, size_t bytes);
void tree_free(Tree *tree);
void tree_clear(Tree *tree);

typedef struct {
    Point move;
    float prior;
} RatedMove;

/* Gives children to a leaf. False if the tree is full. */
bool tree_expand(Tree *tree, TreeNode *node, const RatedMove *moves, int count);
/* Gives a node new children, as many as it has, while other threads search. A child that it had
 * keeps its results, but for those that are under way, and all that lies below it. */
void tree_rerate(Tree *tree, TreeNode *node, const RatedMove *moves);
/* Makes `node` the root, with these children, and drops the rest of the tree.
 * A child that the node had before keeps its results and all that lies below it. */
void tree_keep(Tree *tree, const TreeNode *node, const RatedMove *moves, int count);

static inline bool node_is_leaf(const TreeNode *node)
{
    return atomic_load_explicit(&node->children, memory_order_acquire) <= BEING_EXPANDED;
}

/* Of a node that is no leaf. */
static inline TreeNode *tree_children(const Tree *tree, const TreeNode *node)
{
    return &tree->nodes[atomic_load_explicit(&node->children, memory_order_acquire)];
}

/* These give NULL where there is no such child. */
const TreeNode *tree_child(const Tree *tree, const TreeNode *node, Point move);
const TreeNode *tree_most_visited(const Tree *tree, const TreeNode *node);

#endif
