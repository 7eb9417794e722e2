/* The parameters of the engine's search, in one place. tuning.def says what each means. */
#ifndef RUNTIME_ENGINE_TUNING_H
#define RUNTIME_ENGINE_TUNING_H

#include "runtime/base/common.h"
#include "runtime/base/error.h"

typedef struct {
#define TUNABLE(name, usual, least, most, off) float name;
#include "runtime/engine/tuning.def"
#undef TUNABLE
} Tuning;

extern const Tuning USUAL_TUNING;

typedef struct {
    const char *name;
    size_t offset;
    float least, most, off;
} Tunable;

enum { TUNABLE_COUNT = sizeof(Tuning) / sizeof(float) };

extern const Tunable TUNABLES[TUNABLE_COUNT];

static inline float *tuning_field(Tuning *tuning, const Tunable *tunable)
{
    return (float *)((char *)tuning + tunable->offset);
}

/* Obeys "NAME=NUMBER". */
bool tuning_set(Tuning *tuning, const char *assignment, Error *error);

#endif
