#include "runtime/joseki/book.h"

bool joseki_book_open(JosekiBook *book, Library *library, Error *error)
{
    Segments segments;
    book->count = 0;
    if (!library_segments(library, SEGMENT_JOSEKI, JOSEKI_SEGMENT, SCOPE_NAMED, &segments, error))
        return false;
    for (; book->count < segments.count; book->count++) {
        const Segment *segment = &segments.items[book->count];
        if (!joseki_graph_open(&book->graphs[book->count], segment->content))
            return database_damaged(segment->database, segment->info, error);
    }
    return true;
}

Point joseki_edge_point(const JosekiPlace *place, const JosekiEdge *edge)
{
    BoardSize size = place->size;
    if (edge->board && edge->board != MAX(size.width, size.height))
        return NO_POINT;
    if (edge->step != STEP_MOVE)
        return PASS;
    Point point = frame_point(place->frame, size, edge->x, edge->y);
    Frame corner = (Frame)frame_corner(place->frame);
    return point && (edge->board || !beyond_corner(size, frame_offset(corner, size, point)))
               ? point
               : NO_POINT;
}

JosekiPlace joseki_follow(const JosekiPlace *place, const JosekiEdge *edge)
{
    JosekiPlace next = *place;
    next.node = &place->graph->nodes[edge->target];
    next.frame = frame_turned(place->frame, edge->turn);
    next.to_move = edge->step == STEP_SET_UP ? place->to_move : opponent(place->to_move);
    return next;
}

/* The placement that lays a picture's cell (0, 0) in the frame's corner. */
static Placement corner_placement(const JosekiPlace *place, Color color)
{
    Point corner = frame_point(place->frame, place->size, 0, 0);
    int orientation =
        place->frame & FRAME_MIRRORED ? orientation_inverse(place->frame) : place->frame;
    return placement_with((Offset){0, 0}, corner, orientation, color);
}

static Truth ask(const JosekiPlace *place, const JosekiEdge *edge, const ConditionContext *context)
{
    Cell cells[MAX_BOARD_AREA] = {0};
    Picture picture = {MAX_BOARD_SIZE, 1, .cells = cells};
    const JosekiMark *marks = place->graph->marks + edge->marks.first;
    for (const JosekiMark *mark = marks; mark < marks + edge->marks.count; mark++) {
        if (mark->type != JOSEKI_MARK_LABEL || MAX(mark->x, mark->y) >= MAX_BOARD_SIZE)
            continue;
        cells[mark->y * picture.width + mark->x].label = (uint8_t)mark->value;
        picture.height = MAX(picture.height, mark->y + 1);
    }
    Color x = edge->flags & JOSEKI_SPEAKS_FOR_O ? opponent(place->to_move) : place->to_move;
    return condition_run(place->graph->code + edge->condition, place->graph->texts, &picture,
                         corner_placement(place, x), context);
}

Truth joseki_edge_holds(const JosekiPlace *place, const JosekiEdge *edge,
                        const ConditionContext *context)
{
    if (!edge->condition)
        return TRUTH_TRUE;
    const JosekiMark *marks = place->graph->marks + edge->marks.first;
    Move move = {place->to_move, PASS};
    int played = 0;
    bool legal = true;
    for (const JosekiMark *mark = marks; legal && mark < marks + edge->marks.count; mark++) {
        if (mark->type != JOSEKI_MARK_MOVE)
            continue;
        move.point =
            mark->x == NO_CELL ? PASS : frame_point(place->frame, place->size, mark->x, mark->y);
        legal = move.point && board_play(context->board, move.color, move.point) == MOVE_LEGAL;
        played += legal;
        move.color = opponent(move.color);
    }
    Truth truth = legal ? ask(place, edge, context) : TRUTH_FALSE;
    while (played-- > 0)
        board_undo(context->board);
    return truth;
}

const char *joseki_condition_text(const JosekiGraph *graph, const JosekiEdge *edge)
{
    return edge->condition ? graph->texts + graph->code[edge->condition].text : "";
}

const char *corner_name(Corner corner)
{
    static const char *const NAMES[] = {"top-left", "top-right", "bottom-left", "bottom-right"};
    return NAMES[corner];
}
