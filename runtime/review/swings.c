#include "runtime/review/swings.h"

#include "runtime/judge/playout_stats.h"
#include "runtime/life/groups.h"

enum { STONES_REACH = 3, AREA_REACH = 4, SMALLEST_AREA = 4, FEWEST_OWNERS = 3 };

/* Of ownership, which runs from -1 to 1. */
static const float STONE_SWING = 0.35F, AREA_SWING = 0.35F, HELD = 0.4F, SAFE = 0.55F, LOST = -0.5F;
/* In points: the least that the stones themselves must account for. */
static const float LEAST_WEIGHT = 1.2F;

float owned_share(const Outcome *outcome, const PointSet *points, Color color)
{
    float sum = 0;
    FOR_EACH_IN_SET (point, points)
        sum += outcome->owners[point];
    return (float)color_sign(color) * sum / (float)MAX(set_count(points), 1);
}

float swing_of(const Comparison *comparison, const PointSet *points)
{
    Color mover = comparison->mistake->played.color;
    return owned_share(comparison->better, points, mover) -
           owned_share(comparison->played, points, mover);
}

PointSet points_around(const Board *board, Point centre, int steps)
{
    PointSet near = {0}, all = set_of_board(board->size);
    set_add(&near, centre);
    while (steps-- > 0)
        near = set_dilate(&near, &all);
    return near;
}

/* Playouts now and then lose a safe group or revive a dead one, so the judge must agree. */
static bool looks_unsettled(const Comparison *comparison, Point stone)
{
    const Judgement *judgement =
        judge_follow(comparison->examiner->analyst->judge, comparison->board);
    const JudgedGroup *group = judgement ? judged_group_at(judgement, stone) : NULL;
    return group && group->safety.least < WEAK_SAFETY && group->safety.most >= WEAK_SAFETY;
}

bool find_weak_stones(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    const Board *board = comparison->board;
    PointSet near = points_around(board, mistake->better, STONES_REACH);
    set_subtract(&near, &board->points[EMPTY]);
    float most = LEAST_WEIGHT;
    FOR_EACH_IN_SET (stone, &near) {
        Color owner = board_at(board, stone);
        bool own = owner == mistake->played.color;
        PointSet stones = linked_stones(board, stone);
        float swing = swing_of(comparison, &stones), weight = swing * (float)set_count(&stones);
        const Outcome *worse = own ? comparison->played : comparison->better;
        const Outcome *kinder = own ? comparison->better : comparison->played;
        if (swing < STONE_SWING || weight <= most || owned_share(worse, &stones, owner) > SAFE ||
            owned_share(kinder, &stones, owner) < LOST || !looks_unsettled(comparison, stone))
            continue;
        most = weight;
        mistake->fault = own ? FAULT_WEAK_GROUP : FAULT_MISSED_ATTACK;
        mistake->stones = stones;
    }
    return most > LEAST_WEIGHT;
}

/* The point of the area that is nearest to all the others. */
static Point middle_of(const PointSet *area, Point but)
{
    Point middle = NO_POINT;
    int least = INT32_MAX;
    FOR_EACH_IN_SET (point, area) {
        int sum = 0;
        FOR_EACH_IN_SET (other, area)
            sum += abs(point_x(point) - point_x(other)) + abs(point_y(point) - point_y(other));
        if (sum < least && point != but) {
            least = sum;
            middle = point;
        }
    }
    return middle;
}

bool find_territory(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    Color mover = mistake->played.color;
    PointSet near = points_around(comparison->board, mistake->better, AREA_REACH);
    /* An area is the opponent's only if he has stones there already. */
    PointSet owners = near;
    set_intersect(&owners, &comparison->board->points[opponent(mover)]);
    set_intersect(&near, &comparison->board->points[EMPTY]);
    PointSet kept = {0}, spoiled = {0};
    FOR_EACH_IN_SET (point, &near) {
        float better = (float)color_sign(mover) * comparison->better->owners[point];
        float played = (float)color_sign(mover) * comparison->played->owners[point];
        if (better - played >= AREA_SWING && MAX(better, -played) >= HELD)
            set_add(better > -played || set_count(&owners) < FEWEST_OWNERS ? &kept : &spoiled,
                    point);
    }
    bool keeps = set_count(&kept) >= set_count(&spoiled);
    if (set_count(keeps ? &kept : &spoiled) < SMALLEST_AREA)
        return false;
    mistake->fault = keeps ? FAULT_BIG_POINT : FAULT_MISSED_REDUCTION;
    mistake->place = middle_of(keeps ? &kept : &spoiled, mistake->better);
    return true;
}
