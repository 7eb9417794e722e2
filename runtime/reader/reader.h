/* Tactical reading (docs/internals/reader.md). A Reader belongs to one thread. Its calls play on
 * the board that they are given and leave it as it was, and the same question always gets the same
 * answer. */
#ifndef RUNTIME_READER_READER_H
#define RUNTIME_READER_READER_H

#include "runtime/tactics/goal.h"

/* `megabytes` caps the tables, which grow only with use; 0 is the default. NULL without memory. */
Reader *reader_new(size_t megabytes);
void reader_free(Reader *reader);
/* Takes the guiding patterns from a library, which must outlive their use. Until then the reader
 * knows no shapes, and is the weaker for it. On failure it keeps the guides that it had. */
bool reader_load_guides(Reader *reader, Library *library, Error *error);
/* From now on the library's network orders and prunes the hunter's moves in captures. An answer for
 * which it dropped a move is never called proved. It is an error if there is no such network. */
bool reader_load_pruning(Reader *reader, Library *library, Error *error);

/* The settings for the questions that follow. Change them freely between questions. */
Steering *reader_steering(Reader *reader);

/* Can the side that wants the goal reach it, if `starter` moves first? A clean result is preferred
 * to a ko. A goal that makes no sense is unknown. */
Answer reader_read(Reader *reader, Board *board, const Goal *goal, Color starter);

#endif
