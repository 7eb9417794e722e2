#include "cli/views/board.h"

#include <math.h>
#include <string.h>

#include "cli/output.h"
#include "runtime/base/utf8.h"

/* Of the terminal's 256 colours. */
enum { WOOD = 179, INK_BLACK = 16, INK_WHITE = 231, INK_GRID = 94, INK_LABEL = 124 };
static const int HEAT_SHADES[] = {167, 174, 180, WOOD, 143, 107, 71};

typedef struct {
    int left, top, right, bottom;
} ViewBounds;

typedef struct {
    char text[LABEL_SIZE + 4];
    int width;
    int ink, paper;
} Glyph;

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

static ViewBounds frame_around(const PointSet *points, BoardSize size)
{
    ViewBounds frame = {size.width - 1, size.height - 1, 0, 0};
    FOR_EACH_IN_SET (point, points)
        frame = (ViewBounds){MIN(frame.left, point_x(point)), MIN(frame.top, point_y(point)),
                             MAX(frame.right, point_x(point)), MAX(frame.bottom, point_y(point))};
    return set_is_empty(points) ? (ViewBounds){0, 0, size.width - 1, size.height - 1} : frame;
}

void board_view_crop(BoardView *view, const PointSet *points, int margin)
{
    int near_edge = margin + 2;
    ViewBounds frame = frame_around(points, view->size);
    view->shown = (PointSet){0};
    FOR_EACH_POINT (point, view->size) {
        int x = point_x(point);
        int y = point_y(point);
        if ((x >= frame.left - margin || frame.left <= near_edge) &&
            (y >= frame.top - margin || frame.top <= near_edge) &&
            (x <= frame.right + margin || frame.right >= view->size.width - 1 - near_edge) &&
            (y <= frame.bottom + margin || frame.bottom >= view->size.height - 1 - near_edge))
            set_add(&view->shown, point);
    }
}

/* A label that is not printable ASCII would break the grid, or steer the terminal. */
static const char *label_at(const BoardView *view, Point point)
{
    const char *label = view->markup.labels[point];
    for (const char *at = label; *at; at++)
        if (*at < ' ' || *at > '~')
            return "?";
    return label;
}

static Glyph plain_glyph(const BoardView *view, Point point)
{
    static const char *const symbols[] = {[EMPTY] = ".CSTM", [BLACK] = "XB#YZ", [WHITE] = "OW@QP"};
    Color color = (Color)view->colors[point];
    const char *label = label_at(view, point);
    char symbol = symbols[color][*label ? MARK_NONE : view->markup.marks[point]];
    if (symbol == '.' && is_star_point(view->size, point))
        symbol = ',';
    Glyph glyph = {0};
    glyph.width =
        snprintf(glyph.text, sizeof glyph.text, "%.*s%s", color || !*label, &symbol, label);
    return glyph;
}

static Glyph colored_glyph(const BoardView *view, Point point)
{
    static const char *const marks[] = {"", "○", "□", "△", "×"};
    static const char *const marked_stones[] = {"●", "◉", "■", "▲", "✖"};
    Color color = (Color)view->colors[point];
    Mark mark = (Mark)view->markup.marks[point];
    const char *label = label_at(view, point);
    long shade = lroundf(3 * fmaxf(-1, fminf(1, view->heat[point]))) + 3;
    Glyph glyph = {.width = *label ? (int)strlen(label) : 1, .paper = HEAT_SHADES[shade]};
    const char *text = label;
    if (color && *label) {
        glyph.ink = color == BLACK ? INK_WHITE : INK_BLACK;
        glyph.paper = color == BLACK ? INK_BLACK : INK_WHITE;
    } else if (color) {
        glyph.ink = color == BLACK ? INK_BLACK : INK_WHITE;
        text = marked_stones[mark];
    } else {
        glyph.ink = *label || mark ? INK_LABEL : INK_GRID;
        text = *label ? label : mark ? marks[mark] : is_star_point(view->size, point) ? "+" : "·";
    }
    snprintf(glyph.text, sizeof glyph.text, "%s", text);
    return glyph;
}

typedef struct {
    const BoardView *view;
    bool color;
    Buffer *out;
    ViewBounds frame;
    bool left_edge, right_edge;
    int cell_width;
} Painter;

