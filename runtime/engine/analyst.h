/* Everything that one thread needs to ask a library about a position: a finder, with the reader
 * and the judge behind the words of its conditions. The library must outlive it. */
#ifndef RUNTIME_ENGINE_ANALYST_H
#define RUNTIME_ENGINE_ANALYST_H

#include "runtime/judge/judge.h"
#include "runtime/match/answers.h"
#include "runtime/match/finder.h"
#include "runtime/reader/reader.h"

typedef struct {
    Library *library;
    Reader *reader;
    Judge *judge;
    Answerer answerer;
    Predicates predicates;
    Finder *finder;
} Analyst;

/* `options` may be NULL. `megabytes` caps the reader's tables, and 0 is the default. */
Analyst *analyst_new(Library *library, const FinderOptions *options, size_t megabytes,
                     Error *error);
void analyst_free(Analyst *analyst);

#endif
