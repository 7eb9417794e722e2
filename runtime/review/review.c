#include "runtime/review/review.h"

#include "runtime/review/arbitration.h"
#include "runtime/review/glance.h"
#include "runtime/review/weighing.h"
#include "runtime/study/naming.h"

/* A thread takes so many moves in a row, since its tools follow a game cheaply. */
enum { MOVES_A_JOB = 2 * GLANCES_A_JUDGEMENT };
/* One search is noisy, so a lead is a weighted mean over the positions so many moves away. */
enum { SMOOTHING = 2 };

static bool list_moves(const ReviewRequest *request, Review *review, Error *error)
{
    Replay replay;
    bool ok = replay_begin(&replay, request->record, request->warnings, error);
    while (ok && replay.next) {
        ReviewedMove move = {.number = replay.board->state.move_number + 1,
                             .move = replay_next(&replay),
                             .node = (RecordNode *)replay.next,
                             .lead = NAN};
        move.is_legal = board_check(replay.board, move.move.color, move.move.point) == MOVE_LEGAL;
        move.gives_handicap =
            move.move.point == PASS && set_is_empty(&replay.board->points[move.move.color]);
        ok = (VECTOR_PUSH(review, move) || FAIL_MEMORY(error)) && replay_step(&replay, error);
    }
    replay_end(&replay);
    return ok;
}

static bool look_at_moves(Inquiry *inquiry, Examiner *examiner, size_t job, void *context)
{
    (void)context;
    Review *review = inquiry->review;
    for (size_t i = job * MOVES_A_JOB; i < MIN((job + 1) * MOVES_A_JOB, review->count + 1); i++) {
        Board *board = examiner_board(examiner, inquiry->request->record, i);
        if (!board ||
            (i < review->count && !name_move(examiner->analyst->finder, board,
                                             review->items[i].move, &review->items[i].names)) ||
            (inquiry->glances && !glance_at(inquiry, examiner, board, i)))
            return false;
    }
    return true;
}

static void estimate_leads(Inquiry *inquiry)
{
    Review *review = inquiry->review;
    for (size_t i = 0; i < review->count; i++) {
        float sum = 0, weights = 0;
        for (size_t n = i > SMOOTHING ? i - SMOOTHING : 0; n <= MIN(i + SMOOTHING, review->count);
             n++) {
            float weight = (float)(SMOOTHING + 1 - (MAX(n, i) - MIN(n, i)));
            sum += weight * inquiry->glances[n].outcome.lead;
            weights += weight;
        }
        review->items[i].lead = sum / weights;
    }
}

bool review_game(Reviewer *reviewer, const ReviewRequest *request, Review *review, Error *error)
{
    *review = (Review){0};
    const ReviewOptions *options = &reviewer->options;
    Inquiry inquiry = {reviewer, request, review, NULL};
    for (int i = 0; i < options->threads; i++)
        reviewer->examiners[i].estimator.terms = request->terms;
    bool ok = list_moves(request, review, error);
    if (ok && !options->names_only && !options->arbiter)
        ok = (inquiry.glances = calloc(review->count + 1, sizeof(Glance))) || FAIL_MEMORY(error);
    ok = ok && inquiry_run(&inquiry, "Reviewing moves", review->count / MOVES_A_JOB + 1,
                           look_at_moves, NULL, error);
    if (ok && inquiry.glances) {
        estimate_leads(&inquiry);
        ok = weigh_suspects(&inquiry, error);
    } else if (ok && !options->names_only) {
        ok = arbitrate(&inquiry, error);
    }
    for (int i = 0; i < options->threads; i++)
        replay_end(&reviewer->examiners[i].replay);
    free(inquiry.glances);
    return ok;
}

void review_free(Review *review)
{
    for (size_t i = 0; i < review->count; i++) {
        VECTOR_FREE(&review->items[i].names);
        free(review->items[i].mistake);
    }
    VECTOR_FREE(review);
}

const Match *missed_tesuji(const ReviewedMove *move)
{
    const Mistake *mistake = move->mistake;
    return mistake && mistake->match.pattern && is_tesuji(&mistake->match) ? &mistake->match : NULL;
}
