/* Life and death by the proof search and the sampler together (docs/internals/reader.md). */
#ifndef RUNTIME_READER_SAMPLER_SAMPLING_H
#define RUNTIME_READER_SAMPLER_SAMPLING_H

#include "runtime/reader/goal.h"

/* Answers for the starter. False if the goal cannot be sampled: it has a link, or it is too large.
 */
bool sample_goal(Reader *reader, Board *board, const Goal *goal, Color starter, Budget budget,
                 Answer *answer);

#endif
