/* A book as source in the pattern language, or as SGF. No book is deeper than DEEPEST_BOOK, so
 * these may recurse. */
#include "compiler/games/book.h"

#include <ctype.h>

#include "runtime/record/formats/sgf.h"

enum { MOVES_A_LINE = 5 };

static BoardSize size_of(const Book *book)
{
    return (BoardSize){book->options.filter.board_size, book->options.filter.board_size};
}

static void write_line(const Book *book, const BookNode *node, int indent, Buffer *out)
{
    for (int count = 0;; count++, node = node->child) {
        if (count % MOVES_A_LINE == 0)
            buffer_printf(out, "%s%*smoves ", count ? "\n" : "", indent, "");
        else
            buffer_add_text(out, ", ");
        Point point = node->move.point;
        buffer_printf(out, "%s count %zu",
                      point == PASS ? "tenuki" : vertex(size_of(book), point).text, node->count);
        if (!node->child || node->child->sibling)
            break;
    }
    buffer_add_char(out, '\n');
    for (const BookNode *child = node->child; child; child = child->sibling) {
        buffer_printf(out, "%*svariation {\n", indent, "");
        write_line(book, child, indent + 2, out);
        buffer_printf(out, "%*s}\n", indent, "");
    }
}

void book_write_source(const Book *book, const char *name, Buffer *out)
{
    buffer_printf(
        out, "# Written by `katachi book` from %zu games: every %s played at least %zu time%s.\n",
        book->root.count, book->options.whole_board ? "opening" : "corner sequence",
        book->options.least_games, plural(book->options.least_games));
    for (const BookNode *first = book->root.child; first; first = first->sibling) {
        Vertex point = vertex(size_of(book), first->move.point);
        buffer_printf(out, "\njoseki %s-%c%s {\n", name, tolower((unsigned char)point.text[0]),
                      point.text + 1);
        if (size_of(book).width != USUAL_BOARD_SIZE)
            buffer_printf(out, "  board %d\n", size_of(book).width);
        if (book->options.whole_board)
            buffer_add_text(out, "  whole-board\n");
        write_line(book, first, 2, out);
        buffer_add_text(out, "}\n");
    }
}

static void add_children(Record *record, RecordNode *to, const BookNode *from)
{
    for (const BookNode *child = from->child; child; child = child->sibling) {
        RecordNode *node = record_add_node(record, to, child->move);
        size_t decided = child->wins + child->losses;
        record_comment(record, node, "%zu game%s", child->count, plural(child->count));
        if (decided)
            record_comment(record, node, "%s won %zu%%", color_name(child->move.color),
                           (100 * child->wins + decided / 2) / decided);
        add_children(record, node, child);
    }
}

void book_write_sgf(const Book *book, Buffer *out)
{
    Record *record = record_new(size_of(book), "the book");
    if (!record) {
        out->failed = true;
        return;
    }
    record_set(record, record->root, "GN", "%s from %zu games",
               book->options.whole_board ? "Openings" : "Corner sequences", book->root.count);
    add_children(record, record->root, &book->root);
    sgf_write(record, out);
    record_free(record);
}
