/* The line of play that a whole-board search is in, and the positions that it may not repeat. */
#ifndef RUNTIME_EXACT_LINE_H
#define RUNTIME_EXACT_LINE_H

#include "runtime/exact/small_board.h"

typedef struct {
    SmallStones stones;
    uint64_t hashes[ORIENTATIONS]; /* of the stones, under each symmetry */
    int side;                      /* to move */
    int ko;                        /* or NO_BIT */
    bool passed;                   /* the last move was a pass */
} SmallPosition;

/* A position that has stood on the board. */
typedef struct {
    uint64_t hash;
    uint64_t shape; /* the same for all its mirror images */
    SmallStones stones;
    int counts[2];
    int safe_counts[2]; /* of the stones that are invincible */
} PastPosition;

typedef struct {
    SmallGrid grid;
    uint64_t codes[2][MOST_SMALL_POINTS][ORIENTATIONS];
    VECTOR(PastPosition) past; /* the present position is the last; a pass adds none */
} SmallLine;

enum { NEVER_SEEN = INT16_MAX };

/* Starts a zeroed line with the board's history, and room for MOST_PLIES more. False when memory
 * runs out. Free `past` either way. */
bool small_line_begin(SmallLine *line, const Board *board, Color starter, SmallPosition *start);

/* The position after a move, whatever superko says. False for a suicide or the retaking of a ko. */
bool small_line_step(const SmallLine *line, const SmallPosition *from, int move, SmallPosition *to);
/* Where in `past` these stones stood, or NEVER_SEEN. */
int small_line_find(const SmallLine *line, const SmallPosition *position);
void small_line_push(SmallLine *line, const SmallPosition *position);

/* The same for all mirror images. `turn` is the symmetry that leads to the one that is stored. */
uint64_t small_line_key(const SmallLine *line, const SmallPosition *position, int *turn);

#endif
