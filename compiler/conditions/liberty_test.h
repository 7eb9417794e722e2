/* Lifts the strictest test of one block's liberties out of a condition (see LibertyTest). */
#ifndef COMPILER_CONDITIONS_LIBERTY_TEST_H
#define COMPILER_CONDITIONS_LIBERTY_TEST_H

#include "runtime/db/patterns.h"

/* It refuses nothing if the condition requires no such test. */
LibertyTest liberty_test_of(const Instruction *condition, const Picture *picture);

#endif
