/* Changing a game record. Each action gives the node to go on from, or NULL. */
#include <string.h>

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
    return point ? record_set_stone(request->record, request->node, point, color) : NULL;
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

static const struct {
    const char *name;
    RecordNode *(*act)(RouteRequest *request);
} ACTIONS[] = {
    {"play", play},       {"stone", set_stone}, {"turn", change_turn},     {"mark", set_mark},
    {"comment", comment}, {"promote", promote}, {"delete", delete_branch},
};

json_t *route_record_edit(RouteRequest *request)
{
    const char *action = request_text(request, "action");
    if (!action || !request_position(request))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(ACTIONS[i].name, action) == 0) {
            const RecordNode *node = ACTIONS[i].act(request);
            return node ? json_record(request->record, node) : NULL;
        }
    }
    return REFUSE(request, "there is no action '%.40s'", action);
}
