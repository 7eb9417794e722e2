/* The words of conditions that ask for reading (docs/reference/conditions.md). */
#ifndef RUNTIME_READER_PREDICATES_H
#define RUNTIME_READER_PREDICATES_H

#include "runtime/match/condition.h"
#include "runtime/reader/reader.h"

/* Hands in the words that the reader answers. It must outlive their use. */
void reader_add_predicates(Reader *reader, Predicates *predicates);

#endif
