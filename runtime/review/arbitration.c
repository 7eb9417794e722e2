#include "runtime/review/arbitration.h"

#include "runtime/judge/playout_stats.h"
#include "runtime/review/faults.h"

/* In points. A smaller loss is within what a brief search gets wrong. */
static const float LEAST_COST = 3;

static bool ask(const Inquiry *inquiry, const Board *board, Move then, Outcome *outcome,
                Error *error)
{
    const Arbiter *arbiter = inquiry->reviewer->options.arbiter;
    return arbiter->ask(arbiter->context, board, &inquiry->request->terms, then, outcome, error);
}

/* The arbiter's own choice is searched as long as the move played was, if it seems to gain. */
static bool judge_move(Inquiry *inquiry, Board *board, ReviewedMove *move, const Outcome *before,
                       const Outcome *played, Error *error)
{
    float sign = (float)color_sign(move->move.color);
    Mistake mistake = {.played = move->move, .better = before->line.points[0]};
    if (!before->line.length || mistake.better == move->move.point || mistake.better == PASS ||
        board_check(board, move->move.color, mistake.better) != MOVE_LEGAL ||
        !(sign * (before->lead - played->lead) >= LEAST_COST))
        return true;
    Outcome better;
    if (!ask(inquiry, board, (Move){move->move.color, mistake.better}, &better, error))
        return false;
    mistake.cost = sign * (better.lead - played->lead);
    if (!(mistake.cost >= LEAST_COST))
        return true;
    Comparison comparison = {
        inquiry->reviewer->examiners, board, &move->names, played, &better, &mistake};
    return (find_fault(&comparison) && reviewed_move_blame(move, &mistake)) || FAIL_MEMORY(error);
}

bool arbitrate(Inquiry *inquiry, Error *error)
{
    Review *review = inquiry->review;
    Examiner *examiner = inquiry->reviewer->examiners;
    Outcome before, after;
    bool is_known = false; /* `before` is the last move's `after` */
    for (size_t i = 0; i < review->count; i++) {
        ReviewedMove *move = &review->items[i];
        if (!progress_report(inquiry->request->progress, "Asking the referee", i, review->count))
            return FAIL(error, "the review was stopped");
        Board *board = examiner_board(examiner, inquiry->request->record, i);
        if (!board)
            return FAIL_MEMORY(error);
        if (!is_known && !ask(inquiry, board, (Move){0}, &before, error))
            return false;
        move->lead = before.lead;
        is_known = false;
        if (!inquiry_covers(inquiry, i))
            continue;
        if (!ask(inquiry, board, move->move, &after, error) ||
            !judge_move(inquiry, board, move, &before, &after, error))
            return false;
        before = after;
        board = examiner_board(examiner, inquiry->request->record, i + 1);
        is_known = board && !examiner->replay.was_set_up &&
                   board->state.to_move == opponent(move->move.color);
    }
    return true;
}
