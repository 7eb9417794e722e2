#include "runtime/record/formats/diagram.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/base/utf8.h"
#include "runtime/record/formats/diagram_row.h"
#include "runtime/record/side_to_move.h"

enum { LONGEST_TEXT = 1 << 20 };

typedef struct {
    DrawnDiagram *diagram;
    const char *name;
    Error *error;
    TextLines lines;
    RowStyle style;
    bool ended; /* no more rows may come */
    bool has_numbers;
    bool double_space; /* a blank line follows every line, as some forums paste it */
    Color told;        /* who plays first, if the `$$` heading has a letter for it */
    Color said;        /* the same in words */
    int size;          /* from the `$$` heading */
    int top_coordinate, bottom_coordinate;
    DrawnMove numbered[MOST_DIAGRAM_MOVES + 1]; /* by number, with a cell of NO_POINT if unused */
} Reader;

static bool fail_at(const Reader *reader, const char *why)
{
    return FAIL(reader->error, "%s:%d: %s", reader->name, reader->lines.number, why);
}

/* The next line in plain characters, and in a `$$` diagram whether it begins with them. */
static bool next_line(TextLines *lines, char line[LONGEST_TEXT_LINE + 1], bool *dollars)
{
    if (!text_lines_next(lines))
        return false;
    memcpy(line, lines->text, strlen(lines->text) + 1);
    line_make_plain(line);
    const char *rest = after_prefix(line, "[go]");
    rest = rest ? rest : line;
    rest = after_prefix(rest + strspn(rest, "> "), "$$");
    *dollars = rest;
    if (rest) {
        memmove(line, rest, strlen(rest) + 1);
        char *closing = strstr(line, "[/go]");
        if (closing)
            *closing = '\0';
    }
    return true;
}

static RowStyle find_row_style(const char *text)
{
    RowStyle style = {0};
    char line[LONGEST_TEXT_LINE + 1];
    bool dollars = false;
    for (TextLines lines = {.rest = text}; next_line(&lines, line, &dollars);) {
        line_make_plain(line);
        style.dollars |= dollars;
        if (!line_is_columns(line, dollars, &style.columns) && !line_is_edge(line) &&
            !line_is_prose(line, style))
            style.spaced |= line_is_spaced(line, style);
    }
    style.spaced &= !style.dollars;
    return style;
}

/* `[B|W][c][size][mN] title`, straight after the `$$`. Gives the title, or NULL. */
static const char *read_heading(Reader *reader, const char *line)
{
    char *at = (char *)line;
    Color color = *at == 'B' ? BLACK : *at == 'W' ? WHITE : EMPTY;
    at += color != EMPTY;
    at += *at == 'c';
    long size = isdigit((unsigned char)*at) ? strtol(at, &at, 10) : 0;
    at += *at == 'c';
    long first = *at == 'm' && isdigit((unsigned char)at[1]) ? strtol(at + 1, &at, 10) : 1;
    if (at == line || (*at && *at != ' '))
        return NULL;
    if (!reader->diagram->height) {
        reader->told = color;
        reader->size = (int)MIN(size, 1000);
        reader->diagram->first_number = (int)MAX(1, MIN(first, 100000));
    }
    return at + strspn(at, " ");
}

/* A note may count from the heading's first number, while the cells count from 1. */
static long cell_number(const Reader *reader, long number)
{
    int first = reader->diagram->first_number;
    return number >= first ? number - first + 1 : number;
}

static Point note_target(const Reader *reader, const char *word)
{
    const DrawnDiagram *diagram = reader->diagram;
    if (isdigit((unsigned char)*word)) {
        long number = cell_number(reader, strtol(word, NULL, 10));
        return number <= MOST_DIAGRAM_MOVES ? reader->numbered[number].cell : NO_POINT;
    }
    for (int y = 0; y < diagram->height; y++)
        for (int x = 0; x < diagram->width; x++)
            if (diagram->cells[y][x].label == *word)
                return point_at(x, y);
    return NO_POINT;
}

/* "3-3" or "5-4". */
static bool is_corner_point(const char *word)
{
    return word[1] == '-' && isdigit((uint8_t)word[2]);
}

