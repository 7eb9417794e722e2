#include "compiler/joseki/conditions.h"

#include "compiler/conditions/conditions.h"

#include "dsl/diagram.h"

typedef struct {
    DiagramSyntax diagram;
    CellSyntax cells[MAX_BOARD_AREA];
    LabelSyntax labels[LABEL_COUNT];
} BoardDiagram;

static void draw_label(BoardDiagram *drawing, uint8_t label, Point point)
{
    DiagramSyntax *diagram = &drawing->diagram;
    CellSyntax nowhere = {0};
    CellSyntax *cell = point == PASS
                           ? &nowhere
                           : &drawing->cells[point_y(point) * diagram->width + point_x(point)];
    if (!drawing->labels[label].label) {
        drawing->labels[label] = (LabelSyntax){
            .label = label, .is_caption = point == PASS || cell->label, .at = cell->label};
        LIST_APPEND(diagram->labels, &drawing->labels[label]);
    }
    if (!cell->label)
        cell->label = label;
}

static void draw_line(BoardDiagram *drawing, const WrittenLine *line, const LineMove *move)
{
    BoardSize size = line->board->size;
    drawing->diagram = (DiagramSyntax){.span = move->span,
                                       .cells = drawing->cells,
                                       .width = (uint8_t)size.width,
                                       .height = (uint8_t)size.height};
    draw_label(drawing, LABEL_MOVE, move->move.point);
    for (int number = 1; number <= HIGHEST_MOVE_NUMBER; number++) {
        int index = line_find(line, number, move->horizon);
        if (index != NO_MOVE)
            draw_label(drawing, (uint8_t)(NUMBERED + number), line->moves.items[index].move.point);
    }
    FOR_EACH_POINT (point, size)
        if (line->letters[point])
            draw_label(drawing, line->letters[point], point);
}

/* How many of the line's moves are on the board when the condition is asked. */
static size_t moves_before_asking(const WrittenLine *line, size_t index)
{
    const LineMove *move = &line->moves.items[index];
    if (move->notes.before == NOT_GIVEN)
        return index;
    int last = line_find(line, move->notes.before - 1, move->horizon);
    if (last >= (int)index)
        return (size_t)last + 1;
    diagnose_error(line->build->diagnostics, move->notes.conditions.first->span,
                   "'before %d' needs a move %d, from move %d of this line on", move->notes.before,
                   move->notes.before - 1, move->number);
    return index;
}

void line_condition(WrittenLine *line, size_t index, MoveNotes *notes, BoardMark *marks)
{
    const LineMove *move = &line->moves.items[index];
    const NotesSyntax *given = &move->notes;
    if (!given->conditions.first) {
        if (given->before != NOT_GIVEN || given->otherwise != NOT_GIVEN)
            diagnose_error(line->build->diagnostics, move->span,
                           "move %d has 'before' or 'otherwise', but no 'where'", move->number);
        return;
    }
    BoardDiagram drawing = {0};
    draw_line(&drawing, line, move);
    Labels labels = {line->build->diagnostics, &drawing.diagram, .move = LABEL_MOVE};
    notes->condition =
        conditions_compile(line->build, line->segment, &labels, given->conditions).code;
    notes->otherwise =
        given->otherwise == NOT_GIVEN ? JOSEKI_MISTAKE : (JosekiKind)given->otherwise;
    notes->flags |= move->move.color == WHITE ? JOSEKI_SPEAKS_FOR_O : 0;
    notes->marks = marks;
    for (size_t i = index, end = moves_before_asking(line, index); i < end; i++)
        marks[notes->mark_count++] =
            (BoardMark){JOSEKI_MARK_MOVE, line->moves.items[i].move.point, 0};
    const CellSyntax *cell = drawing.cells;
    FOR_EACH_POINT (point, line->board->size) {
        if (cell->label)
            marks[notes->mark_count++] = (BoardMark){JOSEKI_MARK_LABEL, point, cell->label};
        cell++;
    }
}
