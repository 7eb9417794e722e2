#include "cli/workbench/request.h"

#include <string.h>

#include "runtime/base/clock.h"

static const double REPORT_INTERVAL = 0.1;

json_t *request_answer(RouteRequest *request, Route *route)
{
    request->status = HTTP_OK;
    request->reporter = (Progress){request_report, request};
    error_format(&request->error, "out of memory");
    json_t *answer = json_is_object(request->body)
                         ? route(request)
                         : REFUSE(request, "the request must be one JSON object");
    if (!answer || request->members.failed) {
        json_decref(answer);
        buffer_free(&request->members);
        answer = json_pack("{so}", "error", json_text(request->error.message));
        request->status = request->status == HTTP_OK ? HTTP_BAD_REQUEST : request->status;
    }
    replay_end(&request->replay);
    record_free(request->record);
    return answer;
}

void request_write(RouteRequest *request, json_t *answer, FILE *out)
{
    fputc('{', out);
    json_dumpf(answer, out, JSON_EMBED | JSON_COMPACT | JSON_REAL_PRECISION(10));
    if (request->members.size)
        fputc(',', out);
    fputs(buffer_text(&request->members), out);
    fputs("}\n", out);
    buffer_free(&request->members);
    json_decref(answer);
}

int request_threads(const RouteRequest *request)
{
    return (int)option_integer(request->workspace->arguments, "threads", core_count());
}

const char *field_text(const RouteRequest *request, const char *name, const char *fallback)
{
    const char *text = json_string_value(json_object_get(request->body, name));
    return text ? text : fallback;
}

double field_number(const RouteRequest *request, const char *name, double fallback, double least,
                    double most)
{
    const json_t *value = json_object_get(request->body, name);
    return json_is_number(value) ? MAX(least, MIN(most, json_number_value(value))) : fallback;
}

bool field_flag(const RouteRequest *request, const char *name)
{
    return json_is_true(json_object_get(request->body, name));
}

const char *request_text(RouteRequest *request, const char *name)
{
    const char *text = field_text(request, name, NULL);
    return text ? text : REFUSE(request, "the request needs the text '%s'", name);
}

const char *request_file(RouteRequest *request, FileKind kind)
{
    const char *name = request_text(request, "file");
    if (!name)
        return NULL;
    if (!folder_allows(&request->workspace->folder, name, &request->error)) {
        request->status = HTTP_FORBIDDEN;
        return NULL;
    }
    return file_kind(name) == kind ? name
                                   : REFUSE(request, "%s: the name must end in %s", name,
                                            kind == FILE_PATTERNS ? ".pat" : ".sgf");
}

Point request_place(RouteRequest *request, const char *name)
{
    const char *text = field_text(request, name, "");
    Point point = vertex_parse(request->record->size, text);
    if (point > PASS)
        return point;
    error_format(&request->error, "'%s' must be a point of the board, not '%.20s'", name, text);
    return NO_POINT;
}

PointSet field_points(const RouteRequest *request, const char *name)
{
    const json_t *list = json_object_get(request->body, name);
    PointSet points = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        Point point = vertex_parse(request->record->size, text ? text : "");
        if (point > PASS)
            set_add(&points, point);
    }
    return points;
}

bool request_record(RouteRequest *request)
{
    const char *sgf = request_text(request, "sgf");
    if (!sgf)
        return false;
    /* JSON's text is UTF-8 already, whatever the record says of itself. */
    SgfCursor cursor = {.start = sgf, .at = sgf, .end = sgf + strlen(sgf)};
    if (!sgf_find_game(&cursor))
        return FAIL(&request->error, "'sgf' holds no game");
    if (!(request->record = sgf_read_game(&cursor, "the record", NULL, &request->error)))
        return false;
    double number = field_number(request, "node", 0, -1, MOST_RECORD_PARTS);
    request->node = number < 0 ? NULL : record_node(request->record, (size_t)number);
    return request->node || FAIL(&request->error, "the record has no such node");
}

Board *request_position(RouteRequest *request)
{
    Replay *replay = &request->replay;
    if (!request_record(request) ||
        !replay_begin_line(replay, request->record, request->node, NULL, &request->error) ||
        !replay_until(replay, INT64_MAX, &request->error))
        return NULL;
    const RecordNode *next = request->node->child;
    if (next && next->move.color && !node_text(request->node, "PL"))
        board_set_to_move(replay->board, next->move.color);
    return replay->board;
}

RecordNode *request_play(RouteRequest *request)
{
    Board *board = request->replay.board;
    bool passes = vertex_parse(board->size, field_text(request, "point", "")) == PASS;
    Color color = color_parse(field_text(request, "color", ""));
    Move move = {color ? color : board->state.to_move,
                 passes ? PASS : request_place(request, "point")};
    if (!move.point)
        return NULL;
    Legality legality = board_play(board, move.color, move.point);
    if (legality != MOVE_LEGAL)
        return REFUSE(request, "%s cannot play %s: %s", color_name(move.color),
                      vertex(board->size, move.point).text, legality_text(legality));
    return record_play(request->record, request->node, move);
}

bool request_report(void *context, const char *stage, size_t done, size_t total)
{
    RouteRequest *request = context;
    if (wall_seconds() - request->reported_at < REPORT_INTERVAL)
        return true;
    request->reported_at = wall_seconds();
    json_t *report = json_pack("{s{so sI sI}}", "progress", "stage", json_text(stage), "done",
                               (json_int_t)done, "total", (json_int_t)total);
    json_dumpf(report, request->progress, JSON_COMPACT);
    json_decref(report);
    fputc('\n', request->progress);
    return fflush(request->progress) == 0;
}

json_t *json_from_buffer(Buffer *text)
{
    json_t *value = text->failed ? NULL : json_text(buffer_text(text));
    buffer_free(text);
    return value;
}

json_t *json_record(const Record *record, const RecordNode *node)
{
    Buffer sgf = {0};
    sgf_write(record, &sgf);
    return json_pack("{so sI}", "sgf", json_from_buffer(&sgf), "node",
                     (json_int_t)node_number(record, node));
}
