#include "runtime/problems/purposes.h"

enum { FEW_LIBERTIES = 3 };

typedef struct {
    const Match *match;
    const Board *board;
    Aim *aims;
    int count;
} AimList;

static void add_aim(AimList *list, Aim aim)
{
    Goals goals;
    if (list->count < MOST_AIMS && aim.a &&
        goal_side(aim_goal(&aim, &goals), list->board) == list->match->placement.color &&
        (!aim.b || block_at(list->board, aim.a) != block_at(list->board, aim.b)))
        list->aims[list->count++] = aim;
}

/* A stone that has the label, or NO_POINT. */
static Point labelled_stone(const AimList *list, uint8_t label)
{
    PointSet points = label ? match_points(list->match, list->board->size, label) : (PointSet){0};
    set_subtract(&points, &list->board->points[EMPTY]);
    return set_next(&points, NO_POINT);
}

static void add_purpose(AimList *list, Purpose purpose)
{
    Point a = labelled_stone(list, purpose.labels[0]), b = labelled_stone(list, purpose.labels[1]);
    switch (purpose.kind) {
    case PURPOSE_CAPTURES:
        add_aim(list, (Aim){GOAL_CAPTURE, .a = a});
        break;
    case PURPOSE_SAVES:
        add_aim(list, (Aim){GOAL_SAVE, .a = a});
        break;
    case PURPOSE_KILLS:
    case PURPOSE_SPOILS_EYE:
        add_aim(list, (Aim){GOAL_KILL, .a = a});
        break;
    case PURPOSE_LIVES:
    case PURPOSE_MAKES_EYE:
        add_aim(list, (Aim){GOAL_LIVE, .a = a});
        break;
    case PURPOSE_CONNECTS:
    case PURPOSE_CUTS:
        if (b)
            add_aim(list, (Aim){purpose.kind == PURPOSE_CUTS ? GOAL_CUT : GOAL_CONNECT, a, .b = b});
        break;
    case PURPOSE_ATTACKS:
        if (b)
            add_aim(list, (Aim){GOAL_CAPTURE, a, b, .either = true});
        else if (block_liberties(list->board, a) > FEW_LIBERTIES)
            add_aim(list, (Aim){GOAL_KILL, .a = a});
        break;
    case PURPOSE_DEFENDS:
        if (!b && block_liberties(list->board, a) > FEW_LIBERTIES)
            add_aim(list, (Aim){GOAL_LIVE, .a = a});
        break;
    default:
        break;
    }
}

int aims_of_match(const Match *match, const Board *board, Aim aims[MOST_AIMS])
{
    AimList list = {match, board, aims, 0};
    for (size_t i = 0; i < list_count(match->table, match->pattern->purposes); i++)
        add_purpose(&list, pattern_purpose(match->table, match->pattern, i));
    if (list.count)
        return list.count;
    PointSet points = match_points(match, board->size, 0), seen = {0};
    set_subtract(&points, &board->points[EMPTY]);
    FOR_EACH_IN_SET (stone, &points) {
        if (block_liberties(board, stone) > FEW_LIBERTIES || set_has(&seen, block_at(board, stone)))
            continue;
        set_add(&seen, block_at(board, stone));
        bool own = board_at(board, stone) == match->placement.color;
        add_aim(&list, (Aim){own ? GOAL_SAVE : GOAL_CAPTURE, .a = stone});
    }
    return list.count;
}
