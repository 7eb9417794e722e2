/* A problem book: one record whose variations each set up a problem, perhaps within chapters. */
#ifndef RUNTIME_RECORD_PROBLEM_BOOK_H
#define RUNTIME_RECORD_PROBLEM_BOOK_H

#include "runtime/record/record.h"

/* How many problems it has, or 0 if the record is not such a book. */
size_t book_problem_count(const Record *record);

/* Makes a problem, numbered from 0, the main line. With `alone` it drops the others. */
void book_turn_to(Record *record, size_t number, bool alone);

#endif
