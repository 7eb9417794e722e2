#include "runtime/judge/judge.h"

#include <math.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/board/recount.h"
#include "runtime/judge/morphology.h"
#include "runtime/judge/safety.h"

struct Judge {
    TimedReader reader;
    Judgement judgement;
    Morphology morphology;
    Groups groups;
    bool is_current; /* the judgement is of the position that these two describe */
    BoardState state;
};

Judge *judge_new(Reader *reader)
{
    Judge *judge = calloc(1, sizeof *judge);
    if (judge)
        judge->reader = (TimedReader){reader, INFINITY};
    return judge;
}

void judge_free(Judge *judge)
{
    if (!judge)
        return;
    VECTOR_FREE(&judge->judgement.blocks);
    VECTOR_FREE(&judge->judgement.groups);
    VECTOR_FREE(&judge->judgement.territories);
    groups_free(&judge->groups);
    free(judge);
}

void judge_set_deadline(Judge *judge, double deadline)
{
    /* What was judged in a hurry is not kept. */
    judge->is_current &= wall_seconds() < judge->reader.deadline;
    judge->reader.deadline = deadline;
}

static bool list_territories(Judgement *judgement, Color color)
{
    PointSet left = judgement->framework[color];
    for (Point first; (first = set_next(&left, NO_POINT));) {
        PointSet seed = {0};
        set_add(&seed, first);
        Territory territory = {color, .points = set_flood(&seed, &left)};
        set_subtract(&left, &territory.points);
        PointSet sure = territory.points;
        set_intersect(&sure, &judgement->territory[color]);
        territory.size = (Interval){set_count(&sure), set_count(&territory.points)};
        if (!VECTOR_PUSH(&judgement->territories, territory))
            return false;
    }
    return true;
}

static bool map_territory(Judge *judge, const Board *board)
{
    Judgement *judgement = &judge->judgement;
    uint8_t colors[GRID_POINTS];
    memcpy(colors, board->colors, sizeof colors);
    FOR_EACH_IN_SET (stone, &judgement->dead)
        colors[stone] = EMPTY;
    influence_follow(&judgement->influence, colors);
    morphology_follow(&judge->morphology, board->size, colors);
    PointSet open = board->points[EMPTY];
    set_unite(&open, &judgement->dead);
    for (Color color = BLACK; color <= WHITE; color++) {
        judgement->framework[color] =
            morphology_points(&judge->morphology, color, FRAMEWORK_EROSIONS);
        judgement->territory[color] =
            morphology_points(&judge->morphology, color, TERRITORY_EROSIONS);
        set_intersect(&judgement->framework[color], &open);
        set_intersect(&judgement->territory[color], &open);
    }
    for (size_t i = 0; i < judgement->groups.count; i++) {
        const JudgedGroup *group = &judgement->groups.items[i];
        if (group->fate != FATE_ALIVE)
            set_subtract(&judgement->territory[group->color], &group->room);
    }
    judgement->territories.count = 0;
    return list_territories(judgement, BLACK) && list_territories(judgement, WHITE);
}

static bool is_current(const Judge *judge, const Board *board)
{
    return judge->is_current && judge->state.hash == board->state.hash &&
           judge->state.ko == board->state.ko &&
           memcmp(&judge->morphology.size, &board->size, sizeof board->size) == 0;
}

const Judgement *judge_follow(Judge *judge, Board *board)
{
    BoardCheckpoint before = board_checkpoint(board);
    if (!is_current(judge, board)) {
        judge->state = board->state;
        judge->is_current =
            weigh_stones(&judge->judgement, board, &judge->reader, &judge->groups) &&
            map_territory(judge, board);
    }
    SELF_CHECK(board_restore_fault(board, before));
    return judge->is_current ? &judge->judgement : NULL;
}

const JudgedGroup *judged_group_at(const Judgement *judgement, Point stone)
{
    for (size_t i = 0; i < judgement->groups.count; i++)
        if (set_has(&judgement->groups.items[i].stones, stone))
            return &judgement->groups.items[i];
    return NULL;
}

const char *fate_name(Fate fate)
{
    static const char *const NAMES[] = {[FATE_ALIVE] = "alive",
                                        [FATE_DEAD] = "dead",
                                        [FATE_UNSETTLED] = "unsettled",
                                        [FATE_SEKI] = "seki"};
    return NAMES[fate];
}
