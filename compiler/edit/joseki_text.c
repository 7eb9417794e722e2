#include "compiler/edit/joseki_text.h"

#include <string.h>

#include "compiler/edit/cutting.h"

/* A move this near to a stone of the line belongs to it, even beyond the middle of the board. */
enum { REACH = 2 };

typedef VECTOR(const RecordNode *) Nodes;

static void write_quoted(const char *text, Buffer *out)
{
    buffer_add_text(out, " \"");
    for (; *text; text++) {
        if (strchr("\"\\", *text))
            buffer_add_char(out, '\\');
        buffer_add(out, (unsigned char)*text < ' ' ? " " : text, 1);
    }
    buffer_add_char(out, '"');
}

static bool is_on_board(const RecordNode *node, BoardSize size)
{
    Point point = node->move.point;
    return node->move.color && point > PASS && size_holds(size, point_x(point), point_y(point));
}

/* The quarter of the board around the corner, with the middle lines. */
static PointSet quarter_of(Point inside, BoardSize size)
{
    bool left = 2 * point_x(inside) < size.width - 1;
    bool top = 2 * point_y(inside) < size.height;
    PointSet quarter = {0};
    FOR_EACH_POINT (point, size) {
        int x = left ? point_x(point) : size.width - 1 - point_x(point);
        int y = top ? point_y(point) : size.height - 1 - point_y(point);
        if (2 * x < size.width && 2 * y < size.height)
            set_add(&quarter, point);
    }
    return quarter;
}

static bool sets_stones_up(const RecordNode *node, BoardSize size, const PointSet *area)
{
    PointSet black, white;
    node_points(node, "AB", size, &black);
    node_points(node, "AW", size, &white);
    return sets_meet(&black, area) || sets_meet(&white, area);
}

/* `line` runs from the last move back to the root. */
static const char *write_moves(const Nodes *line, BoardSize size, JosekiKind kind, Buffer *out)
{
    PointSet area = quarter_of(line->items[0]->move.point, size);
    Color previous = EMPTY;
    for (size_t i = line->count; i--;) {
        const RecordNode *node = line->items[i];
        if (sets_stones_up(node, size, &area))
            return "this corner has set-up stones: play the joseki from an empty corner";
        if (!is_on_board(node, size) || !set_has(&area, node->move.point))
            continue;
        PointSet around = square_around(size, node->move.point, REACH);
        set_unite(&area, &around);
        const char *comment = node_text(node, "C");
        buffer_printf(out, "%s%s%s", previous ? ", " : "  moves ",
                      node->move.color == previous ? "tenuki, " : "",
                      vertex(size, node->move.point).text);
        if (i == 0 && kind != JOSEKI_SOUND)
            buffer_printf(out, " is %s", joseki_kind_name(kind));
        if (comment && *comment)
            write_quoted(comment, out);
        previous = node->move.color;
    }
    buffer_add_char(out, '\n');
    return NULL;
}

static void write_text(const char *keyword, const char *text, Buffer *out)
{
    if (!*text)
        return;
    buffer_printf(out, "  %s", keyword);
    write_quoted(text, out);
    buffer_add_char(out, '\n');
}

const char *joseki_write(const Record *record, const RecordNode *last, const JosekiHeading *heading,
                         Buffer *out)
{
    BoardSize size = record->size;
    if (size.width != size.height)
        return "a joseki is written from a square board";
    Nodes line = {0};
    for (; last; last = last->parent)
        if (line.count || is_on_board(last, size))
            out->failed |= !VECTOR_PUSH(&line, last);
    buffer_printf(out, "joseki %s {\n", heading->name);
    write_text("title", heading->title, out);
    if (size.width != USUAL_BOARD_SIZE)
        buffer_printf(out, "  board %d\n", size.width);
    const char *problem = line.count ? write_moves(&line, size, heading->kind, out)
                                     : "play the joseki on the board first";
    write_text("result", heading->result, out);
    buffer_add_text(out, "}\n");
    VECTOR_FREE(&line);
    return problem;
}
