#include "dsl/diagram.h"

/* Fewer rows that begin with falling numbers are more likely moves than coordinates. */
enum { FEWEST_NUMBERED_ROWS = 4 };

static const RowItem *item_at(const RowCollector *rows, const RowSyntax *row, size_t index)
{
    return &rows->items.items[row->first + index];
}

static Span item_span(const RowSyntax *row, const RowItem *item)
{
    return (Span){row->span.source, item->start, item->end, row->span.line};
}

/* The item `inward` steps from one end of the row. */
static const RowItem *end_item(const RowCollector *rows, const RowSyntax *row, bool right,
                               size_t inward)
{
    return item_at(rows, row, right ? row->count - 1 - inward : inward);
}

static void drop_end(RowSyntax *row, bool right)
{
    row->first += !right;
    row->count--;
}

/* Whether anything but the ends of the rows says that the diagram shows a sequence. */
static bool shows_moves(const RowCollector *rows)
{
    for (size_t i = 0; i < rows->rows.count; i++)
        for (size_t x = 1; x + 1 < rows->rows.items[i].count; x++)
            if (item_at(rows, &rows->rows.items[i], x)->cell.label > NUMBERED)
                return true;
    return rows->first || rows->captions.count;
}

/* Coordinates count the rows one by one. They stand outside a `|`, or beyond the lettered columns,
 * or fall beside many rows of a diagram that has no other numbers. */
static void drop_row_numbers(RowCollector *rows, bool right)
{
    bool sure = rows->rows.count >= FEWEST_NUMBERED_ROWS;
    int previous = 0;
    for (size_t i = 0; i < rows->rows.count; i++) {
        const RowSyntax *row = &rows->rows.items[i];
        int number = end_item(rows, row, right, 0)->cell.label - NUMBERED;
        if (row->count < 2 || number <= 0 || (i && abs(number - previous) != 1))
            return;
        sure &= !i || number < previous;
        previous = number;
    }
    const RowSyntax *top = rows->rows.items;
    sure = sure && !shows_moves(rows);
    if (rows->lettered_columns)
        sure = top->count > (size_t)rows->lettered_columns;
    if (sure || (top->count > 2 && end_item(rows, top, right, 1)->is_bar))
        for (size_t i = 0; i < rows->rows.count; i++)
            drop_end(&rows->rows.items[i], right);
}

static void take_side_edge(RowCollector *rows, bool right)
{
    const RowSyntax *bare = NULL;
    bool drawn = false;
    for (size_t i = 0; i < rows->rows.count; i++) {
        RowSyntax *row = &rows->rows.items[i];
        if (row->count && end_item(rows, row, right, 0)->is_bar) {
            drawn = true;
            drop_end(row, right);
        } else if (!bare) {
            bare = row;
        }
    }
    if (drawn)
        rows->edges |= right ? DRAWN_RIGHT : DRAWN_LEFT;
    if (!drawn || !bare)
        return;
    Span span = bare->span;
    span.start = right ? span.end : span.start;
    ROWS_ERROR(rows, span, "an edge runs along the whole side: draw it on every row, or on none",
               "this row has no '|' at its %s, but another has", right ? "end" : "start");
}

/* The most common width, so that the odd row out is the one that is blamed. */
static size_t usual_width(const RowCollector *rows)
{
    size_t usual = 0;
    size_t most_votes = 0;
    for (size_t i = 0; i < rows->rows.count; i++) {
        size_t votes = 0;
        for (size_t j = 0; j < rows->rows.count; j++)
            votes += rows->rows.items[j].count == rows->rows.items[i].count;
        if (votes > most_votes) {
            most_votes = votes;
            usual = rows->rows.items[i].count;
        }
        if (2 * votes > rows->rows.count)
            break;
    }
    return usual;
}

static void check_row(RowCollector *rows, const RowSyntax *row, size_t width)
{
    for (size_t x = 0; x < row->count; x++) {
        const RowItem *item = item_at(rows, row, x);
        if (item->is_bar) {
            ROWS_ERROR(rows, item_span(row, item), "the edge is drawn at the start or end of a row",
                       "'|' cannot stand between cells");
            return;
        }
        if (!item->cell.accepts)
            return;
    }
    if (row->count != width)
        ROWS_ERROR(rows, row->count > width ? item_span(row, item_at(rows, row, width)) : row->span,
                   "a diagram is a rectangle: fill it out with '?' where a point does not matter",
                   "this row has %zu cell%s, but another has %zu", row->count, plural(row->count),
                   width);
}

/* Otherwise a mistyped row such as `W X` would pass for coordinates, and be dropped unseen. */
static void check_letters(RowCollector *rows, size_t width, bool numbered)
{
    enum { FEWEST_LETTERS_ALONE = 4 };
    size_t count = (size_t)rows->lettered_columns;
    bool among_rows = rows->rows.count && rows->letters.start > rows->rows.items[0].span.start &&
                      rows->letters.start < rows->rows.items[rows->rows.count - 1].span.start;
    if (count && (count != width || among_rows || (!numbered && count < FEWEST_LETTERS_ALONE)))
        ROWS_ERROR(rows, rows->letters, "stones are X and O, and labels are lower-case letters",
                   "these capitals are neither cells nor the diagram's coordinates");
}

