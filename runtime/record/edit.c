#include "runtime/record/edit.h"

#include <string.h>

RecordNode *record_node(const Record *record, size_t number)
{
    RecordNode *node = record->root;
    for (; node && number; number--)
        node = node_following(node, record->root);
    return node;
}

size_t node_number(const Record *record, const RecordNode *node)
{
    size_t number = 0;
    for (const RecordNode *at = record->root; at && at != node;
         at = node_following(at, record->root))
        number++;
    return number;
}

/* The point may lie in a rectangle, so the list is written anew. */
static void remove_point(Record *record, RecordNode *node, const char *name, Point point)
{
    PointSet points;
    node_points(node, name, record->size, &points);
    if (!set_has(&points, point))
        return;
    set_remove(&points, point);
    node_remove_property(node, name);
    record_add_points(record, node, name, &points);
}

static RecordNode *node_for_set_up(Record *record, RecordNode *node)
{
    return node->move.color ? record_add_node(record, node, (Move){EMPTY, NO_POINT}) : node;
}

RecordNode *record_set_stone(Record *record, RecordNode *node, Point point, Color color)
{
    node = node_for_set_up(record, node);
    for (Color old = EMPTY; node && old <= WHITE; old++)
        remove_point(record, node, SET_UP_NAMES[old], point);
    if (node && (color != EMPTY || node->parent))
        record_add_point(record, node, SET_UP_NAMES[color], point);
    return node;
}

RecordNode *record_set_turn(Record *record, RecordNode *node, Color color)
{
    node = node_for_set_up(record, node);
    record_set(record, node, "PL", "%s", color_letter(color));
    return node;
}

void record_set_mark(Record *record, RecordNode *node, Point point, Mark mark)
{
    for (Mark old = MARK_CIRCLE; old <= MARK_CROSS; old++)
        remove_point(record, node, MARK_PROPERTIES[old], point);
    for (Property **link = &node->properties; *link;) {
        const char *text = (*link)->value;
        if (strcmp((*link)->name, "LB") == 0 && sgf_point_parse(&text) == point)
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
    if (mark != MARK_NONE)
        record_add_point(record, node, MARK_PROPERTIES[mark], point);
}

void record_set_label(Record *record, RecordNode *node, Point point, const char *text)
{
    record_set_mark(record, node, point, MARK_NONE);
    record_add_label(record, node, point, text);
}

void node_promote(RecordNode *node)
{
    for (RecordNode *parent; (parent = node->parent); node = parent) {
        node_detach(node);
        node->parent = parent;
        node->sibling = parent->child;
        parent->child = node;
    }
}

void node_isolate(RecordNode *node)
{
    node->child = NULL;
    for (; node->parent; node = node->parent) {
        node->sibling = NULL;
        node->parent->child = node;
    }
}

void record_set_info(Record *record, const char *name, const char *text)
{
    for (RecordNode *node = record->root->child; node; node = node->child)
        node_remove_property(node, name);
    if (*text)
        record_set(record, record->root, name, "%s", text);
    else
        node_remove_property(record->root, name);
}

void record_place_handicap(Record *record)
{
    Replay replay = {0};
    bool implied = record_info(record).handicap && replay_begin(&replay, record, NULL, NULL);
    for (const RecordNode *node = replay.next ? replay.next : replay.node; implied && node;
         node = node->parent)
        implied = !node_text(node, "AB") && !node_text(node, "AW");
    if (implied)
        record_add_points(record, record->root, "AB", &replay.board->points[BLACK]);
    replay_end(&replay);
}
