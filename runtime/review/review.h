/* A game's moves by name, and its mistakes (docs/internals/review.md). */
#ifndef RUNTIME_REVIEW_REVIEW_H
#define RUNTIME_REVIEW_REVIEW_H

#include "runtime/base/parallel.h"
#include "runtime/record/record.h"
#include "runtime/review/outcome.h"

typedef struct {
    int number; /* from 1 */
    Move move;
    bool is_legal;
    bool gives_handicap; /* a pass by a player who has no stone yet */
    RecordNode *node;
    Matches names;    /* the most specific first */
    float lead;       /* Black's, before the move; NAN if it was not estimated */
    Mistake *mistake; /* or NULL */
} ReviewedMove;

typedef VECTOR(ReviewedMove) Review;

/* The libraries and the arbiter must outlive the reviewer, and its reviews. */
typedef struct {
    Library *library;       /* names the moves */
    Library *model;         /* has the move model that weighs them; NULL for `library` */
    const Arbiter *arbiter; /* or NULL */
    int threads;            /* 0 is 1. The result is the same on any number. */
    bool names_only;
} ReviewOptions;

typedef struct Reviewer Reviewer;

Reviewer *reviewer_new(const ReviewOptions *options, Error *error);
void reviewer_free(Reviewer *reviewer);

typedef struct {
    const Record *record;
    Terms terms;
    Color player; /* whose mistakes are sought, or EMPTY for both */
    const Warnings *warnings;
    const Progress *progress;
} ReviewRequest;

/* Reviews the main line. Call review_free whatever this gives. */
bool review_game(Reviewer *reviewer, const ReviewRequest *request, Review *review, Error *error);
void review_free(Review *review);

/* The tesuji that the better move would have been, or NULL. */
const Match *missed_tesuji(const ReviewedMove *move);

/* Writes the names into the comments of the record that was reviewed, marks the mistakes, and adds
 * their lines as variations. */
void review_annotate(const Review *review, Record *record);

#endif
