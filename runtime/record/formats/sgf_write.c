#include "runtime/record/formats/sgf.h"

#include <string.h>

enum { LINE_WIDTH = 76 };

/* Lists of points, which a node may name only once. */
static const char *const LISTS[] = {"AB", "AW", "AE", "LB", "CR", "SQ", "TR", "MA"};
/* What the writer itself says about the file. */
static const char *const HEADER[] = {"FF", "GM", "CA", "SZ"};

typedef struct {
    Buffer *out;
    size_t line_start;
} Writer;

static int index_in(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(names[i], name) == 0)
            return (int)i;
    return -1;
}

static void wrap(Writer *writer)
{
    if (writer->out->size - writer->line_start >= LINE_WIDTH) {
        buffer_add_char(writer->out, '\n');
        writer->line_start = writer->out->size;
    }
}

static void write_value(Buffer *out, const Property *property)
{
    buffer_add_char(out, '[');
    if (property->spelling)
        buffer_add_text(out, property->spelling);
    for (const char *text = property->value; !property->spelling && *text;) {
        size_t plain = strcspn(text, "]\\");
        buffer_add(out, text, plain);
        text += plain;
        if (*text)
            buffer_add(out, (char[]){'\\', *text++}, 2);
    }
    buffer_add_char(out, ']');
}

static void write_list(Writer *writer, const Property *first)
{
    buffer_add_text(writer->out, first->name);
    for (const Property *property = first; property; property = property->next) {
        if (strcmp(property->name, first->name) == 0) {
            write_value(writer->out, property);
            wrap(writer);
        }
    }
}

static void write_properties(Writer *writer, const RecordNode *node)
{
    unsigned lists_written = 0;
    for (const Property *property = node->properties; property; property = property->next) {
        if (!node->parent && index_in(HEADER, COUNT_OF(HEADER), property->name) >= 0)
            continue;
        int list = index_in(LISTS, COUNT_OF(LISTS), property->name);
        if (list < 0) {
            if (!property->continues) {
                wrap(writer);
                buffer_add_text(writer->out, property->name);
            }
            write_value(writer->out, property);
        } else if (!(lists_written >> list & 1)) {
            lists_written |= 1U << list;
            write_list(writer, property);
        }
    }
}

static void write_node(Writer *writer, const Record *record, const RecordNode *node)
{
    wrap(writer);
    buffer_add_char(writer->out, ';');
    if (node == record->root) {
        buffer_printf(writer->out, "FF[4]GM[1]CA[UTF-8]SZ[%d", record->size.width);
        if (record->size.height != record->size.width)
            buffer_printf(writer->out, ":%d", record->size.height);
        buffer_add_char(writer->out, ']');
    }
    if (is_stone(node->move.color) && node->move.point != NO_POINT) {
        char move[] = {node->move.color == BLACK ? 'B' : 'W', '[', ']', ']', ']'};
        if (node->move.point != PASS)
            memcpy(move + 2, sgf_point(node->move.point).text, 2);
        buffer_add(writer->out, move, node->move.point == PASS ? strlen("B[]") : sizeof move);
    }
    write_properties(writer, node);
}

/* A node is in brackets if it is the root or one of several variations. */
static bool is_bracketed(const RecordNode *node)
{
    return !node->parent || node->parent->child->sibling;
}

static bool is_bare_move(const RecordNode *node)
{
    return !node->properties && is_stone(node->move.color) && node->move.point > PASS &&
           node->child && !node->child->sibling;
}

/* Most nodes are a move alone, with one child. This writes such nodes as write_node would, a line
 * at a time, and gives the node after them. */
static const RecordNode *write_bare_moves(Writer *writer, const RecordNode *node)
{
    enum { MOVE_LENGTH = 6 };
    while (is_bare_move(node)) {
        wrap(writer);
        char line[LINE_WIDTH + MOVE_LENGTH];
        size_t size = 0, room = LINE_WIDTH - (writer->out->size - writer->line_start);
        for (; size < room && is_bare_move(node); node = node->child, size += MOVE_LENGTH) {
            SgfPoint point = sgf_point(node->move.point);
            char color = node->move.color == BLACK ? 'B' : 'W';
            memcpy(line + size, (char[]){';', color, '[', point.text[0], point.text[1], ']'},
                   MOVE_LENGTH);
        }
        buffer_add(writer->out, line, size);
    }
    return node;
}

void sgf_write(const Record *record, Buffer *out)
{
    Writer writer = {out, out->size};
    out->failed |= record->failed;
    for (const RecordNode *node = record->root; node;) {
        if (is_bracketed(node)) {
            buffer_add_text(out, node->parent ? "\n(" : "(");
            writer.line_start = out->size;
        }
        if (node != record->root)
            node = write_bare_moves(&writer, node);
        write_node(&writer, record, node);
        const RecordNode *next = node_following(node, record->root);
        for (const RecordNode *above = next ? next->parent : NULL; node && node != above;
             node = node->parent)
            if (is_bracketed(node))
                buffer_add_char(out, ')');
        node = next;
    }
    buffer_add_char(out, '\n');
}