/* "6 at 1", "7 at a" and "8 tenuki", for the moves that are not drawn. */
static bool read_notes(Reader *reader, const char *line)
{
    for (char *at = (char *)line; *(at += strcspn(at, "0123456789"));) {
        const char *note = at;
        long number = cell_number(reader, strtol(at, &at, 10));
        const char *rest = at + strspn(at, " ");
        const char *target = after_prefix(rest, "at ");
        if (number < 1 || number >= MOST_DIAGRAM_MOVES || reader->numbered[number].cell)
            continue;
        if (after_prefix(rest, "tenuki") || after_prefix(rest, "pass") ||
            after_prefix(rest, "elsewhere"))
            reader->numbered[number].cell = PASS;
        /* Prose has its own "at": only a number or one small letter makes it a note. */
        if (!target || !((isdigit((uint8_t)*target) && !is_corner_point(target)) ||
                         (islower((uint8_t)*target) && !isalnum((uint8_t)target[1]))))
            continue;
        if (!(reader->numbered[number].cell = note_target(reader, target)) && reader->has_numbers)
            return FAIL(reader->error, "%s: '%.*s' names no move or label of the diagram",
                        reader->name, (int)(target - note + (ptrdiff_t)strcspn(target, " ,.;)")),
                        note);
    }
    return true;
}

static bool read_prose(Reader *reader, const char *line)
{
    DrawnDiagram *diagram = reader->diagram;
    if (!reader->said)
        reader->said = side_named_in(line);
    if (diagram->height) {
        reader->ended = true;
        return read_notes(reader, line);
    }
    diagram->top = false;
    if (!diagram->title[0])
        memcpy(diagram->title, line,
               utf8_valid_length(line, strnlen(line, sizeof diagram->title - 1)));
    return true;
}

static bool take_numbers(Reader *reader, Row *row)
{
    for (int x = 0; x < row->count; x++) {
        DrawnCell *cell = &row->cells[x];
        if (!cell->number)
            continue;
        if (reader->numbered[cell->number].cell)
            return FAIL(reader->error, "%s:%d: move %d is drawn twice", reader->name,
                        reader->lines.number, cell->number);
        reader->numbered[cell->number] =
            (DrawnMove){(Color)cell->color, point_at(x, reader->diagram->height)};
        cell->color = EMPTY;
        reader->has_numbers |= cell->number < MOST_DIAGRAM_MOVES;
    }
    return true;
}

static bool read_row(Reader *reader, const char *line)
{
    DrawnDiagram *diagram = reader->diagram;
    Row row;
    Error cause;
    if (!row_parse(&row, line, reader->style, &cause))
        return fail_at(reader, cause.message);
    if (!row.count)
        return true;
    if (reader->ended)
        return fail_at(reader, "a row after the end of the diagram; is the line above a bad row?");
    if (diagram->height == MAX_BOARD_SIZE)
        return fail_at(reader, "the diagram has more rows than the largest board");
    if (!diagram->height) {
        diagram->width = row.count;
        diagram->left = row.left;
        diagram->right = row.right;
        reader->top_coordinate = row.coordinate;
    }
    if (row.count != diagram->width)
        return FAIL(reader->error, "%s:%d: this row has %d point%s, but the first has %d",
                    reader->name, reader->lines.number, row.count, plural((size_t)row.count),
                    diagram->width);
    if (row.left != diagram->left || row.right != diagram->right)
        return fail_at(reader, "the edge '|' must be on every row or on none");
    if (!take_numbers(reader, &row))
        return false;
    reader->bottom_coordinate = row.coordinate;
    memcpy(diagram->cells[diagram->height++], row.cells, sizeof row.cells);
    return true;
}

/* Marked stones typed without blanks, as in `BBW.`, look like a word. Only a title is one. */
static bool is_row_of_marks(const Reader *reader, const char *line)
{
    Row row;
    bool first = !reader->diagram->height;
    return reader->style.dollars && !strchr(line, ' ') &&
           row_parse(&row, line, reader->style, NULL) &&
           (first ? !strpbrk(line, "abcdefghijklmnopqrstuvwxyz")
                  : row.count == reader->diagram->width);
}

