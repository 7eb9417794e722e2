#include "runtime/record/problem_book.h"

/* Where the record first branches, if that is before any move. */
static const RecordNode *contents_of(const Record *record)
{
    const RecordNode *node = record->root;
    while (!node->move.color && node->child && !node->child->sibling)
        node = node->child;
    return node->move.color ? NULL : node;
}

static RecordNode *after_subtree(const RecordNode *node, const RecordNode *top)
{
    while (node != top && !node->sibling)
        node = node->parent;
    return node == top ? NULL : node->sibling;
}

/* Counts the problems, and finds the first node of one. A move outside them all makes it a game. */
static size_t find_problems(const Record *record, size_t wanted, RecordNode **found)
{
    const RecordNode *top = contents_of(record);
    size_t count = 0;
    for (RecordNode *node = top ? top->child : NULL; node;) {
        bool sets_up = node_text(node, "AB") || node_text(node, "AW");
        if (!sets_up && node->move.color)
            return 0;
        if (sets_up && count++ == wanted)
            *found = node;
        node = sets_up ? after_subtree(node, top) : node_following(node, top);
    }
    return count > 1 ? count : 0;
}

size_t book_problem_count(const Record *record)
{
    RecordNode *first = NULL;
    return find_problems(record, 0, &first);
}

void book_turn_to(Record *record, size_t number, bool alone)
{
    RecordNode *node = NULL;
    find_problems(record, number, &node);
    for (RecordNode *parent = NULL; node && (parent = node->parent); node = parent) {
        node_detach(node);
        node->parent = parent;
        node->sibling = alone ? NULL : parent->child;
        parent->child = node;
    }
}
