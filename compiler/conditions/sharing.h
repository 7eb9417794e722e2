/* Common subexpressions: numbers the parts of conditions that ask the same of one point, so that
 * the finder asks each once for all the patterns that have it (runtime/db/bytecode.h). */
#ifndef COMPILER_CONDITIONS_SHARING_H
#define COMPILER_CONDITIONS_SHARING_H

#include "runtime/base/map.h"
#include "runtime/db/bytecode.h"

/* `numbers` holds those given so far in the table. A part gets none if memory runs out. */
void number_shared_parts(Map *numbers, Instruction *condition);

#endif
