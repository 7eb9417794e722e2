/* The main line and the proof tree of a reading, taken from the search's tree. */
#ifndef RUNTIME_READER_LINES_H
#define RUNTIME_READER_LINES_H

#include "runtime/reader/reading.h"

/* Fills the answer's line, from its move: the toughest resistance, until the result is plain. A
 * ladder is run to its end, or to its breaker. */
void main_line(const Reading *reading, Answer *answer);

/* Fills the tree afresh, with one move for the winner and those that were read for the loser. A
 * position that is reached twice is followed once. */
void proof_tree(const Reading *reading, Point first, size_t most, ProofTree *tree);

#endif