static Glyph glyph_at(const Painter *painter, Point point)
{
    return (painter->color ? colored_glyph : plain_glyph)(painter->view, point);
}

static void set_colors(const Painter *painter, int ink, int paper)
{
    if (painter->color)
        buffer_printf(painter->out, "\033[38;5;%d;48;5;%dm", ink, paper);
}

static void end_colors(const Painter *painter)
{
    if (painter->color)
        buffer_add_text(painter->out, "\033[0m");
}

static void end_line(const Painter *painter)
{
    Buffer *out = painter->out;
    while (out->size && !out->failed && out->data[out->size - 1] == ' ')
        buffer_truncate(out, out->size - 1);
    buffer_add_char(out, '\n');
}

static void write_columns(const Painter *painter)
{
    if (!painter->view->coordinates)
        return;
    buffer_add_text(painter->out, painter->left_edge ? "    " : "   ");
    for (int x = painter->frame.left; x <= painter->frame.right; x++)
        buffer_printf(painter->out, " %-*c", painter->cell_width, column_letter(x));
    end_line(painter);
}

static void write_edge(const Painter *painter)
{
    int width = (painter->frame.right - painter->frame.left + 1) * (painter->cell_width + 1) + 1;
    buffer_add_text(painter->out, painter->view->coordinates ? "   " : "");
    set_colors(painter, INK_GRID, WOOD);
    buffer_add_text(painter->out, painter->left_edge ? "+" : "");
    while (width--)
        buffer_add_char(painter->out, '-');
    buffer_add_text(painter->out, painter->right_edge ? "+" : "");
    end_colors(painter);
    end_line(painter);
}

static bool is_bracketed(const Painter *painter, Point point)
{
    const BoardView *view = painter->view;
    return point == view->last_move && is_stone((Color)view->colors[point]) &&
           !view->markup.labels[point][0] && !view->markup.marks[point];
}

static void write_row(const Painter *painter, int y)
{
    Buffer *out = painter->out;
    const BoardView *view = painter->view;
    if (view->coordinates)
        buffer_printf(out, "%2d ", view->size.height - y);
    set_colors(painter, INK_GRID, WOOD);
    Point first = point_at(painter->frame.left, y);
    Point last = point_at(painter->frame.right, y);
    buffer_printf(out, "%s%c", painter->left_edge ? "|" : "",
                  is_bracketed(painter, first) ? '(' : ' ');
    for (Point point = first; point <= last; point++) {
        Glyph glyph = glyph_at(painter, point);
        set_colors(painter, glyph.ink, glyph.paper);
        buffer_add_text(out, glyph.text);
        set_colors(painter, INK_LABEL, is_stone((Color)view->colors[point]) ? WOOD : glyph.paper);
        int gap = painter->cell_width + 1 - glyph.width;
        for (int i = 0; i < gap; i++) {
            bool opens = i == gap - 1 && point < last && is_bracketed(painter, point + 1);
            buffer_add_text(out, i == 0 && is_bracketed(painter, point) ? ")" : opens ? "(" : " ");
        }
    }
    set_colors(painter, INK_GRID, WOOD);
    buffer_add_text(out, painter->right_edge ? "|" : "");
    end_colors(painter);
    end_line(painter);
}

void board_view_write(const BoardView *view, bool color, Buffer *out)
{
    ViewBounds frame = frame_around(&view->shown, view->size);
    Painter painter = {
        view, color, out, frame, frame.left == 0, frame.right == view->size.width - 1, 1};
    for (int y = frame.top; y <= frame.bottom; y++)
        for (int x = frame.left; x <= frame.right; x++)
            painter.cell_width = MAX(painter.cell_width, glyph_at(&painter, point_at(x, y)).width);
    write_columns(&painter);
    if (frame.top == 0)
        write_edge(&painter);
    for (int y = frame.top; y <= frame.bottom; y++)
        write_row(&painter, y);
    if (frame.bottom == view->size.height - 1)
        write_edge(&painter);
}

void board_view_print(const BoardView *view, FILE *stream)
{
    Buffer text = {0};
    board_view_write(view, wants_color(stream), &text);
    fputs(buffer_text(&text), stream);
    buffer_free(&text);
}
