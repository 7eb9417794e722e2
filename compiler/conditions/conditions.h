/* Checks the types of conditions and turns them into bytecode. Named conditions are expanded. */
#ifndef COMPILER_CONDITIONS_CONDITIONS_H
#define COMPILER_CONDITIONS_CONDITIONS_H

#include "compiler/build.h"
#include "compiler/labels.h"

/* The words' costs may add up to about a second of reading. */
enum { MOST_CONDITION_COST = 1000000, MOST_INSTRUCTIONS = 1 << 24 };

/* Gathers every file's named conditions and checks each by itself. */
void conditions_declare(Build *build);

typedef struct {
    uint32_t code; /* its index in the writer; 0 if there is no condition, or after an error */
    Layer layer;
} CompiledCondition;

/* Compiles what must all hold into the segment's writer. */
CompiledCondition conditions_compile(Build *build, SegmentBuild *segment, Labels *labels,
                                     Exprs conditions);

#endif
