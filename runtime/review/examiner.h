/* What the stages of a review share: the game in hand, and each thread's tools. */
#ifndef RUNTIME_REVIEW_EXAMINER_H
#define RUNTIME_REVIEW_EXAMINER_H

#include "runtime/engine/analyst.h"
#include "runtime/joseki/lookup.h"
#include "runtime/record/replay.h"
#include "runtime/review/review.h"

/* One thread's. */
typedef struct {
    Analyst *analyst;
    Finder *tesuji;
    Estimator estimator;
    const JosekiBook *book;
    JosekiLookup lookup;
    Matches matches; /* scratch */
    Replay replay;   /* has no record between games */
} Examiner;

struct Reviewer {
    ReviewOptions options;
    RankModel *model;
    PlayoutPolicy *shapes;
    JosekiBook book;
    Examiner *examiners; /* one for each thread */
};

/* A move that may have been better than the one played. */
typedef struct {
    Point point; /* or NO_POINT */
    float prior; /* the chance that a professional would play it */
} Rival;

enum { RIVAL_OF_SEARCH, RIVAL_OF_MODEL, RIVAL_OF_LIBRARY, RIVAL_OF_BOOK, RIVAL_KINDS };

/* What a first look finds in a position. */
typedef struct {
    PointSet urgent[WHITE + 1]; /* where each side can decide a fight */
    Outcome outcome;
    float played_prior;
    Point tesuji;        /* the likeliest that was not played, or NO_POINT */
    bool runs_in_ladder; /* the move played does */
    Rival rivals[RIVAL_KINDS];
} Glance;

/* One game under review. */
typedef struct {
    Reviewer *reviewer;
    const ReviewRequest *request;
    Review *review;
    Glance *glances; /* one for the position before each move, and one for the last */
} Inquiry;

/* The position before a move, with its player to move, until the examiner is next asked. It may be
 * played on, and must be put back. NULL when memory runs out. */
Board *examiner_board(Examiner *examiner, const Record *record, size_t index);

/* False when memory runs out. */
typedef bool InquiryJob(Inquiry *inquiry, Examiner *examiner, size_t index, void *context);

/* Runs jobs 0 to `count` - 1 on the reviewer's threads, and reports the progress. */
bool inquiry_run(Inquiry *inquiry, const char *stage, size_t count, InquiryJob *job, void *context,
                 Error *error);

/* Gives the move a copy of the mistake. False when memory runs out. */
bool reviewed_move_blame(ReviewedMove *move, const Mistake *mistake);

/* 1 for the eight points around; a pass is far from everything. */
static inline int lines_apart(Point one, Point other)
{
    if (one <= PASS || other <= PASS)
        return MAX_BOARD_SIZE;
    return MAX(abs(point_x(one) - point_x(other)), abs(point_y(one) - point_y(other)));
}

/* Whether a mistake is sought in this move. */
static inline bool inquiry_covers(const Inquiry *inquiry, size_t index)
{
    const ReviewedMove *move = &inquiry->review->items[index];
    return move->is_legal && !move->gives_handicap &&
           (!inquiry->request->player || inquiry->request->player == move->move.color);
}

#endif
