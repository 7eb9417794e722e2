/* Readers and positions for the tests and benchmarks of tactics. */
#ifndef TESTS_SUPPORT_READING_H
#define TESTS_SUPPORT_READING_H

#include "runtime/reader/reader.h"
#include "runtime/record/record.h"

/* The standard database of the build, or NULL. */
Library *open_standard_library(void);

/* A reader that knows the standard database, which stays open. NULL on failure. */
Reader *standard_reader(void);
/* The standard database's odds for playouts; NULL if it cannot be opened. */
const float *standard_odds(void);

/* Whether a comment below this first move of Black calls it correct. */
bool solves_problem(const RecordNode *root, Point move);

/* A ladder on `a` that crosses a 19x19 board. A white stone at `b` breaks it, and one at `c` is
 * nowhere near. */
extern const char LONG_LADDER[];

/* The definition of a ladder, with no short cuts: the chaser tries every atari, and the runner
 * every move on the board. For blocks of two stones or more. */
bool plain_ladder_captures(Board *board, Point prey);

#endif
