/* A drawing as lines of text. Without colour it can be pasted back as a diagram. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cli/draw/drawing.h"

/* Of the terminal's 256 colours. */
enum { WOOD = 179, INK_BLACK = 16, INK_WHITE = 231, INK_GRID = 94, INK_LABEL = 124 };
static const int HEAT_SHADES[] = {167, 174, 180, WOOD, 143, 107, 71};

typedef struct {
    char text[LABEL_SIZE + 4];
    int width;
    int ink, paper;
} Glyph;

typedef struct {
    const Drawing *drawing;
    bool color;
    Buffer *out;
    bool left_edge, right_edge;
    int cell_width;
} Painter;

static Color stone_at(const DrawnPoint *point)
{
    return point->accepts == ACCEPT_OWN ? BLACK : point->accepts == ACCEPT_OTHER ? WHITE : EMPTY;
}

/* A label that is not printable ASCII would break the grid, or steer the terminal. */
static const char *label_of(const DrawnPoint *point)
{
    for (const char *at = point->label; *at; at++)
        if (*at < ' ' || *at > '~')
            return "?";
    return point->is_move ? "*" : point->label;
}

static Glyph plain_glyph(const DrawnPoint *point)
{
    Color color = stone_at(point);
    const char *label = label_of(point);
    char symbol = diagram_symbol(color, *label ? MARK_NONE : (Mark)point->mark, point->star_point);
    Glyph glyph = {0};
    glyph.width =
        snprintf(glyph.text, sizeof glyph.text, "%.*s%s", color || !*label, &symbol, label);
    return glyph;
}

static Glyph colored_glyph(const DrawnPoint *point)
{
    static const char *const marks[] = {"", "○", "□", "△", "×"};
    static const char *const marked_stones[] = {"●", "◉", "■", "▲", "✖"};
    Color color = stone_at(point);
    Mark mark = (Mark)point->mark;
    const char *label = label_of(point);
    long shade = lroundf(3 * fmaxf(-1, fminf(1, point->heat))) + 3;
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
        text = *label ? label : mark ? marks[mark] : point->star_point ? "+" : "·";
    }
    snprintf(glyph.text, sizeof glyph.text, "%s", text);
    return glyph;
}

static Glyph glyph_at(const Painter *painter, const DrawnPoint *point)
{
    return (painter->color ? colored_glyph : plain_glyph)(point);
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
    if (!painter->drawing->coordinates)
        return;
    buffer_add_text(painter->out, painter->left_edge ? "    " : "   ");
    for (int x = 0; x < painter->drawing->width; x++)
        buffer_printf(painter->out, " %-*c", painter->cell_width,
                      column_letter(painter->drawing->origin.x + x));
    end_line(painter);
}

static void write_edge(const Painter *painter)
{
    int width = painter->drawing->width * (painter->cell_width + 1) + 1;
    buffer_add_text(painter->out, painter->drawing->coordinates ? "   " : "");
    set_colors(painter, INK_GRID, WOOD);
    buffer_add_text(painter->out, painter->left_edge ? "+" : "");
    while (width--)
        buffer_add_char(painter->out, '-');
    buffer_add_text(painter->out, painter->right_edge ? "+" : "");
    end_colors(painter);
    end_line(painter);
}

static bool is_bracketed(const DrawnPoint *point)
{
    return point->is_last && stone_at(point) && !*label_of(point) && !point->mark;
}

static void write_row(const Painter *painter, int y)
{
    Buffer *out = painter->out;
    const Drawing *drawing = painter->drawing;
    if (drawing->coordinates)
        buffer_printf(out, "%2d ", drawing->board.height - drawing->origin.y - y);
    set_colors(painter, INK_GRID, WOOD);
    const DrawnPoint *first = drawing->points[y];
    const DrawnPoint *last = first + drawing->width - 1;
    buffer_printf(out, "%s%c", painter->left_edge ? "|" : "", is_bracketed(first) ? '(' : ' ');
    for (const DrawnPoint *point = first; point <= last; point++) {
        Glyph glyph = glyph_at(painter, point);
        set_colors(painter, glyph.ink, glyph.paper);
        buffer_add_text(out, glyph.text);
        set_colors(painter, INK_LABEL, stone_at(point) ? WOOD : glyph.paper);
        int gap = painter->cell_width + 1 - glyph.width;
        for (int i = 0; i < gap; i++) {
            bool opens = i == gap - 1 && point < last && is_bracketed(point + 1);
            buffer_add_text(out, i == 0 && is_bracketed(point) ? ")" : opens ? "(" : " ");
        }
    }
    set_colors(painter, INK_GRID, WOOD);
    buffer_add_text(out, painter->right_edge ? "|" : "");
    end_colors(painter);
    end_line(painter);
}

void write_terminal_diagram(const Drawing *drawing, bool color, Buffer *out)
{
    Painter painter = {drawing, color, out, drawing->edges & EDGE_LEFT, drawing->edges & EDGE_RIGHT,
                       1};
    for (int y = 0; y < drawing->height; y++)
        for (int x = 0; x < drawing->width; x++)
            painter.cell_width =
                MAX(painter.cell_width, glyph_at(&painter, &drawing->points[y][x]).width);
    write_columns(&painter);
    if (drawing->edges & EDGE_TOP)
        write_edge(&painter);
    for (int y = 0; y < drawing->height; y++)
        write_row(&painter, y);
    if (drawing->edges & EDGE_BOTTOM)
        write_edge(&painter);
}
