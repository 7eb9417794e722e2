/* The ways in which an eye space can be laid on itself. There are more than the board's eight: the
 * three arms of a T are all alike. */
#ifndef COMPILER_DERIVE_SYMMETRY_H
#define COMPILER_DERIVE_SYMMETRY_H

#include "runtime/db/eye_spaces.h"

typedef struct {
    uint8_t images[LARGEST_SPACE];
} SpaceSymmetry;

typedef VECTOR(SpaceSymmetry) Symmetries;

/* Replaces the list. False without memory. */
bool list_symmetries(const Space *space, Symmetries *symmetries);

#endif
