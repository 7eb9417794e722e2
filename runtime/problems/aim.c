#include "runtime/problems/aim.h"

#include <string.h>

#define AIM_PROPERTY "KG"
#define EITHER "capture-either"

static const char *const VERBS[GOAL_LIVE + 1] = {
    [GOAL_CAPTURE] = "capture", [GOAL_SAVE] = "save", [GOAL_CONNECT] = "connect",
    [GOAL_CUT] = "cut",         [GOAL_KILL] = "kill", [GOAL_LIVE] = "live"};

const Goal *aim_goal(const Aim *aim, Goals *goals)
{
    *goals = (Goals){.either = aim->either, .count = aim->either ? 3 : 1};
    goals->parts[0] = (Goal){aim->kind, aim->a, .b = aim->either ? NO_POINT : aim->b};
    goals->parts[1] = (Goal){aim->kind, .a = aim->b};
    goals->parts[2] = (Goal){GOAL_OR, .left = &goals->parts[0], .right = &goals->parts[1]};
    return goals_whole(goals);
}

PointSet aim_stones(const Aim *aim, const Board *board)
{
    Goals goals;
    aim_goal(aim, &goals);
    PointSet stones = goal_stones(&goals.parts[0], board);
    if (aim->either) {
        PointSet more = goal_stones(&goals.parts[1], board);
        set_unite(&stones, &more);
    }
    return stones;
}

void record_state_aim(Record *record, const Aim *aim)
{
    record_set(record, record->root, AIM_PROPERTY, "%s %s%s%s",
               aim->either ? EITHER : VERBS[aim->kind], vertex(record->size, aim->a).text,
               aim->b ? "," : "", aim->b ? vertex(record->size, aim->b).text : "");
}

static bool begins_with_word(const char *text, const char *word)
{
    return word && strncmp(text, word, strlen(word)) == 0 && text[strlen(word)] == ' ';
}

bool goals_from_node(Goals *goals, const RecordNode *node, BoardSize size, Error *error)
{
    const char *text = node_text(node, AIM_PROPERTY);
    if (!text)
        return true;
    goals->either = begins_with_word(text, EITHER);
    for (GoalKind kind = 0; kind <= GOAL_LIVE; kind++)
        if (goals->either ? kind == GOAL_CAPTURE : begins_with_word(text, VERBS[kind]))
            return goals_add(goals, kind, size, strchr(text, ' '), error) ||
                   FAIL(error, AIM_PROPERTY "[%.40s]: %s", text, error->message);
    return FAIL(error, AIM_PROPERTY "[%.40s] is not a goal, such as " AIM_PROPERTY "[capture C3]",
                text);
}
