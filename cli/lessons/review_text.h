/* Reviews for a terminal. */
#ifndef CLI_LESSONS_REVIEW_TEXT_H
#define CLI_LESSONS_REVIEW_TEXT_H

#include "runtime/review/lessons.h"

/* The `top` worst moves with their diagrams, then every move on a line. With NULL `lessons`, only
 * the names. */
void print_review(const Review *review, BoardSize size, const Lessons *lessons, size_t top);

/* The faults of many games, each with its `top` worst positions. */
void print_habits(const Lessons *lessons, size_t games, size_t top);

#endif