/* Such a line of the wrong length is a mistake to be reported. */
static bool is_plainly_a_row(const char *line)
{
    return !line[strspn(line, ".,XO ")] && strpbrk(line, ".,") && strchr(line, ' ');
}

static bool reads_as_row(const Reader *reader, const char *line, Row *row)
{
    return (!line_is_prose(line, reader->style) || is_row_of_marks(reader, line)) &&
           row_parse(row, line, reader->style, NULL) && row->count;
}

/* The first line of a `$$` diagram is its heading, even if it could be read as points. Only a
 * diagram that was typed without one begins with an edge, or with a row that fits the next. */
static bool heads_diagram(const Reader *reader, const char *line)
{
    Columns columns;
    Row first;
    Row second;
    if (!*line || line_is_edge(line) || line_is_columns(line, true, &columns))
        return false;
    if (!reads_as_row(reader, line, &first))
        return *line != '|';
    if (first.left || first.right)
        return false;
    char next[LONGEST_TEXT_LINE + 1];
    bool dollars = false;
    bool after_edge = false;
    for (TextLines lines = reader->lines;
         next_line(&lines, next, &dollars) && (dollars || !*next);) {
        line_make_plain(next);
        if (line_is_edge(next) || line_is_columns(next, true, &columns))
            after_edge = true;
        else if (*next)
            return reads_as_row(reader, next, &second) &&
                   (after_edge || second.left || second.right ||
                    (second.count != first.count && !is_plainly_a_row(line)));
    }
    return false;
}

static void read_strokes(DrawnDiagram *diagram, const char *line)
{
    for (; (line = strchr(line, '{')) && diagram->stroke_count < MOST_DRAWN_STROKES; line++) {
        DrawnStroke *stroke = &diagram->strokes[diagram->stroke_count];
        diagram->stroke_count +=
            sscanf(line, "{ %2s %7s %7[^} ]", stroke->kind, stroke->ends[0], stroke->ends[1]) ==
                3 &&
            (strcmp(stroke->kind, "AR") == 0 || strcmp(stroke->kind, "LN") == 0);
    }
}

static bool read_line(Reader *reader, const char *line)
{
    DrawnDiagram *diagram = reader->diagram;
    Columns columns;
    if (!*line || line_is_columns(line, reader->style.dollars, &columns))
        return true;
    if (line_is_edge(line)) {
        if (!reader->ended)
            *(diagram->height ? &diagram->bottom : &diagram->top) = true;
        reader->ended = diagram->height > 0;
        return true;
    }
    read_strokes(diagram, line);
    if (*line != '[' && *line != '{' &&
        (!line_is_prose(line, reader->style) || is_row_of_marks(reader, line)))
        return (reader->ended && reader->style.dollars) || read_row(reader, line);
    return read_prose(reader, line);
}

static bool read_lines(Reader *reader)
{
    char line[LONGEST_TEXT_LINE + 1];
    bool dollars = false;
    int lines_taken = 0;
    while (next_line(&reader->lines, line, &dollars)) {
        bool begun = reader->diagram->height > 0;
        if (reader->style.dollars && !dollars) {
            reader->double_space |= lines_taken == 1 && !*line;
            if (begun && (*line || !reader->double_space))
                break;
            continue;
        }
        bool may_head = dollars && (!lines_taken || reader->ended);
        const char *title = may_head ? read_heading(reader, line) : NULL;
        lines_taken++;
        if (title && begun)
            break;
        if (title) {
            read_prose(reader, title);
            continue;
        }
        /* In `$$White to play` the forums take the W for the letter. */
        if (dollars && lines_taken == 1 && strncmp(line, "White", strlen("White")) == 0)
            reader->told = WHITE;
        line_make_plain(line);
        if (dollars && lines_taken == 1 && heads_diagram(reader, line))
            read_prose(reader, line);
        else if (!read_line(reader, line))
            return false;
    }
    return read_notes(reader, reader->diagram->title);
}

