/* Why an answer works, in a player's terms. A reason is given only where the main line shows it. */
#ifndef RUNTIME_SOLVE_TECHNIQUE_H
#define RUNTIME_SOLVE_TECHNIQUE_H

#include "runtime/reader/reading.h"

typedef enum {
    TECHNIQUE_NONE,
    TECHNIQUE_SNAPBACK, /* the stone at the first point is given up */
    TECHNIQUE_LADDER,
    TECHNIQUE_BROKEN_LADDER, /* the first point is the breaker, if a stone is */
    TECHNIQUE_NET,
    TECHNIQUE_NAKADE,    /* at the first point */
    TECHNIQUE_FALSE_EYE, /* likewise */
    TECHNIQUE_SHORTAGE,  /* the loser cannot play at the first point */
    TECHNIQUE_MIAI,      /* the two points */
    TECHNIQUE_SEKI,
    TECHNIQUE_TWO_EYES,
} TechniqueKind;

typedef struct {
    TechniqueKind kind;
    Point points[2];
} Technique;

/* For the answer that the reading has given, with its line. */
Technique find_technique(const Reading *reading, const Answer *answer);

#endif
