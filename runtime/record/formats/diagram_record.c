/* A diagram as a game record. */
#include <stdio.h>
#include <stdlib.h>

#include "runtime/record/formats/diagram.h"
#include "runtime/record/position.h"

static Point on_board(const DrawnDiagram *diagram, Point cell)
{
    return cell == PASS ? PASS : cell + diagram->origin.y * STRIDE + diagram->origin.x;
}

static void add_view(const DrawnDiagram *diagram, Record *record)
{
    if (diagram->width == diagram->board.width && diagram->height == diagram->board.height)
        return;
    Point last = point_at(diagram->width - 1, diagram->height - 1);
    record_set(record, record->root, "VW", "%s:%s",
               sgf_point(on_board(diagram, point_at(0, 0))).text,
               sgf_point(on_board(diagram, last)).text);
}

/* `?` is shading in a `$$` diagram and "anything" in a pattern, so empty serves for both. */
static bool add_cells(const DrawnDiagram *diagram, Record *record, RecordNode *last, Error *error)
{
    FOR_EACH_POINT (at, ((BoardSize){diagram->width, diagram->height})) {
        DrawnCell cell = diagram->cells[point_y(at)][point_x(at)];
        Point point = on_board(diagram, at);
        if (cell.wildcard && cell.wildcard != '?')
            return FAIL(error,
                        "%s: row %d: '%c' means a stone or none, which a position cannot "
                        "hold; stones are the capitals X and O",
                        record->name, point_y(at) + 1, cell.wildcard);
        if (cell.color)
            record_add_point(record, record->root, cell.color == BLACK ? "AB" : "AW", point);
        if (cell.mark)
            record_add_point(record, last, MARK_PROPERTIES[cell.mark], point);
        if (cell.label)
            record_add_label(record, last, point, (char[]){cell.label, '\0'});
    }
    return true;
}

/* A point of the board, or a column and a row of the diagram. */
static Point stroke_end(const DrawnDiagram *diagram, const char *text)
{
    char *colon = NULL;
    long x = strtol(text, &colon, 10);
    long y = *colon == ':' ? strtol(colon + 1, NULL, 10) : 0;
    if (x >= 1 && x <= diagram->width && y >= 1 && y <= diagram->height)
        return on_board(diagram, point_at((int)x - 1, (int)y - 1));
    return vertex_parse(diagram->board, text);
}

static void add_strokes(const DrawnDiagram *diagram, Record *record, RecordNode *last)
{
    for (int i = 0; i < diagram->stroke_count; i++) {
        const DrawnStroke *stroke = &diagram->strokes[i];
        Point from = stroke_end(diagram, stroke->ends[0]);
        Point to = stroke_end(diagram, stroke->ends[1]);
        if (from <= PASS || to <= PASS || from == to)
            continue;
        char value[8];
        snprintf(value, sizeof value, "%s:%s", sgf_point(from).text, sgf_point(to).text);
        record_add(record, last, stroke->kind, value);
    }
}

Record *diagram_record(const DrawnDiagram *diagram, const char *name, Error *error)
{
    Record *record = record_new(diagram->board, name);
    if (!record) {
        error_format(error, "out of memory");
        return NULL;
    }
    record->format = FORMAT_DIAGRAM;
    if (diagram->title[0])
        record_add(record, record->root, "GN", diagram->title);
    add_view(diagram, record);
    RecordNode *last = record->root;
    for (int i = 0; i < diagram->move_count; i++) {
        DrawnMove move = diagram->moves[i];
        last = record_add_node(record, last, (Move){move.color, on_board(diagram, move.cell)});
        if (i == 0 && diagram->first_number > 1)
            record_set(record, last, "MN", "%d", diagram->first_number);
    }
    if (last && (last == record->root || last->move.color == diagram->to_move))
        record_add(record, last, "PL", color_letter(diagram->to_move));
    add_strokes(diagram, record, last);
    if (add_cells(diagram, record, last, error) && (!record->failed || FAIL_MEMORY(error)))
        return record;
    record_free(record);
    return NULL;
}
