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

static Picture cut_area(const Board *board, const Cutting *cutting, const PointSet *area,
                        Cell cells[MAX_BOARD_AREA])
{
    Offset low;
    Offset high;
    set_bounds(area, &low, &high);
    Picture picture = {high.x - low.x + 1, high.y - low.y + 1,
                       edges_touched(board->size, low, high), cells};
    for (int i = 0; i < picture.width * picture.height; i++) {
        Point point = point_at(low.x + i % picture.width, low.y + i / picture.width);
        cells[i] = (Cell){(uint8_t)accept_bit(board_at(board, point), cutting->color),
                          point == cutting->move ? LABEL_MOVE : 0};
    }
    return picture;
}

/* NULL if the point lies outside the rectangle around the area. */
static Cell *cell_at(Cell *cells, const PointSet *area, Point point)
{
    Offset low;
    Offset high;
    set_bounds(area, &low, &high);
    BoardSize size = {high.x - low.x + 1, high.y - low.y + 1};
    Offset at = {point_x(point) - low.x, point_y(point) - low.y};
    return point > PASS && size_holds(size, at.x, at.y) ? &cells[at.y * size.width + at.x] : NULL;
}

/* The last move is drawn as move 1, and the stone that it took in a ko is drawn in its place. */
void cut_position(const Board *board, const Cutting *cutting, Buffer *out)
{
    PointSet shown = set_is_empty(&cutting->shown) ? set_of_board(board->size) : cutting->shown;
    Cell cells[MAX_BOARD_AREA];
    Picture picture = cut_area(board, cutting, &shown, cells);
    Move last = board_last_move(board, 0);
    Cell *played = cell_at(cells, &shown, last.point);
    played = played && board_at(board, last.point) == last.color ? played : NULL;
    Cell *taken = played ? cell_at(cells, &shown, board->state.ko) : NULL;
    if (played)
        played->label = LABEL_NUMBER + 1;
    if (taken)
        taken->accepts = (uint8_t)accept_bit(opponent(last.color), cutting->color);
    picture_write(&picture, INDENT, out);
    if (played && last.color == cutting->color)
        buffer_printf(out, "%*sfirst X\n", INDENT, "");
}

void cut_example(const Board *board, const Cutting *cutting, bool is_counterexample, Buffer *out)
{
    buffer_printf(out, "  %sexample {\n", is_counterexample ? "counter" : "");
    cut_position(board, cutting, out);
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
    Cell cells[MAX_BOARD_AREA];
    Picture picture = cut_area(board, cutting, &cutting->area, cells);
    picture_write(&picture, INDENT, out);
    buffer_add_text(out, cutting->move ? "  }\n  play * value 50\n\n" : "  }\n\n");
    cut_example(board, cutting, false, out);
    buffer_add_text(out, "}\n");
}
