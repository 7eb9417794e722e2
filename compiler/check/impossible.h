/* Finds diagrams that no legal position fits, and conditions that their diagram makes false. */
#ifndef COMPILER_CHECK_IMPOSSIBLE_H
#define COMPILER_CHECK_IMPOSSIBLE_H

#include "runtime/db/patterns.h"

/* Why the diagram can never fire, or NULL if it may. It errs toward NULL. */
const char *why_impossible(const PatternTable *table, uint32_t diagram);

/* What a picture says of any point, also outside its cells, where its edges may say something. */
unsigned picture_accepts(const Picture *picture, int x, int y);

#endif
