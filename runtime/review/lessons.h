/* Mistakes with their positions, kept after their games are gone, and the faults that recur. */
#ifndef RUNTIME_REVIEW_LESSONS_H
#define RUNTIME_REVIEW_LESSONS_H

#include "runtime/record/game_info.h"
#include "runtime/review/review.h"

typedef struct {
    char *game;   /* the record's name */
    char *title;  /* from game_title */
    int number;   /* of the move */
    size_t order; /* in which it was added */
    Board *board; /* before the move */
    Mistake mistake;
} Lesson;

typedef VECTOR(Lesson) Lessons;

/* "Honinbo Shusaku – Inoue Gennan, 1846-07-21", or else the file's name. Free it. NULL when memory
 * runs out. */
char *game_title(const Record *record);

/* Adds the review's mistakes, and sorts all with the costliest first. */
bool lessons_add(Lessons *lessons, const Review *review, const Record *record, Error *error);
void lessons_free(Lessons *lessons);

/* One fault, over all the lessons. */
typedef struct {
    Fault fault;
    size_t count;
    float cost; /* in all */
} Habit;

/* The faults that occur, the commonest first and FAULT_UNKNOWN last. Gives their number. */
size_t rank_habits(const Lessons *lessons, Habit habits[FAULT_COUNT]);

#endif
