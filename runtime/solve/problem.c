#include "runtime/solve/problem.h"

#include <string.h>

static bool is_problem(const Record *record)
{
    Replay replay;
    bool set_up = replay_begin(&replay, record, NULL, NULL) &&
                  !set_is_empty(&replay.board->points[BLACK]) &&
                  !set_is_empty(&replay.board->points[WHITE]);
    replay_end(&replay);
    return set_up && record->format != FORMAT_DIAGRAM;
}

bool problem_from_record(Position *position, Record *record, const Warnings *warnings, Error *error)
{
    int64_t moves = record && is_problem(record) ? 0 : LAST_MOVE;
    return position_from_record(position, record, moves, warnings, error);
}

static bool take_point(BoardSize size, const char **text, Point *point, Error *error)
{
    Vertex word = {0};
    size_t length = strcspn(*text, ", :");
    memcpy(word.text, *text, MIN(length, sizeof word.text - 1));
    *point = vertex_parse(size, word.text);
    if (*point <= PASS)
        return FAIL(error, "'%.*s' is not a point of the %dx%d board", (int)MIN(length, 20), *text,
                    size.width, size.height);
    *text += length;
    return true;
}

bool points_parse(BoardSize size, const char *text, PointSet *points, Error *error)
{
    do {
        Point from;
        text += strspn(text, " ");
        if (!take_point(size, &text, &from, error))
            return false;
        Point to = from;
        if (*text == ':' && (text++, !take_point(size, &text, &to, error)))
            return false;
        for (int y = MIN(point_y(from), point_y(to)); y <= MAX(point_y(from), point_y(to)); y++)
            for (int x = MIN(point_x(from), point_x(to)); x <= MAX(point_x(from), point_x(to)); x++)
                set_add(points, point_at(x, y));
        text += strspn(text, ", ");
    } while (*text);
    return true;
}

static bool add_goal(Goals *goals, Goal goal, Error *error)
{
    const Goal *before = goals_whole(goals);
    if (goals->count + 2 > MOST_GOAL_PARTS)
        return FAIL(error, "there may be at most %d goals", MOST_GOAL_PARTS / 2);
    Goal *added = &goals->parts[goals->count++];
    *added = goal;
    if (before)
        goals->parts[goals->count++] =
            (Goal){goals->either ? GOAL_OR : GOAL_AND, .left = before, .right = added};
    return true;
}

bool goals_add(Goals *goals, GoalKind kind, BoardSize size, const char *text, Error *error)
{
    PointSet points = {0};
    if (!points_parse(size, text, &points, error))
        return false;
    Point hub = kind == GOAL_CONNECT || kind == GOAL_CUT ? set_next(&points, NO_POINT) : NO_POINT;
    set_remove(&points, hub);
    if (set_is_empty(&points))
        return FAIL(error, "it takes two stones, as in C3,F3");
    FOR_EACH_IN_SET (point, &points)
        if (!add_goal(goals, (Goal){kind, hub ? hub : point, .b = hub ? point : NO_POINT}, error))
            return false;
    return true;
}
