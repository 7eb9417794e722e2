/* Setting a problem: cropping a position to its fight, and reading its right and wrong moves. */
#ifndef RUNTIME_PROBLEMS_SETTING_H
#define RUNTIME_PROBLEMS_SETTING_H

#include "runtime/problems/exercise.h"
#include "runtime/rank/ranker.h"

typedef struct {
    Reader *reader;
    Ranker *ranker;
    Board *board; /* the whole position; played on, and left as it was */
    Aim aim;
    Move answer;
    Point played; /* in the game, or NO_POINT */
    /* Take it even if it has several answers or no tempting wrong one, or needs the whole board. */
    bool is_lenient;
} ExerciseDraft;

/* Fills in all but the exercise's match, game and number. Its board is NULL if reading does not
 * confirm the answer, or if it makes a poor problem. False when memory runs out. */
bool exercise_set(const ExerciseDraft *draft, Exercise *exercise);

#endif
