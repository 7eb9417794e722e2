#include "runtime/record/record.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Record *record_new(BoardSize size, const char *name)
{
    Record *record = calloc(1, sizeof *record);
    if (!record)
        return NULL;
    record->size = size;
    record->name = arena_text(&record->arena, name, strlen(name));
    record->root = ARENA_NEW(&record->arena, RecordNode, 1);
    if (record->name && record->root)
        return record;
    record_free(record);
    return NULL;
}

void record_free(Record *record)
{
    if (record)
        arena_free(&record->arena);
    free(record);
}

RecordNode *record_add_node(Record *record, RecordNode *parent, Move move)
{
    RecordNode *node = parent ? ARENA_NEW(&record->arena, RecordNode, 1) : NULL;
    if (!node) {
        record->failed = true;
        return NULL;
    }
    *node = (RecordNode){.parent = parent, .move = move};
    RecordNode **link = &parent->child;
    while (*link)
        link = &(*link)->sibling;
    return *link = node;
}

RecordNode *record_play(Record *record, RecordNode *parent, Move move)
{
    RecordNode *known = parent ? node_child(parent, move) : NULL;
    return known ? known : record_add_node(record, parent, move);
}

void record_add(Record *record, RecordNode *node, const char *name, const char *value)
{
    Arena *arena = &record->arena;
    Property *added = node ? ARENA_NEW(arena, Property, 1) : NULL;
    if (!added || !(added->name = arena_text(arena, name, strlen(name))) ||
        !(added->value = arena_text(arena, value, strlen(value)))) {
        record->failed = true;
        return;
    }
    Property **link = &node->properties;
    for (; *link; link = &(*link)->next) {
        bool same = strcmp((*link)->name, name) == 0;
        if (added->continues && !same)
            break;
        added->continues = same;
    }
    added->next = *link;
    *link = added;
}

static void set_text(Record *record, RecordNode *node, const char *name, const char *before,
                     const char *format, va_list arguments)
{
    char *text = NULL;
    char *joined = NULL;
    if (!node || vasprintf(&text, format, arguments) < 0) {
        record->failed = true;
        return;
    }
    if (asprintf(&joined, "%s%s%s", before ? before : "", before ? "\n" : "", text) < 0) {
        record->failed = true;
    } else {
        node_remove_property(node, name);
        record_add(record, node, name, joined);
        free(joined);
    }
    free(text);
}

void record_set(Record *record, RecordNode *node, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_text(record, node, name, NULL, format, arguments);
    va_end(arguments);
}

void record_comment(Record *record, RecordNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_text(record, node, "C", node ? node_text(node, "C") : NULL, format, arguments);
    va_end(arguments);
}

void record_add_point(Record *record, RecordNode *node, const char *name, Point point)
{
    record_add(record, node, name, sgf_point(point).text);
}

void record_add_points(Record *record, RecordNode *node, const char *name, const PointSet *points)
{
    FOR_EACH_IN_SET (point, points)
        record_add_point(record, node, name, point);
}

void record_add_label(Record *record, RecordNode *node, Point point, const char *text)
{
    char *value = NULL;
    if (asprintf(&value, "%s:%s", sgf_point(point).text, text) < 0) {
        record->failed = true;
        return;
    }
    record_add(record, node, "LB", value);
    free(value);
}

void node_remove_property(RecordNode *node, const char *name)
{
    for (Property **link = &node->properties; *link;) {
        if (strcmp((*link)->name, name) == 0)
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

void node_detach(RecordNode *node)
{
    if (!node->parent)
        return;
    RecordNode **link = &node->parent->child;
    while (*link != node)
        link = &(*link)->sibling;
    *link = node->sibling;
    node->parent = node->sibling = NULL;
}

const char *node_text(const RecordNode *node, const char *name)
{
    for (const Property *property = node->properties; property; property = property->next)
        if (property->name[0] == name[0] && strcmp(property->name, name) == 0)
            return property->value;
    return NULL;
}

static const char *skip_blanks(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

static bool add_rectangle(const char *text, BoardSize size, PointSet *points)
{
    if (!*skip_blanks(text))
        return true;
    Point from = sgf_point_parse(&text);
    Point to = from;
    if (*text == ':') {
        text++;
        to = sgf_point_parse(&text);
    }
    if (*text || !size_holds(size, point_x(from), point_y(from)) ||
        !size_holds(size, point_x(to), point_y(to)))
        return false;
    for (int y = MIN(point_y(from), point_y(to)); y <= MAX(point_y(from), point_y(to)); y++)
        for (int x = MIN(point_x(from), point_x(to)); x <= MAX(point_x(from), point_x(to)); x++)
            set_add(points, point_at(x, y));
    return true;
}

bool node_points(const RecordNode *node, const char *name, BoardSize size, PointSet *points)
{
    bool all = true;
    *points = (PointSet){0};
    for (const Property *property = node->properties; property; property = property->next)
        if (strcmp(property->name, name) == 0)
            all &= add_rectangle(property->value, size, points);
    return all;
}

RecordNode *node_child(const RecordNode *node, Move move)
{
    RecordNode *child = node->child;
    while (child && (child->move.color != move.color || child->move.point != move.point))
        child = child->sibling;
    return child;
}

RecordNode *node_following(const RecordNode *node, const RecordNode *top)
{
    if (node->child)
        return node->child;
    while (node != top && !node->sibling)
        node = node->parent;
    return node == top ? NULL : node->sibling;
}

Point sgf_point_parse(const char **text)
{
    int place[2];
    for (int i = 0; i < 2; i++) {
        *text = skip_blanks(*text);
        place[i] = **text - 'a';
        if (place[i] < 0 || place[i] >= MAX_BOARD_SIZE)
            return NO_POINT;
        ++*text;
    }
    *text = skip_blanks(*text);
    return point_at(place[0], place[1]);
}
