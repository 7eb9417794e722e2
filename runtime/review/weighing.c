#include "runtime/review/weighing.h"

#include <math.h>

#include "runtime/review/faults.h"
#include "runtime/review/suspects.h"

/* Each round searches both moves afresh, and the suspect goes on if its score is still so high. The
 * reason is sought before the last round. */
static const struct {
    int playouts;
    float least_score;
} ROUNDS[] = {{200, 4.2F}, {500, 5.0F}, {1800, 8.5F}};

/* A larger cost is no surer: it is as often a group that playouts misjudge. */
static const float SUREST_COST = 14, LEAST_COST = 3;
/* For a reason that reading confirms, and for another. */
static const float READ = 3, READ_LINK = 2, UNREAD = -0.5F, UNREAD_UNLIKELY = -3;
/* Playouts say little while more than this share of the board is empty. */
static const float OPENING = 0.92F, UNREAD_OPENING = -6;

/* For the chance that the opponent takes the better move's place after the move played, and the
 * place of the move played after the better move, which makes the two miai. */
static const float PUNISHED = 3, MIAI = -6;

/* The same fault with the same stones, within so many moves, is one mistake. */
enum { ONE_EPISODE = 30 };

typedef struct {
    Outcome played, better;
    int playouts;
} OutcomePair;

static bool search_after(Examiner *examiner, Board *board, Move move, const PointSet *urged,
                         int playouts, Outcome *outcome)
{
    if (!board_force(board, move.color, move.point))
        return false;
    bool ok = outcome_by_search(&examiner->estimator, board, urged, playouts, outcome);
    return board_undo(board) && ok;
}

static void blend(Outcome *outcome, const Outcome *earlier, float share)
{
    outcome->lead += share * (earlier->lead - outcome->lead);
    for (Point point = 0; point < GRID_POINTS; point++)
        outcome->owners[point] += share * (earlier->owners[point] - outcome->owners[point]);
}

/* The answers to each move include the other's point, and the fights that the opponent can decide.
 */
static bool search_both(const Inquiry *inquiry, Examiner *examiner, Board *board,
                        const Suspect *suspect, int playouts, OutcomePair *outcomes)
{
    const Mistake *mistake = &suspect->mistake;
    const Glance *glance = &inquiry->glances[suspect->index];
    Color mover = mistake->played.color;
    PointSet after_played = glance->urgent[opponent(mover)], after_better = after_played;
    set_unite(&after_played, &glance[1].urgent[opponent(mover)]);
    set_add(&after_played, mistake->better);
    if (suspect->index + 1 < inquiry->review->count &&
        inquiry->review->items[suspect->index + 1].is_legal)
        set_add(&after_played, inquiry->review->items[suspect->index + 1].move.point);
    set_add(&after_better, mistake->played.point);
    OutcomePair fresh = {.playouts = outcomes->playouts + playouts};
    if (!search_after(examiner, board, mistake->played, &after_played, playouts, &fresh.played) ||
        !search_after(examiner, board, (Move){mover, mistake->better}, &after_better, playouts,
                      &fresh.better))
        return false;
    float share = (float)outcomes->playouts / (float)fresh.playouts;
    blend(&fresh.played, &outcomes->played, share);
    blend(&fresh.better, &outcomes->better, share);
    *outcomes = fresh;
    return true;
}

/* Adds the chance that a professional would answer the move at the other point, times a weight. */
static bool weigh_answer(Examiner *examiner, Board *board, Move move, Point other, float weight,
                         float *evidence)
{
    if (!board_force(board, move.color, move.point))
        return false;
    const Ranking *ranking = ranker_rank(examiner->estimator.ranker, board, opponent(move.color));
    for (int i = 0; ranking && i < ranking->count; i++) {
        int away = lines_apart(ranking->points[i], other);
        if (away <= 1 && away < lines_apart(ranking->points[i], move.point))
            *evidence += weight * ranking->probabilities[i];
    }
    return board_undo(board) && ranking;
}

