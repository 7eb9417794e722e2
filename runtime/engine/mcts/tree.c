#include "runtime/engine/mcts/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CHILD = BEING_EXPANDED + 1, FEWEST_NODES = 2 * MAX_BOARD_AREA };

bool tree_init(Tree *tree, size_t bytes)
{
    size_t capacity = MAX(bytes / 2 / sizeof(TreeNode), FEWEST_NODES);
    *tree = (Tree){.capacity = (uint32_t)MIN(capacity, INT32_MAX)};
    tree->nodes = malloc(tree->capacity * sizeof(TreeNode));
    tree->spare = malloc(tree->capacity * sizeof(TreeNode));
    if (!tree->nodes || !tree->spare)
        return false;
    tree_clear(tree);
    return true;
}

void tree_free(Tree *tree)
{
    free(tree->nodes);
    free(tree->spare);
}

void tree_clear(Tree *tree)
{
    memset(tree->nodes, 0, sizeof *tree->nodes);
    STORE(tree->used, FIRST_CHILD);
}

static void rate(TreeNode *node, RatedMove rated)
{
    node->move = (int16_t)rated.move;
    node->prior = rated.prior;
    node->log_prior = logf(rated.prior);
}

/* The index of the first new node, or NO_CHILDREN if the tree is full. */
static uint32_t add_nodes(Tree *tree, const RatedMove *moves, int count)
{
    uint32_t first = LOAD(tree->used);
    do {
        if (first + (uint32_t)count > tree->capacity)
            return NO_CHILDREN;
    } while (!atomic_compare_exchange_weak(&tree->used, &first, first + (uint32_t)count));
    memset(&tree->nodes[first], 0, (size_t)count * sizeof(TreeNode));
    for (int i = 0; i < count; i++)
        rate(&tree->nodes[first + (uint32_t)i], moves[i]);
    return first;
}

bool tree_expand(Tree *tree, TreeNode *node, const RatedMove *moves, int count)
{
    uint32_t first = add_nodes(tree, moves, count);
    if (first == NO_CHILDREN)
        return false;
    node->child_count = (int16_t)count;
    atomic_store_explicit(&node->children, first, memory_order_release);
    return true;
}

static void take_over(TreeNode *node, const TreeNode *old)
{
    if (!node_is_leaf(old)) {
        node->child_count = old->child_count;
        STORE(node->children, atomic_load_explicit(&old->children, memory_order_acquire));
    }
    STORE(node->visits, LOAD(old->visits));
    STORE(node->begun, LOAD(node->visits));
    STORE(node->value, LOAD(old->value));
    STORE(node->rave_visits, LOAD(old->rave_visits));
    STORE(node->rave_value, LOAD(old->rave_value));
    STORE(node->win_rate, LOAD(old->win_rate));
    STORE(node->lead, LOAD(old->lead));
    STORE(node->studied, LOAD(old->studied));
}

void tree_rerate(Tree *tree, TreeNode *node, const RatedMove *moves)
{
    uint32_t first = add_nodes(tree, moves, node->child_count);
    if (first == NO_CHILDREN)
        return;
    for (int i = 0; i < node->child_count; i++) {
        const TreeNode *old = tree_child(tree, node, moves[i].move);
        if (old)
            take_over(&tree->nodes[first + (uint32_t)i], old);
    }
    atomic_store_explicit(&node->children, first, memory_order_release);
}

void tree_keep(Tree *tree, const TreeNode *node, const RatedMove *moves, int count)
{
    TreeNode *kept = tree->spare;
    memcpy(kept, node, sizeof *kept);
    kept->child_count = (int16_t)count;
    STORE(kept->children, FIRST_CHILD);
    uint32_t used = FIRST_CHILD;
    for (int i = 0; i < count; i++, used++) {
        const TreeNode *known = tree_child(tree, node, moves[i].move);
        memcpy(&kept[used], known ? known : &(TreeNode){0}, sizeof *kept);
        rate(&kept[used], moves[i]);
    }
    /* Breadth first, leaving half the room for the search to come. */
    for (uint32_t i = FIRST_CHILD; i < used; i++) {
        const TreeNode *children = tree_children(tree, &kept[i]);
        uint32_t size = (uint32_t)kept[i].child_count;
        bool fits = !node_is_leaf(&kept[i]) && used + size <= tree->capacity / 2;
        STORE(kept[i].children, fits ? used : NO_CHILDREN);
        if (fits) {
            memcpy(&kept[used], children, size * sizeof *kept);
            used += size;
        }
    }
    tree->spare = tree->nodes;
    tree->nodes = kept;
    STORE(tree->used, used);
}

const TreeNode *tree_child(const Tree *tree, const TreeNode *node, Point move)
{
    const TreeNode *children = tree_children(tree, node);
    for (int i = 0; !node_is_leaf(node) && i < node->child_count; i++)
        if (children[i].move == move)
            return &children[i];
    return NULL;
}

const TreeNode *tree_most_visited(const Tree *tree, const TreeNode *node)
{
    if (node_is_leaf(node))
        return NULL;
    const TreeNode *children = tree_children(tree, node);
    const TreeNode *best = children;
    for (int i = 1; i < node->child_count; i++)
        if (LOAD(children[i].visits) > LOAD(best->visits))
            best = &children[i];
    return best;
}
