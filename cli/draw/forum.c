/* `$$` diagrams, as Sensei's Library and the forums read them. */
#include <ctype.h>

#include "cli/draw/drawing.h"
#include "runtime/base/utf8.h"

/* A stone cannot bear a letter there, so it gets a mark: a circle for a, a square for b... */
static Mark mark_of(const DrawnPoint *point)
{
    if (point->mark || !islower((unsigned char)point->label[0]))
        return (Mark)point->mark;
    return (Mark)(MARK_CIRCLE + (point->label[0] - 'a') % MARK_CROSS);
}

static char symbol_of(const Drawing *drawing, const DrawnPoint *point)
{
    int place = point->number - drawing->first_number + 1;
    if (point->number)
        return (char)('0' + place % FORUM_MOVES);
    switch (point->accepts & ACCEPT_ON_BOARD) {
    case ACCEPT_OWN:
        return diagram_symbol(BLACK, mark_of(point), false);
    case ACCEPT_OTHER:
        return diagram_symbol(WHITE, mark_of(point), false);
    case ACCEPT_OWN | ACCEPT_EMPTY:
        return 'x';
    case ACCEPT_OTHER | ACCEPT_EMPTY:
        return 'o';
    case ACCEPT_EMPTY:
        break;
    default:
        return '?';
    }
    if (point->is_move)
        return drawing->first_number ? 'T' : '1';
    if (isalpha((unsigned char)point->label[0]))
        return (char)tolower((unsigned char)point->label[0]);
    return diagram_symbol(EMPTY, (Mark)point->mark, point->star_point);
}

static void write_edge(const Drawing *drawing, Buffer *out)
{
    buffer_add_text(out, drawing->edges & EDGE_LEFT ? "$$ +-" : "$$ ");
    for (int i = 0; i < 2 * drawing->width - 1; i++)
        buffer_add_char(out, '-');
    buffer_add_text(out, drawing->edges & EDGE_RIGHT ? "-+\n" : "\n");
}

static void write_heading(const Drawing *drawing, const char *title, Buffer *out)
{
    buffer_printf(out, "$$%s", color_letter(drawing->first));
    bool placed =
        drawing->edges & (EDGE_TOP | EDGE_BOTTOM) && drawing->edges & (EDGE_LEFT | EDGE_RIGHT);
    if (drawing->board.width && placed)
        buffer_add_char(out, 'c');
    if (drawing->board.width && drawing->board.width == drawing->board.height &&
        drawing->board.width != USUAL_BOARD_SIZE)
        buffer_printf(out, "%d", drawing->board.width);
    if (drawing->first_number > 1)
        buffer_printf(out, "m%d", drawing->first_number);
    if (*title)
        buffer_add_char(out, ' ');
    utf8_add_printable(out, title);
    if (drawing->notes[0])
        buffer_printf(out, " (%s)", drawing->notes);
    buffer_add_char(out, '\n');
}

void write_forum_diagram(const Drawing *whole, const char *title, Buffer *out)
{
    Drawing fitted = *whole;
    drawing_fit_forum(&fitted);
    const Drawing *drawing = &fitted;
    if (out->size)
        buffer_add_char(out, '\n');
    write_heading(drawing, title, out);
    if (drawing->edges & EDGE_TOP)
        write_edge(drawing, out);
    for (int y = 0; y < drawing->height; y++) {
        buffer_add_text(out, drawing->edges & EDGE_LEFT ? "$$ |" : "$$");
        for (int x = 0; x < drawing->width; x++)
            buffer_printf(out, " %c", symbol_of(drawing, &drawing->points[y][x]));
        buffer_add_text(out, drawing->edges & EDGE_RIGHT ? " |\n" : "\n");
    }
    if (drawing->edges & EDGE_BOTTOM)
        write_edge(drawing, out);
}
