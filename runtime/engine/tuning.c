#include "runtime/engine/tuning.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const Tuning USUAL_TUNING = {
#define TUNABLE(name, usual, least, most, off) .name = (float)(usual),
#include "runtime/engine/tuning.def"
#undef TUNABLE
};

const Tunable TUNABLES[TUNABLE_COUNT] = {
#define TUNABLE(name, usual, least, most, off)                                                     \
    {#name, offsetof(Tuning, name), (float)(least), (float)(most), (float)(off)},
#include "runtime/engine/tuning.def"
#undef TUNABLE
};

bool tuning_set(Tuning *tuning, const char *assignment, Error *error)
{
    size_t length = strcspn(assignment, "=");
    for (const Tunable *tunable = TUNABLES; tunable < TUNABLES + TUNABLE_COUNT; tunable++) {
        if (strlen(tunable->name) != length || strncmp(tunable->name, assignment, length) != 0)
            continue;
        const char *number = assignment + length + (assignment[length] == '=');
        char *end = NULL;
        float value = strtof(number, &end);
        if (end == number || *end || !(value >= tunable->least && value <= tunable->most))
            return FAIL(error, "'%.60s': %s takes a number from %g to %g, as in %s=%g", assignment,
                        tunable->name, tunable->least, tunable->most, tunable->name,
                        *tuning_field(tuning, tunable));
        *tuning_field(tuning, tunable) = value;
        return true;
    }
    return FAIL(error, "'%.60s': the search has no such setting", assignment);
}
