#include "compiler/joseki/diagrams.h"

#include "dsl/diagram.h"

static bool draws(const DiagramSyntax *diagram, unsigned edges)
{
    return (diagram->edges & edges) == edges;
}

BoardSize diagram_board(const DiagramSyntax *diagram, BoardSize usual)
{
    BoardSize drawn = {diagram->width, diagram->height};
    return draws(diagram, DRAWN_TOP | DRAWN_LEFT | DRAWN_RIGHT | DRAWN_BOTTOM) &&
                   size_is_valid(drawn)
               ? drawn
               : usual;
}

static Point cell_point(const DiagramSyntax *diagram, BoardSize size, int cell)
{
    return point_at(
        cell % diagram->width + (draws(diagram, DRAWN_LEFT) ? 0 : size.width - diagram->width),
        cell / diagram->width + (draws(diagram, DRAWN_TOP) ? 0 : size.height - diagram->height));
}

/* What stands there before the numbered moves. */
static Color cell_color(CellSyntax cell)
{
    return cell.label > NUMBERED    ? EMPTY
           : cell.accepts == CELL_X ? BLACK
           : cell.accepts == CELL_O ? WHITE
                                    : EMPTY;
}

static bool fits(int drawn, bool both_edges, int lines)
{
    return both_edges ? drawn == lines : drawn <= lines;
}

static bool shows_a_corner(const WrittenLine *line, const DiagramSyntax *diagram)
{
    Diagnostics *diagnostics = line->build->diagnostics;
    BoardSize size = line->board->size;
    if (diagram->broken)
        return false;
    if (!(diagram->edges & (DRAWN_TOP | DRAWN_BOTTOM)) ||
        !(diagram->edges & (DRAWN_LEFT | DRAWN_RIGHT))) {
        diagnose_error(diagnostics, diagram->span, "a joseki's diagram must show a corner");
        diagnose_hint(diagnostics,
                      "draw two edges: '-' above or below the rows, and '|' beside them");
        return false;
    }
    if (!fits(diagram->width, draws(diagram, DRAWN_LEFT | DRAWN_RIGHT), size.width) ||
        !fits(diagram->height, draws(diagram, DRAWN_TOP | DRAWN_BOTTOM), size.height)) {
        diagnose_error(diagnostics, diagram->span, "this diagram does not fit the %dx%d board",
                       size.width, size.height);
        return false;
    }
    for (int i = 0; i < diagram->width * diagram->height; i++)
        if (diagram->cells[i].accepts & (diagram->cells[i].accepts - 1)) {
            diagnose_error(
                diagnostics, diagram->span,
                "a joseki is played out, so its diagram cannot hold a wildcard, as in row "
                "%d, column %d",
                i / diagram->width + 1, i % diagram->width + 1);
            return false;
        }
    return true;
}

bool diagram_set_up(WrittenLine *line, const DiagramSyntax *diagram)
{
    Board *board = line->board;
    if (!shows_a_corner(line, diagram))
        return false;
    for (int i = 0; i < diagram->width * diagram->height; i++)
        if (cell_color(diagram->cells[i]))
            board_set(board, cell_point(diagram, board->size, i), cell_color(diagram->cells[i]));
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) != EMPTY && !block_liberties(board, point)) {
            diagnose_error(line->build->diagnostics, diagram->span,
                           "the stone at %s has no liberty", vertex(board->size, point).text);
            return false;
        }
    return true;
}

/* The first cell whose stone differs from the board's, or -1. */
static int first_difference(const Board *board, const DiagramSyntax *diagram)
{
    for (int i = 0; i < diagram->width * diagram->height; i++)
        if (cell_color(diagram->cells[i]) != board_at(board, cell_point(diagram, board->size, i)))
            return i;
    return -1;
}

static bool shows_the_board(const WrittenLine *line, const DiagramSyntax *diagram)
{
    static const char *const CELLS[] = {"no stone", "X", "O"};
    int cell = first_difference(line->board, diagram);
    if (cell < 0)
        return true;
    Point point = cell_point(diagram, line->board->size, cell);
    diagnose_error(
        line->build->diagnostics, diagram->span,
        "this diagram has %s in row %d, column %d (%s), but the line so far has %s there",
        CELLS[cell_color(diagram->cells[cell])], cell / diagram->width + 1,
        cell % diagram->width + 1, vertex(line->board->size, point).text,
        CELLS[board_at(line->board, point)]);
    diagnose_hint(
        line->build->diagnostics,
        "draw the same corner, with the stones that are on the board before its first number");
    return false;
}

