#include "runtime/review/glance.h"

#include <string.h>

#include "runtime/review/faults.h"

enum { PLAYOUTS = 100 };

/* A tesuji is read only if a professional is at least this likely to play it. */
static const float LEAST_TESUJI_PRIOR = 0.015F;

static void note_fight(Glance *glance, Color owner, Point attack, Point defence)
{
    if (attack > PASS)
        set_add(&glance->urgent[opponent(owner)], attack);
    if (defence > PASS)
        set_add(&glance->urgent[owner], defence);
}

static bool find_fights(Glance *glance, Examiner *examiner, Board *board)
{
    const Judgement *judgement = judge_follow(examiner->analyst->judge, board);
    if (!judgement)
        return false;
    for (size_t i = 0; i < judgement->blocks.count; i++) {
        const JudgedBlock *block = &judgement->blocks.items[i];
        if (!set_has(&judgement->dead, block->block))
            note_fight(glance, board_at(board, block->block), block->attack, block->defence);
    }
    for (size_t i = 0; i < judgement->groups.count; i++) {
        const JudgedGroup *group = &judgement->groups.items[i];
        if (group->fate == FATE_UNSETTLED)
            note_fight(glance, group->color, group->attack, group->defence);
    }
    return true;
}

typedef struct {
    float priors[GRID_POINTS];
    Point played;
} Likelihood;

static bool is_likely(const void *context, const Match *match)
{
    const Likelihood *likelihood = context;
    return match->at != likelihood->played && likelihood->priors[match->at] >= LEAST_TESUJI_PRIOR;
}

/* Gives the move that the model likes best but for the one played. */
static Point weigh_moves(const Ranking *ranking, Likelihood *likelihood)
{
    Point best = NO_POINT;
    for (int i = 0; i < ranking->count; i++) {
        Point point = ranking->points[i];
        likelihood->priors[point] = ranking->probabilities[i];
        if (point != likelihood->played && likelihood->priors[point] > likelihood->priors[best])
            best = point;
    }
    return best;
}

/* All but the search's rival. */
static bool find_rivals(Examiner *examiner, Board *board, Move played, Likelihood *likelihood,
                        Point points[RIVAL_KINDS])
{
    const Ranking *ranking = ranker_rank(examiner->estimator.ranker, board, played.color);
    if (!ranking)
        return false;
    points[RIVAL_OF_MODEL] = weigh_moves(ranking, likelihood);
    Matches *tesuji = &examiner->matches;
    MatchFilter filter = {played.color, .keep = is_likely, .context = likelihood};
    if (!finder_find(examiner->tesuji, board, &filter, tesuji))
        return false;
    matches_sort(tesuji);
    for (const Match *match = tesuji->items; match < VECTOR_END(tesuji); match++)
        if (likelihood->priors[match->at] > likelihood->priors[points[RIVAL_OF_LIBRARY]])
            points[RIVAL_OF_LIBRARY] = match->at;
    const JosekiMove *mistaken;
    const JosekiMove *booked = joseki_correction(examiner, board, played, &mistaken);
    points[RIVAL_OF_BOOK] = booked ? booked->move.point : NO_POINT;
    return true;
}

/* The game knows something too: the opponent's key point is one's own. */
static PointSet moves_to_try(const Inquiry *inquiry, size_t index, Color mover)
{
    const Review *review = inquiry->review;
    PointSet urged = inquiry->glances[index].urgent[mover];
    for (size_t i = index; i < MIN(index + 2, review->count); i++)
        if (review->items[i].is_legal)
            set_add(&urged, review->items[i].move.point);
    return urged;
}

bool glance_at(Inquiry *inquiry, Examiner *examiner, Board *board, size_t index)
{
    Glance *glance = &inquiry->glances[index];
    if (index % GLANCES_A_JUDGEMENT)
        memcpy(glance->urgent, glance[-1].urgent, sizeof glance->urgent);
    else if (!find_fights(glance, examiner, board))
        return false;
    for (Color color = BLACK; color <= WHITE; color++)
        set_intersect(&glance->urgent[color], &board->points[EMPTY]);
    PointSet urged = moves_to_try(inquiry, index, board->state.to_move);
    if (!outcome_by_search(&examiner->estimator, board, &urged, PLAYOUTS, &glance->outcome))
        return false;
    if (index == inquiry->review->count || !inquiry_covers(inquiry, index))
        return true;
    Move played = inquiry->review->items[index].move;
    Likelihood likelihood = {.played = played.point};
    Point points[RIVAL_KINDS] = {[RIVAL_OF_SEARCH] = glance->outcome.line.points[0]};
    if (!find_rivals(examiner, board, played, &likelihood, points))
        return false;
    PointSet runners = runners_in_ladder(board, played), seen = {0};
    glance->runs_in_ladder = !set_is_empty(&runners);
    glance->played_prior = likelihood.priors[played.point];
    glance->tesuji = points[RIVAL_OF_LIBRARY];
    set_add(&seen, played.point);
    for (int kind = 0; kind < RIVAL_KINDS; kind++) {
        if (kind == RIVAL_OF_BOOK || !set_has(&seen, points[kind]))
            glance->rivals[kind] = (Rival){points[kind], likelihood.priors[points[kind]]};
        set_add(&seen, points[kind]);
    }
    return true;
}
