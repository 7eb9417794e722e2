/* A library whose automata find only some of its patterns, for running those over many games. */
#ifndef COMPILER_NARROWING_H
#define COMPILER_NARROWING_H

#include "runtime/match/finder.h"

/* A finder with these options, whose `segments` must be set, finds the same in the new library as
 * in the first database that has such patterns. The guides are copied; `standard` is as in
 * library_open. */
Library *library_narrowed(Library *library, const FinderOptions *options, const char *standard,
                          Error *error);

#endif
