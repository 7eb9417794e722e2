/* Opening game records, and looking at them. The page keeps a record as SGF, and sends it with
 * each request. */
#include <string.h>

#include "cli/workbench/views.h"

static bool decode_base64(const char *text, Buffer *out, Error *error)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0;
    for (int held = 0; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit)
            return FAIL(error, "'base64' is not Base64");
        bits = bits << 6 | (unsigned)(digit - digits);
        if ((held += 6) >= 8)
            buffer_add_char(out, (char)(bits >> (held -= 8)));
    }
    return true;
}

static bool read_content(RouteRequest *request, Buffer *content)
{
    const char *encoded = field_text(request, "base64", NULL);
    const char *text = field_text(request, "text", NULL);
    if (encoded)
        return decode_base64(encoded, content, &request->error);
    if (text) {
        buffer_add_text(content, text);
        return true;
    }
    const char *name = request_file(request, FILE_RECORD);
    return name && file_read(name, LARGEST_FILE, content, &request->error);
}

static void list_warning(void *list, const char *message)
{
    json_array_append_new(list, json_text(message));
}

/* At the node where a player would begin: a diagram's last move, and a game's start. */
static json_t *json_game(const Record *record)
{
    GameInfo info = record_info(record);
    const RecordNode *node = record->root;
    while (record->format == FORMAT_DIAGRAM && node->child)
        node = node->child;
    json_t *game = json_record(record, node);
    json_object_update_new(game,
                           json_pack("{so so so}", "black_player", json_text(info.players[BLACK]),
                                     "white_player", json_text(info.players[WHITE]), "date",
                                     json_text(info.date)));
    return game;
}

/* A bad game is an error only if there is no good one. */
static json_t *read_games(RouteRequest *request, Bytes content)
{
    json_t *games = json_array();
    json_t *warnings = json_array();
    Warnings sink = {list_warning, warnings};
    RecordReader reader;
    bool whole = record_reader_begin(&reader, content, field_text(request, "file", "the text"),
                                     NULL, &sink, &request->error);
    while (reader.has_more) {
        Record *record = record_reader_next(&reader, &request->error);
        if (record)
            json_array_append_new(games, json_game(record));
        else
            list_warning(warnings, request->error.message);
        record_free(record);
    }
    whole = whole && reader.format == FORMAT_SGF && json_array_size(warnings) == 0;
    record_reader_close(&reader);
    json_t *answer = json_array_size(games)
                         ? json_pack("{sO sO sb so}", "games", games, "warnings", warnings, "whole",
                                     whole, "version", json_version(content))
                         : NULL;
    json_decref(games);
    json_decref(warnings);
    return answer;
}

json_t *route_record_open(RouteRequest *request)
{
    Buffer content = {0};
    json_t *answer = read_content(request, &content) && !content.failed
                         ? read_games(request, buffer_bytes(&content))
                         : NULL;
    buffer_free(&content);
    return answer;
}

static json_t *json_info(const Record *record)
{
    GameInfo info = record_info(record);
    return json_pack("{so so so so so so so so so}", "black_player", json_text(info.players[BLACK]),
                     "white_player", json_text(info.players[WHITE]), "black_rank",
                     json_text(info.ranks[BLACK]), "white_rank", json_text(info.ranks[WHITE]),
                     "title", json_text(info.title), "event", json_text(info.event), "date",
                     json_text(info.date), "result", json_text(info.result), "komi",
                     info.has_komi ? json_real(info.komi) : json_null());
}

json_t *route_record_tree(RouteRequest *request)
{
    if (!request_record(request))
        return NULL;
    const Record *record = request->record;
    json_t *nodes = json_array();
    VECTOR(json_int_t) line = {0}; /* the numbers of the nodes above */
    bool ok = VECTOR_PUSH(&line, -1);
    for (const RecordNode *node = record->root, *next; ok && node; node = next) {
        Point point = node->move.point;
        bool playable = point == PASS || size_holds(record->size, point_x(point), point_y(point));
        json_array_append_new(nodes,
                              json_pack("{sI so so sb}", "parent", line.items[line.count - 1],
                                        "color", json_color(node->move.color), "move",
                                        json_point(record->size, playable ? point : NO_POINT),
                                        "commented", node_text(node, "C") != NULL));
        ok = VECTOR_PUSH(&line, (json_int_t)json_array_size(nodes) - 1);
        next = node_following(node, record->root);
        for (; next && node != next->parent; node = node->parent)
            line.count--;
    }
    VECTOR_FREE(&line);
    PointSet stars = {0};
    FOR_EACH_POINT (point, record->size)
        if (is_star_point(record->size, point))
            set_add(&stars, point);
    return json_pack("{si si so so so}", "width", record->size.width, "height", record->size.height,
                     "star_points", json_points(record->size, &stars), "nodes", nodes, "info",
                     ok ? json_info(record) : NULL);
}

json_t *route_record_position(RouteRequest *request)
{
    const Board *board = request_position(request);
    if (!board)
        return NULL;
    BoardSize size = board->size;
    Markup markup;
    node_markup(request->node, size, &markup);
    json_t *marks = json_object();
    json_t *labels = json_object();
    FOR_EACH_POINT (point, size) {
        if (markup.marks[point])
            json_object_set_new(marks, vertex(size, point).text,
                                json_string(MARK_PROPERTIES[markup.marks[point]]));
        if (markup.labels[point][0])
            json_object_set_new(labels, vertex(size, point).text, json_text(markup.labels[point]));
    }
    return json_pack("{so so so si so s{si si} so so so}", "black",
                     json_points(size, &board->points[BLACK]), "white",
                     json_points(size, &board->points[WHITE]), "to_move",
                     json_color(board->state.to_move), "move_number", board->state.move_number,
                     "last_move", json_point(size, board_last_move(board, 0).point), "captures",
                     "B", board->state.captures[BLACK], "W", board->state.captures[WHITE], "marks",
                     marks, "labels", labels, "comment", json_text(node_text(request->node, "C")));
}
