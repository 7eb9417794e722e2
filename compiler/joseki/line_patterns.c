#include "compiler/joseki/line_patterns.h"

#include <string.h>

#include "compiler/emit/picture_text.h"
#include "runtime/base/utf8.h"

enum {
    INDENT = 4,
    LEAST_LINES = 6, /* of a corner that must hold no other stone */
    MARGIN = 1,
    MOST_DRAWN_MOVES = 60,
};

/* A rectangle of the board from one corner, as the mover sees it. */
typedef struct {
    Offset low;
    Picture picture;
    Cell cells[MAX_BOARD_AREA];
} CornerPicture;

static void reach_the_edge(int *low, int *high, int length)
{
    if (*low + *high < length - 1) {
        *low = 0;
        *high = MIN(MAX(*high + MARGIN, LEAST_LINES - 1), length - 1);
    } else {
        *low = MAX(MIN(*low - MARGIN, length - LEAST_LINES), 0);
        *high = length - 1;
    }
}

/* The position before move `first`, wide enough for the moves up to `end`. */
static void view_corner(CornerPicture *view, WrittenLine *line, size_t first, size_t end)
{
    line_seek(line, first);
    const Board *board = line->board;
    PointSet points = line->whole_board ? set_of_board(board->size) : board->points[BLACK];
    set_unite(&points, &board->points[WHITE]);
    for (size_t i = first; i < end; i++)
        if (line->moves.items[i].move.point != PASS)
            set_add(&points, line->moves.items[i].move.point);
    Offset low;
    Offset high;
    set_bounds(&points, &low, &high);
    reach_the_edge(&low.x, &high.x, board->size.width);
    reach_the_edge(&low.y, &high.y, board->size.height);
    view->low = low;
    view->picture = (Picture){high.x - low.x + 1, high.y - low.y + 1,
                              edges_touched(board->size, low, high), view->cells};
    int width = view->picture.width;
    for (int i = 0; i < width * view->picture.height; i++) {
        Color color = board_at(board, point_at(low.x + i % width, low.y + i / width));
        view->cells[i] = (Cell){(uint8_t)accept_bit(color, line->moves.items[first].move.color), 0};
    }
}

static Cell *cell_of(CornerPicture *view, Point point)
{
    return &view->cells[(point_y(point) - view->low.y) * view->picture.width + point_x(point) -
                        view->low.x];
}

static void write_diagram(const CornerPicture *view, const char *captions, Buffer *out)
{
    buffer_add_text(out, "  diagram {\n");
    picture_write(&view->picture, INDENT, out);
    buffer_printf(out, "%s  }\n", captions);
}

static void write_text(const char *keyword, const char *text, Buffer *out)
{
    if (!text || !*text)
        return;
    Buffer plain = {0};
    utf8_add_printable(&plain, text);
    buffer_printf(out, "  %s \"", keyword);
    for (const char *at = buffer_text(&plain); *at; at++)
        buffer_printf(out, "%s%c", strchr("\"\\", *at) ? "\\" : "", *at);
    buffer_add_text(out, "\"\n");
    out->failed |= plain.failed;
    buffer_free(&plain);
}

static void write_sequence(WrittenLine *line, size_t first, Buffer *out)
{
    size_t end = MIN(line->moves.count, first + MOST_DRAWN_MOVES);
    CornerPicture view;
    view_corner(&view, line, first, end);
    Buffer captions = {0};
    uint8_t letter = 'a';
    for (size_t i = first; i < end && letter < 'o'; i++) {
        int number = (int)(i - first) + 1;
        Point point = line->moves.items[i].move.point;
        Cell *cell = point == PASS ? NULL : cell_of(&view, point);
        if (!cell) {
            buffer_printf(&captions, "%*s%d tenuki\n", INDENT, "", number);
        } else if (!cell->label && cell->accepts == ACCEPT_EMPTY) {
            cell->label = (uint8_t)(LABEL_NUMBER + number);
        } else {
            cell->label = cell->label ? cell->label : letter++;
            buffer_printf(&captions, "%*s%d at %s\n", INDENT, "", number,
                          label_name(cell->label).text);
        }
    }
    write_diagram(&view, buffer_text(&captions), out);
    buffer_add_text(out, "  play 1\n");
    write_text("because", line->moves.items[first].notes.comment, out);
    out->failed |= captions.failed;
    buffer_free(&captions);
}

static void write_moves(WrittenLine *line, size_t first, Buffer *out)
{
    for (size_t i = MIN(line->moves.count, first + MOST_DRAWN_MOVES); i-- > first;) {
        if (line->moves.items[i].move.point == PASS)
            continue;
        CornerPicture view;
        view_corner(&view, line, i, i + 1);
        cell_of(&view, line->moves.items[i].move.point)->label = LABEL_MOVE;
        write_diagram(&view, "", out);
    }
    buffer_add_text(out, "  play *\n");
}

static void write_name(const WrittenLine *line, Buffer *out)
{
    buffer_add_text(out, line->name);
    if (*line->named_lines > 1)
        buffer_printf(out, "-line-%d", *line->named_lines);
}

void line_add_patterns(WrittenLine *line, size_t own)
{
    while (own < line->moves.count && line->moves.items[own].move.point == PASS)
        own++;
    const NotesSyntax *notes = own < line->moves.count ? &line->moves.items[own].notes : NULL;
    if (!notes || (notes->count != NOT_GIVEN && notes->kind == NOT_GIVEN && !notes->comment))
        return;
    const char *kind = joseki_kind_name(notes->kind != NOT_GIVEN ? (JosekiKind)notes->kind
                                        : line->moves.items[own].off_joseki ? JOSEKI_PLAYABLE
                                                                            : JOSEKI_SOUND);
    Buffer *out = &line->segment->lines;
    ++*line->named_lines;
    write_name(line, out);
    buffer_printf(out, "%c%s%c", '\0', kind, '\0');
    for (LineField form = LINE_AS_SEQUENCE; form < LINE_FIELDS; form++) {
        buffer_add_text(out, "pattern ");
        write_name(line, out);
        bool is_sound = strcmp(kind, "joseki") == 0;
        buffer_printf(out, " {\n  tags joseki%s%s\n", is_sound ? "" : ", ", is_sound ? "" : kind);
        write_text("title", line->title, out);
        (form == LINE_AS_SEQUENCE ? write_sequence : write_moves)(line, own, out);
        buffer_add(out, "}\n", sizeof "}\n");
    }
}
