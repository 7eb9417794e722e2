/* Solving a position as a player has it (docs/guide/solving.md): what is at stake, the move, the
 * main line, and what becomes of the other natural moves. The reader's steering is obeyed. */
#ifndef RUNTIME_SOLVE_SOLVE_H
#define RUNTIME_SOLVE_SOLVE_H

#include "runtime/base/buffer.h"
#include "runtime/reader/reader.h"
#include "runtime/record/record.h"
#include "runtime/solve/stakes.h"
#include "runtime/solve/technique.h"

enum { MOST_ALTERNATIVES = 6 };

typedef struct {
    Color starter;
    Color side;      /* that wants the goal; EMPTY if nothing was found to be at stake */
    GoalKind kind;   /* for a compound goal, that of its parts if they agree */
    Goal found;      /* what was found to be at stake, if no goal was given */
    PointSet stones; /* that the goal is about */
    /* These results are for the starter, whichever side wants the goal. */
    Answer answer;
    StakesDoubt doubt; /* what makes the answer a guess, though it was read out */
    Point rival;
    Technique technique;
    int alternative_count;
    Answer alternatives[MOST_ALTERNATIVES]; /* other first moves, the most natural first */
    ProofTree tree;
    uint64_t nodes;
} Solution;

/* With no `goal`, works out what is at stake. Fails if the goal makes no sense on this board.
 * Call solution_free after success. */
bool solve(Reader *reader, Board *board, const Goal *goal, Color starter, Solution *solution,
           Error *error);
void solution_free(Solution *solution);

/* "works", "ko", "fails" or "unknown". */
const char *result_word(Result result);

/* One sentence: "Black kills the marked stones with B2." */
void solution_describe(const Solution *solution, BoardSize size, Buffer *text);
/* Why, in one sentence; nothing if no reason was found. */
void technique_describe(const Solution *solution, BoardSize size, Buffer *text);
/* How far that can be trusted, in one sentence. */
void certainty_describe(const Solution *solution, BoardSize size, Buffer *text);
/* "C1 fails: White answers at B2." */
void alternative_describe(const Solution *solution, const Answer *alternative, BoardSize size,
                          Buffer *text);

/* The position with the tree and the alternatives as commented variations. NULL without memory. */
Record *solution_record(const Solution *solution, const Board *board);

#endif
