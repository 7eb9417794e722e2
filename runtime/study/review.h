/* A game's moves by name, and the tesuji that its players missed. */
#ifndef RUNTIME_STUDY_REVIEW_H
#define RUNTIME_STUDY_REVIEW_H

#include "runtime/base/parallel.h"
#include "runtime/match/finder.h"
#include "runtime/record/record.h"

typedef struct {
    int number; /* from 1 */
    Move move;
    RecordNode *node;
    Matches names; /* the most specific first */
    /* The best tesuji that arose on this turn and was never played, if it is worth more than
     * anything that the move is known to do. Otherwise its pattern is NULL. */
    Match missed;
} ReviewedMove;

typedef VECTOR(ReviewedMove) Review;

/* Reviews the main line. Call review_free whatever this gives. */
bool review_game(Review *review, Finder *finder, Record *record, const Warnings *warnings,
                 const Progress *progress, Error *error);
void review_free(Review *review);

/* Writes the names into the record's comments, and each missed tesuji as a variation. */
void review_annotate(const Review *review, Record *record);

#endif
