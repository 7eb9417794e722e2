/* Finds how little of a position an example needs to show. */
#ifndef COMPILER_EDIT_CROPPING_H
#define COMPILER_EDIT_CROPPING_H

#include "compiler/edit/cutting.h"
#include "runtime/study/diagnosis.h"

/* `diagnosis` is what the pattern does on the board. Gives the cutting whose example is a small
 * rectangle around it in which every part of the condition, and every claim, comes out the same. */
Cutting crop_example(const Board *board, const Diagnosis *diagnosis, bool is_counterexample,
                     const Predicates *predicates);

#endif
