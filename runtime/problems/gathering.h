/* Problem sets: from the places in games where patterns work, and from a player's mistakes. */
#ifndef RUNTIME_PROBLEMS_GATHERING_H
#define RUNTIME_PROBLEMS_GATHERING_H

#include "runtime/games/filter.h"
#include "runtime/match/finder.h"
#include "runtime/problems/exercise.h"
#include "runtime/record/collection.h"
#include "runtime/review/lessons.h"

typedef struct {
    Library *library;
    Library *model; /* has the move model that finds the natural moves; NULL for `library` */
    FinderOptions options;
    GameFilter filter;
    size_t wanted;
    /* Set its threads, warnings and progress. It counts the games that were looked at. */
    CollectionWalk walk;

    /* Filled in by gather_exercises. */
    Exercises exercises; /* the easiest first */
    size_t games;        /* that passed the filter */
} Gathering;

/* Takes the first that serve, in the order of the games, so the result is the same on any number of
 * threads. Call exercises_free whatever this gives. */
bool gather_exercises(Gathering *gathering, const char *const *paths, size_t path_count,
                      Error *error);

/* One for each mistake whose fight can be read out, the easiest first. */
bool exercises_from_lessons(Exercises *exercises, const Lessons *lessons, Library *library,
                            Library *model, const Progress *progress, Error *error);

#endif