static Point move_point(const WrittenLine *line, const DiagramSyntax *diagram,
                        const LabelSyntax *move)
{
    uint8_t label = move->is_caption ? move->at : move->label;
    for (int i = 0; label && i < diagram->width * diagram->height; i++)
        if (diagram->cells[i].label == label)
            return cell_point(diagram, line->board->size, i);
    return PASS;
}

/* A letter that is drawn again moves to its new points. */
static void note_letters(WrittenLine *line, const DiagramSyntax *diagram)
{
    FOR_EACH_POINT (point, line->board->size)
        if (line->letters[point] && diagram_label(diagram, line->letters[point]))
            line->letters[point] = 0;
    for (int i = 0; i < diagram->width * diagram->height; i++) {
        uint8_t label = diagram->cells[i].label;
        if (label && label < NUMBERED && label != LABEL_MOVE)
            line->letters[cell_point(diagram, line->board->size, i)] = label;
    }
}

static const LabelSyntax *numbered(const WrittenLine *line, const DiagramSyntax *diagram,
                                   int number)
{
    const LabelSyntax *move =
        number <= HIGHEST_MOVE_NUMBER ? diagram_label(diagram, (uint8_t)(NUMBERED + number)) : NULL;
    if (!move) {
        diagnose_error(line->build->diagnostics, diagram->span, "move %d is missing", number);
        diagnose_hint(line->build->diagnostics,
                      "a move that cannot be drawn takes a caption: '%d at 1' or '%d tenuki'",
                      number, number);
    }
    return move;
}

/* The diagram draws the moves from `index` on again, under their numbers. */
static bool repeats_the_line(WrittenLine *line, const DiagramSyntax *diagram, size_t index,
                             int number)
{
    line_seek(line, index);
    bool same = shows_the_board(line, diagram);
    line_seek(line, line->moves.count);
    for (; same && index < line->moves.count; index++) {
        const LabelSyntax *move = numbered(line, diagram, number++);
        Point played = line->moves.items[index].move.point;
        same = move && move_point(line, diagram, move) == played;
        if (move && !same)
            diagnose_error(line->build->diagnostics, move->span, "move %d was played at %s",
                           number - 1, vertex(line->board->size, played).text);
    }
    return same;
}

static bool agrees_on_color(WrittenLine *line, const DiagramSyntax *diagram, size_t index)
{
    Color drawn = diagram->first == 'X' ? BLACK : WHITE;
    if (diagram->first && !line->moves.count)
        line->next_color = drawn;
    Color due = index < line->moves.count ? line->moves.items[index].move.color : line->next_color;
    if (!diagram->first || drawn == due)
        return true;
    diagnose_error(line->build->diagnostics, diagram->span,
                   "%c moves first in this diagram, but it is the other side's turn",
                   diagram->first);
    return false;
}

bool diagram_continue(WrittenLine *line, const DiagramSyntax *diagram)
{
    if (!shows_a_corner(line, diagram))
        return false;
    int lowest = HIGHEST_MOVE_NUMBER + 1;
    int highest = 0;
    FOR_EACH_NODE (LabelSyntax, label, diagram->labels)
        if (label->label > NUMBERED) {
            lowest = MIN(lowest, label->label - NUMBERED);
            highest = MAX(highest, label->label - NUMBERED);
        }
    size_t count = line->moves.count;
    int repeated =
        first_difference(line->board, diagram) < 0 ? NO_MOVE : line_find(line, lowest, count);
    size_t index = repeated == NO_MOVE ? count : (size_t)repeated;
    if (!(index < count ? repeats_the_line(line, diagram, index, lowest)
                        : shows_the_board(line, diagram)) ||
        !agrees_on_color(line, diagram, index))
        return false;
    if (highest && (!count || lowest < line->next_number))
        line->next_number = lowest + (int)(count - index);
    while (line->next_number <= highest) {
        const LabelSyntax *move = numbered(line, diagram, line->next_number);
        if (!move || !line_add_move(line, move_point(line, diagram, move), move->span))
            return false;
    }
    note_letters(line, diagram);
    return true;
}
