#include "cli/views/board.h"

#include <string.h>

#include "cli/draw/drawing.h"
#include "cli/output.h"
#include "runtime/base/utf8.h"

void board_view_begin(BoardView *view, const Board *board)
{
    *view = (BoardView){.size = board->size, .coordinates = true};
    view->shown = set_of_board(board->size);
    view->last_move = board_last_move(board, 0).point;
    memcpy(view->colors, board->colors, sizeof view->colors);
}

void board_view_of_position(BoardView *view, const Position *position)
{
    board_view_begin(view, position->board);
    view->markup = position->markup;
    view->shown = position->shown;
}

void board_view_label(BoardView *view, Point point, const char *text)
{
    size_t length = utf8_valid_length(text, strnlen(text, LABEL_SIZE - 1));
    memcpy(view->markup.labels[point], text, length);
    view->markup.labels[point][length] = '\0';
    if (point != PASS && point != NO_POINT)
        set_add(&view->shown, point);
}

void board_view_mark(BoardView *view, const PointSet *points, Mark mark)
{
    FOR_EACH_IN_SET (point, points)
        view->markup.marks[point] = (uint8_t)mark;
    set_unite(&view->shown, points);
}

bool board_view_number(BoardView *view, Move move, int number)
{
    if (view->colors[move.point] != EMPTY)
        return false;
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    view->colors[move.point] = (uint8_t)move.color;
    board_view_label(view, move.point, text);
    return true;
}

void board_view_crop(BoardView *view, const PointSet *points, int margin)
{
    int near_edge = margin + 2;
    Offset low = {0, 0}, high = {view->size.width - 1, view->size.height - 1};
    if (!set_is_empty(points))
        set_bounds(points, &low, &high);
    view->shown = (PointSet){0};
    FOR_EACH_POINT (point, view->size) {
        int x = point_x(point);
        int y = point_y(point);
        if ((x >= low.x - margin || low.x <= near_edge) &&
            (y >= low.y - margin || low.y <= near_edge) &&
            (x <= high.x + margin || high.x >= view->size.width - 1 - near_edge) &&
            (y <= high.y + margin || high.y >= view->size.height - 1 - near_edge))
            set_add(&view->shown, point);
    }
}

void board_view_write(const BoardView *view, bool color, Buffer *out)
{
    PointSet shown = set_is_empty(&view->shown) ? set_of_board(view->size) : view->shown;
    Drawing drawing;
    drawing_of_board(&drawing, view->size, view->colors, &view->markup, &shown);
    drawing.coordinates = view->coordinates;
    for (int y = 0; y < drawing.height; y++) {
        for (int x = 0; x < drawing.width; x++) {
            Point point = point_at(drawing.origin.x + x, drawing.origin.y + y);
            drawing.points[y][x].heat = view->heat[point];
            drawing.points[y][x].is_last = point == view->last_move;
        }
    }
    write_terminal_diagram(&drawing, color, out);
}

void board_view_print(const BoardView *view, FILE *stream)
{
    Buffer text = {0};
    board_view_write(view, wants_color(stream), &text);
    fputs(buffer_text(&text), stream);
    buffer_free(&text);
}
