/* The first look at each position: its fights, its lead, and the moves that seem best. */
#ifndef RUNTIME_REVIEW_GLANCE_H
#define RUNTIME_REVIEW_GLANCE_H

#include "runtime/review/examiner.h"

/* Reading every fight of the board costs more than all the rest, so it is done in one position of
 * so many, and the others take its findings over. */
enum { GLANCES_A_JUDGEMENT = 6 };

/* Fills in the Glance of the position before a move, or after the last. Those back to the last
 * multiple of GLANCES_A_JUDGEMENT must be done. False when memory runs out. */
bool glance_at(Inquiry *inquiry, Examiner *examiner, Board *board, size_t index);

#endif
