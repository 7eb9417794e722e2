/* Why one move is worse than another. The two outcomes say where to look, and a reason is given
 * only where reading agrees with them. */
#ifndef RUNTIME_REVIEW_FAULTS_H
#define RUNTIME_REVIEW_FAULTS_H

#include "runtime/review/examiner.h"

typedef struct {
    Examiner *examiner;
    Board *board;         /* before the move; played on, and left as it was */
    const Matches *names; /* of the move played */
    const Outcome *played, *better;
    Mistake *mistake; /* comes with its two moves */
} Comparison;

/* Fills in the mistake but for its cost. False when memory runs out. */
bool find_fault(const Comparison *comparison);

/* The stones that the move would lead out of atari into a ladder that works; or none. */
PointSet runners_in_ladder(Board *board, Move move);

/* If the book calls the move a mistake, the move that it gives instead; otherwise NULL. Both hold
 * until the examiner's next lookup. */
const JosekiMove *joseki_correction(Examiner *examiner, Board *board, Move move,
                                    const JosekiMove **mistaken);

#endif
