#include "runtime/joseki/export.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    JosekiPlace place;
    RecordNode *node;
    int depth;
    const JosekiEdge *set_up; /* still to be written, or NULL */
} ExportTask;

typedef struct {
    VECTOR(ExportTask) tasks;
    size_t done;
} ExportQueue;

/* Breadth first, and set-up last, so that a position is written where plain moves reach it first.
 */
typedef struct {
    Record *record;
    ExportQueue moves, set_ups;
    bool *written; /* by node */
    int depth;
} Exporter;

static void push(Exporter *exporter, ExportQueue *queue, ExportTask task)
{
    exporter->record->failed |= !VECTOR_PUSH(&queue->tasks, task);
}

/* True the first time that it is asked. */
static bool claim(Exporter *exporter, const JosekiPlace *place)
{
    bool *written = &exporter->written[place->node - place->graph->nodes];
    bool is_new = !*written;
    *written = true;
    return is_new;
}

static void add_comment(Record *record, RecordNode *node, const char *text)
{
    const char *known = node ? node_text(node, "C") : NULL;
    if (*text && (!known || !strstr(known, text)))
        record_comment(record, node, "%s", text);
}

static void add_marks(Record *record, RecordNode *node, const JosekiPlace *place, JosekiRange range)
{
    const JosekiMark *marks = place->graph->marks + range.first;
    for (const JosekiMark *mark = marks; mark < marks + range.count; mark++) {
        Point point = frame_point(place->frame, place->size, mark->x, mark->y);
        bool is_black = mark->value == accept_bit(BLACK, place->to_move);
        if (point && mark->type == JOSEKI_MARK_TEXT)
            record_add_label(record, node, point, place->graph->texts + mark->value);
        else if (point && mark->type == JOSEKI_MARK_STONE)
            record_add_point(record, node,
                             mark->value == ACCEPT_EMPTY ? "AE"
                             : is_black                  ? "AB"
                                                         : "AW",
                             point);
    }
}

static void describe_position(Record *record, RecordNode *node, const JosekiPlace *place)
{
    const JosekiNode *known = place->node;
    add_comment(record, node, place->graph->texts + known->comment);
    add_marks(record, node, place, known->marks);
    if (!known->is_settled)
        return;
    /* In tenths, because printf would follow the locale. */
    long tenths = lroundf(10 * (place->to_move == BLACK ? known->value : -known->value));
    record_set(record, node, "V", "%s%ld.%ld", tenths < 0 ? "-" : "", labs(tenths) / 10,
               labs(tenths) % 10);
}

static void describe_move(Record *record, RecordNode *node, const JosekiPlace *from,
                          const JosekiEdge *edge)
{
    const JosekiGraph *graph = from->graph;
    const char *comment = graph->texts + edge->comment;
    char games[32];
    snprintf(games, sizeof games, "%u game%s", edge->count, plural(edge->count));
    if (edge->kind == JOSEKI_PLAYABLE)
        record_set(record, node, "IT", "%s", "");
    else if (edge->kind != JOSEKI_SOUND)
        record_set(record, node, "BM", "1");
    if (edge->kind == JOSEKI_TRICK && !strstr(comment, "<trick>"))
        add_comment(record, node, "<trick>");
    if (edge->count && !strstr(comment, games))
        add_comment(record, node, games);
    add_comment(record, node, comment);
    if (edge->condition)
        record_comment(record, node, "Where %s; otherwise: %s.", joseki_condition_text(graph, edge),
                       joseki_kind_name(edge->otherwise));
    if (edge->title && edge->title != from->node->title)
        record_set(record, node, "N", "%s", graph->texts + edge->title);
}

static void write_move(Exporter *exporter, const ExportTask *task, const JosekiEdge *edge,
                       Point point)
{
    JosekiPlace next = joseki_follow(&task->place, edge);
    RecordNode *node =
        record_add_node(exporter->record, task->node, (Move){task->place.to_move, point});
    describe_move(exporter->record, node, &task->place, edge);
    if (claim(exporter, &next)) {
        describe_position(exporter->record, node, &next);
        push(exporter, &exporter->moves, (ExportTask){next, node, task->depth + 1, NULL});
    } else if (next.node->edges.count) {
        add_comment(exporter->record, node, "Another line reaches this position, and goes on.");
    }
}

static void write_branches(Exporter *exporter, const ExportTask *task)
{
    FOR_EACH_JOSEKI_EDGE (edge, &task->place) {
        Point point = joseki_edge_point(&task->place, edge);
        JosekiPlace next = joseki_follow(&task->place, edge);
        if (!point)
            continue;
        if (edge->step <= STEP_TENUKI)
            write_move(exporter, task, edge, point);
        else if (edge->step == STEP_SET_UP)
            push(exporter, &exporter->set_ups,
                 (ExportTask){task->place, task->node, task->depth, edge});
        else if (claim(exporter, &next))
            push(exporter, &exporter->moves, (ExportTask){next, task->node, task->depth, NULL});
    }
}

static void write_set_up(Exporter *exporter, const ExportTask *task)
{
    JosekiPlace next = joseki_follow(&task->place, task->set_up);
    if (!claim(exporter, &next))
        return;
    RecordNode *node = record_add_node(exporter->record, task->node, (Move){EMPTY, NO_POINT});
    add_marks(exporter->record, node, &task->place, task->set_up->marks);
    describe_position(exporter->record, node, &next);
    push(exporter, &exporter->moves, (ExportTask){next, node, task->depth + 1, NULL});
}

static void run_tasks(Exporter *exporter)
{
    while (!exporter->record->failed) {
        ExportQueue *queue = &exporter->moves;
        if (queue->done == queue->tasks.count)
            queue = &exporter->set_ups;
        if (queue->done == queue->tasks.count)
            return;
        ExportTask task = queue->tasks.items[queue->done++];
        if (task.depth < exporter->depth)
            (task.set_up ? write_set_up : write_branches)(exporter, &task);
    }
}

static void export_match(Record *record, const JosekiMatch *match, Color to_move, int depth)
{
    RecordNode *parent = record->root;
    Exporter exporter = {record, .depth = depth};
    exporter.written = calloc(match->places[BLACK].graph->node_count, sizeof(bool));
    if (!exporter.written) {
        record->failed = true;
        return;
    }
    const Color sides[] = {to_move, opponent(to_move)};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const JosekiPlace *place = &match->places[sides[i]];
        if (!place->node || !claim(&exporter, place))
            continue;
        if (!exporter.moves.tasks.count)
            describe_position(record, parent, place);
        push(&exporter, &exporter.moves, (ExportTask){*place, parent, 0, NULL});
    }
    run_tasks(&exporter);
    VECTOR_FREE(&exporter.moves.tasks);
    VECTOR_FREE(&exporter.set_ups.tasks);
    free(exporter.written);
}

Record *joseki_export(const JosekiLookup *lookup, const JosekiMatch *match, const Board *board,
                      int depth)
{
    Record *record = record_new(board->size, "the joseki");
    if (!record)
        return NULL;
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = joseki_match_area(match, board->size);
        set_intersect(&stones, &board->points[color]);
        record_add_points(record, record->root, color == BLACK ? "AB" : "AW", &stones);
    }
    for (const JosekiMatch *same = match; same < VECTOR_END(&lookup->matches); same++)
        if (same->corner == match->corner && same->width == match->width &&
            same->height == match->height)
            export_match(record, same, board->state.to_move, depth);
    if (!record->failed)
        return record;
    record_free(record);
    return NULL;
}
