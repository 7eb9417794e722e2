#include "compiler/edit/cutting.h"

#include "compiler/emit/picture_text.h"
#include "runtime/base/utf8.h"

enum { INDENT = 4 };

PointSet square_around(BoardSize size, Point centre, int radius)
{
    PointSet square = {0};
    FOR_EACH_POINT (point, size)
        if (abs(point_x(point) - point_x(centre)) <= radius &&
            abs(point_y(point) - point_y(centre)) <= radius)
            set_add(&square, point);
    return square;
}

static void write_area(const Board *board, const Cutting *cutting, const PointSet *area,
                       Buffer *out)
{
    Offset low;
    Offset high;
    set_bounds(area, &low, &high);
    Cell cells[MAX_BOARD_AREA];
    Picture picture = {high.x - low.x + 1, high.y - low.y + 1,
                       edges_touched(board->size, low, high), cells};
    for (int i = 0; i < picture.width * picture.height; i++) {
        Point point = point_at(low.x + i % picture.width, low.y + i / picture.width);
        cells[i] = (Cell){(uint8_t)accept_bit(board_at(board, point), cutting->color),
                          point == cutting->move ? LABEL_MOVE : 0};
    }
    picture_write(&picture, INDENT, out);
}

/* The whole board, since ladders and liberties reach far and a condition may ask about them. */
void cut_example(const Board *board, const Cutting *cutting, bool is_counterexample, Buffer *out)
{
    PointSet whole = set_of_board(board->size);
    buffer_printf(out, "  %sexample {\n", is_counterexample ? "counter" : "");
    write_area(board, cutting, &whole, out);
    buffer_add_text(out, "  }\n");
}

void cut_pattern(const Board *board, const Cutting *cutting, Buffer *out)
{
    if (cutting->origin) {
        buffer_add_text(out, "# ");
        utf8_add_printable(out, cutting->origin);
        buffer_add_char(out, '\n');
    }
    buffer_printf(out, "pattern %s {\n  diagram {\n", cutting->name);
    write_area(board, cutting, &cutting->area, out);
    buffer_add_text(out, cutting->move ? "  }\n  play * value 50\n\n" : "  }\n\n");
    cut_example(board, cutting, false, out);
    buffer_add_text(out, "}\n");
}
