/* Changing a game record. Each action gives the node to go on from, or NULL. */
#include <math.h>
#include <string.h>

#include "cli/options/player.h"
#include "cli/workbench/request.h"

static RecordNode *set_comment(RouteRequest *request, RecordNode *node)
{
    const char *text = field_text(request, "text", "");
    if (*text && node)
        record_set(request->record, node, "C", "%s", text);
    else if (node)
        node_remove_property(node, "C");
    return node;
}

static RecordNode *play(RouteRequest *request)
{
    RecordNode *node = request_play(request);
    return node && !node_text(node, "C") ? set_comment(request, node) : node;
}

static RecordNode *set_stone(RouteRequest *request)
{
    Point point = request_place(request, "point");
    Color color = color_parse(field_text(request, "color", ""));
    RecordNode *node =
        point ? record_set_stone(request->record, request->node, point, color) : NULL;
    /* A handicap with no stones would bring them back. */
    if (node && !node->parent && color == EMPTY && !node_text(node, "AB"))
        node_remove_property(node, "HA");
    return node;
}

static RecordNode *change_turn(RouteRequest *request)
{
    return record_set_turn(request->record, request->node,
                           opponent(request->replay.board->state.to_move));
}

static RecordNode *set_mark(RouteRequest *request)
{
    Point point = request_place(request, "point");
    const char *name = field_text(request, "mark", "");
    const char *label = field_text(request, "text", "");
    if (!point)
        return NULL;
    Mark mark = MARK_NONE;
    while (mark <= MARK_CROSS && strcmp(MARK_PROPERTIES[mark], name) != 0)
        mark++;
    if (mark > MARK_CROSS)
        return REFUSE(request, "a mark is CR, SQ, TR or MA");
    if (*label)
        record_set_label(request->record, request->node, point, label);
    else
        record_set_mark(request->record, request->node, point, mark);
    return request->node;
}

static RecordNode *comment(RouteRequest *request)
{
    return set_comment(request, request->node);
}

static RecordNode *promote(RouteRequest *request)
{
    node_promote(request->node);
    return request->node;
}

static RecordNode *delete_branch(RouteRequest *request)
{
    RecordNode *parent = request->node->parent;
    node_detach(request->node);
    return parent ? parent : REFUSE(request, "the start of the game cannot be deleted");
}

static RecordNode *set_info(RouteRequest *request)
{
    static const char *const fields[][2] = {
        {"black_player", "PB"}, {"white_player", "PW"}, {"black_rank", "BR"},
        {"white_rank", "WR"},   {"title", "GN"},        {"event", "EV"},
        {"date", "DT"},         {"result", "RE"},       {"rules", "RU"}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const char *text = field_text(request, fields[i][0], NULL);
        if (text)
            record_set_info(request->record, fields[i][1], text);
    }
    const json_t *komi = json_object_get(request->body, "komi");
    char text[32] = "";
    if (json_is_number(komi) && fabs(json_number_value(komi)) <= MOST_KOMI)
        snprintf(text, sizeof text, "%g", json_number_value(komi));
    else if (komi && !json_is_null(komi))
        return REFUSE(request, "komi is a number of points, from -%d to %d", MOST_KOMI, MOST_KOMI);
    if (komi)
        record_set_info(request->record, "KM", text);
    return request->node;
}

static void set_territory(RouteRequest *request, const char *field, const char *property)
{
    PointSet points = field_points(request, field);
    node_remove_property(request->node, property);
    record_add_points(request->record, request->node, property, &points);
}

/* The game ends at this node. */
static RecordNode *finish(RouteRequest *request)
{
    set_territory(request, "black_territory", "TB");
    set_territory(request, "white_territory", "TW");
    return set_info(request);
}

/* A game begins from this node. The record gets the terms that the engine will play by. */
static RecordNode *begin(RouteRequest *request)
{
    Record *record = request->record;
    node_isolate(request->node);
    record_set_info(record, "RE", "");
    if (!finish(request))
        return NULL;
    GameInfo info = record_info(record);
    Terms terms = terms_from(request->workspace->arguments, &info);
    char komi[32];
    snprintf(komi, sizeof komi, "%g", terms.komi);
    record_set_info(record, "KM", komi);
    record_set_info(record, "RU", terms_rules_name(&terms));
    return request->node;
}

static const struct {
    const char *name;
    RecordNode *(*act)(RouteRequest *request);
} ACTIONS[] = {
    {"play", play},       {"stone", set_stone}, {"turn", change_turn},     {"mark", set_mark},
    {"comment", comment}, {"promote", promote}, {"delete", delete_branch}, {"info", set_info},
    {"begin", begin},     {"finish", finish},
};

json_t *route_record_edit(RouteRequest *request)
{
    const char *action = request_text(request, "action");
    if (!action || !request_position(request))
        return NULL;
    record_place_handicap(request->record);
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(ACTIONS[i].name, action) == 0) {
            const RecordNode *node = ACTIONS[i].act(request);
            return node ? json_record(request->record, node) : NULL;
        }
    }
    return REFUSE(request, "there is no action '%.40s'", action);
}