static size_t check_shape(RowCollector *rows, Span span)
{
    size_t typed = rows->rows.count ? rows->rows.items[0].count : 0;
    for (int right = 0; right <= 1 && rows->rows.count; right++)
        drop_row_numbers(rows, right);
    bool numbered = typed && rows->rows.items[0].count < typed;
    take_side_edge(rows, false);
    take_side_edge(rows, true);
    size_t width = usual_width(rows);
    check_letters(rows, width, numbered);
    if (!width && !rows->broken)
        ROWS_ERROR(rows, span, "draw at least one cell", "this diagram is empty");
    else if (MAX(width, rows->rows.count) > LARGEST_DIAGRAM)
        ROWS_ERROR(rows, span, NULL, "this diagram is larger than the largest board, %dx%d",
                   LARGEST_DIAGRAM, LARGEST_DIAGRAM);
    for (size_t i = 0; i < rows->rows.count; i++)
        check_row(rows, &rows->rows.items[i], width);
    return width;
}

const LabelSyntax *diagram_label(const DiagramSyntax *diagram, uint8_t label)
{
    FOR_EACH_NODE (LabelSyntax, known, diagram->labels)
        if (known->label == label)
            return known;
    return NULL;
}

static bool note_label(RowCollector *rows, DiagramSyntax *diagram, LabelSyntax label, Arena *arena)
{
    if (!diagram_label(diagram, label.label)) {
        LabelSyntax *kept = arena_copy(arena, &label, sizeof label);
        return kept && LIST_APPEND(diagram->labels, kept);
    }
    if (label.label == '*')
        ROWS_ERROR(rows, label.span, "a pattern plays one move: draw a second diagram for another",
                   "this diagram already has a '*'");
    else if (label.label > NUMBERED)
        ROWS_ERROR(rows, label.span, NULL, "move %d is played twice", label.label - NUMBERED);
    return true;
}

/* `7 at 6` leads on to where 6 was played. */
static bool note_caption(RowCollector *rows, DiagramSyntax *diagram, LabelSyntax caption,
                         Arena *arena)
{
    const LabelSyntax *target = caption.at ? diagram_label(diagram, caption.at) : NULL;
    if (target && target->is_caption)
        caption.at = target->at;
    int cells = 0;
    for (size_t i = 0; i < rows->items.count; i++)
        cells += rows->items.items[i].cell.label == caption.at && caption.at < NUMBERED;
    if (caption.at ? !target || cells > 1 : target != NULL)
        ROWS_ERROR(rows, caption.span, "a caption names one cell by its number or label",
                   "this caption names %s",
                   cells > 1 ? "several points" : "no point of the diagram");
    return note_label(rows, diagram, caption, arena);
}

static bool note_labels(RowCollector *rows, DiagramSyntax *diagram, Arena *arena)
{
    for (size_t y = 0; y < rows->rows.count; y++) {
        const RowSyntax *row = &rows->rows.items[y];
        for (size_t x = 0; x < row->count; x++) {
            const RowItem *item = item_at(rows, row, x);
            diagram->labels_lost |= !item->cell.accepts;
            if (item->cell.label &&
                !note_label(rows, diagram,
                            (LabelSyntax){.span = item_span(row, item), .label = item->cell.label},
                            arena))
                return false;
        }
    }
    for (size_t i = 0; i < rows->captions.count; i++)
        if (!note_caption(rows, diagram, rows->captions.items[i], arena))
            return false;
    return true;
}

DiagramSyntax *diagram_from_rows(RowCollector *rows, Span span, Arena *arena)
{
    DiagramSyntax *diagram = ARENA_NEW(arena, DiagramSyntax, 1);
    size_t width = check_shape(rows, span);
    if (!diagram || !note_labels(rows, diagram, arena))
        return NULL;
    diagram->span = span;
    diagram->first = rows->first;
    diagram->pasted = rows->pasted;
    diagram->broken = rows->broken;
    diagram->labels_lost |= !width || rows->rows.count > LARGEST_DIAGRAM;
    if (rows->broken)
        return diagram;
    CellSyntax *cells = ARENA_NEW(arena, CellSyntax, width * rows->rows.count);
    if (!cells)
        return NULL;
    diagram->cells = cells;
    diagram->width = (uint8_t)width;
    diagram->height = (uint8_t)rows->rows.count;
    diagram->edges = (uint8_t)rows->edges;
    for (size_t y = 0; y < rows->rows.count; y++)
        for (size_t x = 0; x < width; x++)
            *cells++ = item_at(rows, &rows->rows.items[y], x)->cell;
    return diagram;
}
