/* Looking at a game record. The page keeps a record as SGF, and sends it with each request. */
#include <inttypes.h>
#include <string.h>

#include "cli/workbench/views.h"

static json_t *json_info(const Record *record)
{
    GameInfo info = record_info(record);
    return json_pack(
        "{so so so so so so so so so so si}", "black_player", json_text(info.players[BLACK]),
        "white_player", json_text(info.players[WHITE]), "black_rank", json_text(info.ranks[BLACK]),
        "white_rank", json_text(info.ranks[WHITE]), "title", json_text(info.title), "event",
        json_text(info.event), "date", json_text(info.date), "result", json_text(info.result),
        "komi", info.has_komi ? json_real(info.komi) : json_null(), "rules", json_text(info.rules),
        "handicap", info.handicap);
}

/* As text, since a record may have millions. */
static void write_node(const RecordNode *node, BoardSize size, int64_t parent, Buffer *out)
{
    Move move = node->move;
    const char *number = node_text(node, "MN");
    buffer_printf(out, "%s{\"parent\":%" PRId64 ",\"color\":", parent < 0 ? "" : ",", parent);
    if (is_stone(move.color))
        buffer_printf(out, "\"%s\"", color_letter(move.color));
    else
        buffer_add_text(out, "null");
    if (move.point == PASS || size_holds(size, point_x(move.point), point_y(move.point)))
        buffer_printf(out, ",\"move\":\"%s\"", vertex(size, move.point).text);
    else
        buffer_add_text(out, ",\"move\":null");
    if (number)
        buffer_printf(out, ",\"number\":%ld", strtol(number, NULL, 10));
    if (node_text(node, "BM"))
        buffer_add_text(out, ",\"bad\":true");
    buffer_printf(out, ",\"commented\":%s}", node_text(node, "C") ? "true" : "false");
}

json_t *route_record_tree(RouteRequest *request)
{
    if (!request_record(request))
        return NULL;
    const Record *record = request->record;
    VECTOR(int64_t) line = {0}; /* the numbers of the nodes above */
    bool ok = VECTOR_PUSH(&line, -1);
    int64_t number = 0;
    buffer_add_text(&request->members, "\"nodes\":[");
    for (const RecordNode *node = record->root, *next; ok && node; node = next) {
        write_node(node, record->size, line.items[line.count - 1], &request->members);
        ok = VECTOR_PUSH(&line, number++);
        next = node_following(node, record->root);
        for (; next && node != next->parent; node = node->parent)
            line.count--;
    }
    buffer_add_char(&request->members, ']');
    VECTOR_FREE(&line);
    PointSet stars = {0};
    FOR_EACH_POINT (point, record->size)
        if (is_star_point(record->size, point))
            set_add(&stars, point);
    return json_pack("{si si so so}", "width", record->size.width, "height", record->size.height,
                     "star_points", json_points(record->size, &stars), "info",
                     ok ? json_info(record) : NULL);
}

static Point point_on(BoardSize size, const char **text)
{
    Point point = sgf_point_parse(text);
    return size_holds(size, point_x(point), point_y(point)) ? point : NO_POINT;
}

/* AR or LN: pairs of points. */
static json_t *json_strokes(const RecordNode *node, BoardSize size, const char *name)
{
    json_t *list = json_array();
    for (const Property *property = node->properties; property; property = property->next) {
        const char *text = property->value;
        Point from = strcmp(property->name, name) == 0 ? point_on(size, &text) : NO_POINT;
        Point to = from && *text++ == ':' ? point_on(size, &text) : NO_POINT;
        if (to)
            json_array_append_new(list,
                                  json_pack("[oo]", json_point(size, from), json_point(size, to)));
    }
    return list;
}

static json_t *json_markup(const RecordNode *node, BoardSize size)
{
    Markup markup;
    node_markup(node, size, &markup);
    json_t *marks = json_object();
    json_t *labels = json_object();
    FOR_EACH_POINT (point, size) {
        if (markup.marks[point])
            json_object_set_new(marks, vertex(size, point).text,
                                json_string(MARK_PROPERTIES[markup.marks[point]]));
        if (markup.labels[point][0])
            json_object_set_new(labels, vertex(size, point).text, json_text(markup.labels[point]));
    }
    /* The markup keeps only a label's first bytes. */
    for (const Property *property = node->properties; property; property = property->next) {
        const char *text = property->value;
        Point point = strcmp(property->name, "LB") == 0 ? point_on(size, &text) : NO_POINT;
        if (point && text[0] == ':' && text[1])
            json_object_set_new(labels, vertex(size, point).text, json_text(text + 1));
    }
    PointSet black, white;
    node_points(node, "TB", size, &black);
    node_points(node, "TW", size, &white);
    return json_pack("{so so so so so so}", "marks", marks, "labels", labels, "arrows",
                     json_strokes(node, size, "AR"), "lines", json_strokes(node, size, "LN"),
                     "black_territory", json_points(size, &black), "white_territory",
                     json_points(size, &white));
}

json_t *route_record_position(RouteRequest *request)
{
    const Board *board = request_position(request);
    if (!board)
        return NULL;
    BoardSize size = board->size;
    const RecordNode *node = request->node;
    bool is_illegal = node->move.color && request->replay.legality != MOVE_LEGAL;
    json_t *answer = json_pack(
        "{so so so si so s{si si} so so so}", "black", json_points(size, &board->points[BLACK]),
        "white", json_points(size, &board->points[WHITE]), "to_move",
        json_color(board->state.to_move), "move_number", board->state.move_number, "last_move",
        json_point(size, board_last_move(board, 0).point), "captures", "B",
        board->state.captures[BLACK], "W", board->state.captures[WHITE], "comment",
        json_text(node_text(node, "C")), "name", json_text(node_text(node, "N")), "illegal",
        json_text(is_illegal ? legality_text(request->replay.legality) : NULL));
    json_object_update_new(answer, json_markup(node, size));
    return answer;
}