/* Numbers that are missing between the first and the last were played elsewhere. */
static void order_moves(Reader *reader)
{
    DrawnDiagram *diagram = reader->diagram;
    /* The letter alone gives the colours of a `$$` diagram's numbers. */
    if (!reader->told && !(reader->style.dollars && reader->has_numbers))
        reader->told = reader->said;
    Color first = reader->told ? reader->told : BLACK;
    int least = 1;
    int most = MOST_DIAGRAM_MOVES - 1;
    while (most && !reader->numbered[most].cell)
        most--;
    while (least < most && !reader->numbered[least].cell)
        least++;
    diagram->first_number += least - 1;
    Color color = least % 2 ? first : opponent(first);
    bool alternating = false;
    for (int number = least; number <= MOST_DIAGRAM_MOVES; number++) {
        DrawnMove move = reader->numbered[number];
        if (number > most && !move.cell)
            continue;
        alternating |= !move.color;
        color = move.color ? move.color : color;
        diagram->moves[diagram->move_count++] = (DrawnMove){color, move.cell ? move.cell : PASS};
        color = opponent(color);
    }
    diagram->to_move = reader->told && !alternating ? reader->told : color;
}

/* With coordinates from A1 and no edges, a square is a whole board, as programs print it. */
static void infer_edges(Reader *reader)
{
    DrawnDiagram *diagram = reader->diagram;
    Columns columns = reader->style.columns;
    if (!diagram->top && !diagram->left && !diagram->right && !diagram->bottom && columns.count &&
        !columns.first && diagram->width == diagram->height &&
        MIN(reader->top_coordinate, reader->bottom_coordinate) == 1)
        diagram->top = diagram->left = diagram->right = diagram->bottom = true;
}

/* Where a diagram begins along one side of the board. `wanted` is where its coordinates put it. */
static int place_along(int board, int length, bool near_edge, bool far_edge, int wanted)
{
    if (near_edge || far_edge)
        return near_edge ? 0 : board - length;
    return wanted >= 0 && wanted + length <= board ? wanted : (board - length) / 2;
}

static bool place_on_board(Reader *reader)
{
    DrawnDiagram *diagram = reader->diagram;
    infer_edges(reader);
    bool across = diagram->left && diagram->right;
    bool down = diagram->top && diagram->bottom;
    int longer = MAX(diagram->width, diagram->height);
    bool spans = (across && diagram->width == longer) || (down && diagram->height == longer);
    int open = reader->size ? reader->size : spans ? longer : MAX(longer, USUAL_BOARD_SIZE);
    BoardSize board = {across ? diagram->width : open, down ? diagram->height : open};
    if (!size_is_valid(board) || board.width < diagram->width || board.height < diagram->height)
        return FAIL(reader->error, "%s: a diagram of %dx%d points cannot lie on a %dx%d board",
                    reader->name, diagram->width, diagram->height, board.width, board.height);
    Columns columns = reader->style.columns;
    diagram->board = board;
    diagram->origin.x = place_along(board.width, diagram->width, diagram->left, diagram->right,
                                    columns.count ? columns.first : -1);
    diagram->origin.y = place_along(board.height, diagram->height, diagram->top, diagram->bottom,
                                    board.height - reader->top_coordinate);
    return true;
}

bool diagram_parse(DrawnDiagram *diagram, const char *text, const char *name, Error *error)
{
    if (strnlen(text, LONGEST_TEXT + 1) > LONGEST_TEXT)
        return FAIL(error,
                    "%s: it is not a game record, and is longer than a diagram's limit of 1 MB",
                    name);
    *diagram = (DrawnDiagram){.first_number = 1};
    Reader reader = {diagram, name, error, .lines.rest = text, .style = find_row_style(text)};
    if (!read_lines(&reader))
        return false;
    if (!text[strspn(text, " \t\r\n")])
        return FAIL(error, "%s: it is empty", name);
    if (diagram->width * diagram->height < 2)
        return FAIL(error, "%s: it is not a game record (SGF, GIB, NGF, UGF) or a diagram", name);
    order_moves(&reader);
    return place_on_board(&reader);
}
