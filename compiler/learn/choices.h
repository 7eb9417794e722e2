/* A plain Bradley-Terry fit, for the small models. A move's weight is a fixed part and the sum of
 * some numbered weights, and those are fitted in one pass over the games. */
#ifndef COMPILER_LEARN_CHOICES_H
#define COMPILER_LEARN_CHOICES_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/strength.h"

/* The positions of a game. When memory runs out, that is remembered. */
typedef struct MoveChoices MoveChoices;

/* Call these in turn: some terms and their move, again for every legal move, then the end. */
void choices_add_term(MoveChoices *choices, uint32_t weight_number);
void choices_add_move(MoveChoices *choices, float fixed_weight, bool was_played);
void choices_end_position(MoveChoices *choices);

typedef struct {
    /* Adds a position, or passes it over. It is called on any thread. False if memory ran out. */
    bool (*describe)(void *context, int thread, Board *board, Move played, MoveChoices *choices);
    void *context;
    Strength *strengths;
    int threads;
    const Progress *progress;
    const char *stage;
    float rate; /* of learning, at the start */
} ChoiceFit;

/* False when memory runs out. The result does not depend on the number of threads. */
bool choices_fit(const ChoiceFit *fit, GameSpan games);

#endif
