/* The report of `katachi try`. */
#ifndef CLI_VIEWS_EFFECT_H
#define CLI_VIEWS_EFFECT_H

#include "runtime/study/effect.h"

/* `gains` has the referee's points for each position, or NAN; it is NULL with no referee. */
void print_effect(const Effect *effect, const double *gains);
void print_effect_json(const Effect *effect, const double *gains);

#endif