static float worth_of_reason(const Suspect *suspect, const Board *board)
{
    const Mistake *mistake = &suspect->mistake;
    if (mistake->goal.a || mistake->fault == FAULT_LADDER)
        return goal_is_link(&mistake->goal) ? READ_LINK : READ;
    float open =
        (float)set_count(&board->points[EMPTY]) / (float)(board->size.width * board->size.height);
    return UNREAD + (suspect->is_unlikely ? UNREAD_UNLIKELY : 0) +
           (open > OPENING ? UNREAD_OPENING : 0);
}

/* A suspect that is cleared loses its better move. */
static bool weigh(Inquiry *inquiry, Examiner *examiner, size_t index, void *context)
{
    Suspect *suspect = &((Suspects *)context)->items[index];
    Mistake *mistake = &suspect->mistake;
    Board *board = examiner_board(examiner, inquiry->request->record, suspect->index);
    OutcomePair outcomes = {0};
    Comparison comparison = {
        examiner,         board,  &inquiry->review->items[suspect->index].names, &outcomes.played,
        &outcomes.better, mistake};
    if (!board ||
        !weigh_answer(examiner, board, mistake->played, mistake->better, PUNISHED,
                      &suspect->evidence) ||
        !weigh_answer(examiner, board, (Move){mistake->played.color, mistake->better},
                      mistake->played.point, MIAI, &suspect->evidence))
        return false;
    for (size_t round = 0; round < COUNT_OF(ROUNDS); round++) {
        bool is_last = round + 1 == COUNT_OF(ROUNDS);
        if (is_last && !find_fault(&comparison))
            return false;
        float reason = is_last ? worth_of_reason(suspect, board) : 0;
        bool is_sure = suspect->sure_cost > 0;
        /* A loss with no reason to be found is more often than not the playouts' own error. */
        if (is_last && !is_sure &&
            (mistake->fault == FAULT_UNKNOWN ||
             suspect->score + reason < ROUNDS[round].least_score - 1))
            break;
        if (!search_both(inquiry, examiner, board, suspect, ROUNDS[round].playouts, &outcomes))
            return false;
        float cost = estimated_cost(board, mistake, &outcomes.played, &outcomes.better);
        mistake->cost = fmaxf(cost, suspect->sure_cost);
        suspect->score = fminf(cost, SUREST_COST) + suspect->evidence + reason;
        if (!is_sure && (suspect->score < ROUNDS[round].least_score || cost < LEAST_COST))
            break;
        if (is_last)
            return true;
    }
    mistake->better = NO_POINT;
    return true;
}

static bool is_told_already(const Review *review, const Suspect *suspect)
{
    const Mistake *mistake = &suspect->mistake;
    for (size_t i = 0; i < review->count; i++) {
        const Mistake *told = review->items[i].mistake;
        if (!told || told->played.color != mistake->played.color)
            continue;
        bool is_near = MAX(i, suspect->index) - MIN(i, suspect->index) <= ONE_EPISODE;
        if (i == suspect->index || told->better == mistake->better ||
            (is_near && told->fault == mistake->fault &&
             sets_meet(&told->stones, &mistake->stones)))
            return true;
    }
    return false;
}

bool weigh_suspects(Inquiry *inquiry, Error *error)
{
    Suspects suspects = {0};
    bool ok = (list_suspects(inquiry, &suspects) || FAIL_MEMORY(error)) &&
              inquiry_run(inquiry, "Weighing moves", suspects.count, weigh, &suspects, error);
    VECTOR_SORT(&suspects, suspect_compare);
    for (const Suspect *suspect = suspects.items; ok && suspect < VECTOR_END(&suspects); suspect++)
        if (suspect->mistake.better && !is_told_already(inquiry->review, suspect))
            ok = reviewed_move_blame(&inquiry->review->items[suspect->index], &suspect->mistake) ||
                 FAIL_MEMORY(error);
    VECTOR_FREE(&suspects);
    return ok;
}
