/* The words of conditions that ask about plain ladders, which need no reader. */
#ifndef RUNTIME_TACTICS_LADDER_WORDS_H
#define RUNTIME_TACTICS_LADDER_WORDS_H

#include "runtime/match/condition.h"

void predicates_add_ladders(Predicates *predicates);

/* Adds moves by which the sides take turns. */
void traced_line_add_turns(TracedLine *traced, Color starter, const Point *line, int length);

#endif
