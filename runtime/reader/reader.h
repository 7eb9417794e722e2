/* Tactical reading (docs/internals/reader.md). A Reader belongs to one thread. Its calls play on
 * the board that they are given and leave it as it was, and the same question always gets the same
 * answer. */
#ifndef RUNTIME_READER_READER_H
#define RUNTIME_READER_READER_H

#include "runtime/reader/goal.h"

/* `megabytes` caps the tables, which grow only with use; 0 is the default. NULL without memory. */
Reader *reader_new(size_t megabytes);
void reader_free(Reader *reader);
/* Takes the network and the guiding patterns from a library, which must outlive their use. Until
 * then the reader has only the rules of Go, and reads out only the smallest fights. On failure it
 * keeps what it had. */
bool reader_load_guides(Reader *reader, Library *library, Error *error);
/* From now on it settles for the certainty of a brief reading: it drops more moves, and seeks no
 * proof. */
void reader_be_hasty(Reader *reader);

/* The settings for the questions that follow. Change them freely between questions. */
Steering *reader_steering(Reader *reader);

/* The budget of a question about this goal, if the steering gives none. */
uint64_t reader_usual_nodes(const Reader *reader, const Goal *goal);

/* Can the side that wants the goal reach it, if `starter` moves first? A clean result is preferred
 * to a ko. A goal that makes no sense is unknown. */
Answer reader_read(Reader *reader, Board *board, const Goal *goal, Color starter);

#endif
