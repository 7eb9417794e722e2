/* Patterns that the program works out for itself (docs/internals/deriving.md). */
#ifndef COMPILER_DERIVE_DERIVE_H
#define COMPILER_DERIVE_DERIVE_H

#include "compiler/derive/rule.h"
#include "runtime/base/parallel.h"

enum { MOST_OUTSIDE_LIBERTIES = 4 };

typedef struct {
    const BoardSize *sizes; /* of the rectangles: along the side, and away from it */
    size_t size_count;
    unsigned settings; /* a bit for each Setting */
    unsigned claims;   /* a bit for each Claim; no-eye and one-eye are only for spaces */
    int liberties;     /* the most outside liberties that a rule may ask for */
    SpaceLimits
        spaces;    /* with some points: the eye spaces in the rectangles, not these themselves */
    size_t memory; /* in bytes */
    const Progress *progress;
} DeriveOptions;

typedef struct {
    size_t regions, fillings;
    size_t found; /* rules, before the subsumed ones were dropped */
    size_t facts[CLAIM_COUNT], moves[CLAIM_COUNT];
} DeriveReport;

/* Adds the patterns to `text`, with their `segment` statement if they need one. Fails at once if a
 * region is too large, or too large for the memory; and when `progress` says to stop. */
bool derive(const DeriveOptions *options, Buffer *text, DeriveReport *report, Error *error);

#endif
