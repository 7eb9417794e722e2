/* A problem made from a position of a game (docs/guide/problems.md). */
#ifndef RUNTIME_PROBLEMS_EXERCISE_H
#define RUNTIME_PROBLEMS_EXERCISE_H

#include "runtime/problems/aim.h"
#include "runtime/review/mistake.h"

enum { MOST_ATTEMPTS = 8 };

/* A first move, with what follows. */
typedef struct {
    bool is_right;
    bool was_played; /* in the game */
    Variation line;
} Attempt;

typedef struct {
    Board *board;  /* cropped, with the solver to move */
    PointSet view; /* a rectangle */
    Aim aim;
    PointSet stones;                 /* that the aim is about */
    Attempt attempts[MOST_ATTEMPTS]; /* the answer first */
    int attempt_count;
    Match match; /* that names the answer; its pattern may be NULL */
    float difficulty;
    uint64_t shape; /* the same for a repeat, however it is turned or coloured */
    char *game;     /* the title of the game */
    int number;     /* of the move that was to be played */
} Exercise;

typedef VECTOR(Exercise) Exercises;

void exercise_free(Exercise *exercise);
void exercises_free(Exercises *exercises);

/* Whether one of them has this shape. */
bool exercises_hold(const Exercises *exercises, uint64_t shape);
/* Puts the easiest first. */
void exercises_sort(Exercises *exercises);

/* That of the stones near a move. */
uint64_t shape_around(const Board *board, Move move);

/* "Black to play and capture the marked stones." */
void exercise_describe(const Exercise *exercise, Buffer *text);

/* Adds it as one game of an SGF collection, with its right and wrong lines. */
void exercise_write(const Exercise *exercise, size_t number, Buffer *sgf);

#endif
