/* Checks that a pattern's examples are positions, and stores them. */
#ifndef COMPILER_EXAMPLES_H
#define COMPILER_EXAMPLES_H

#include "compiler/emit/table_writer.h"
#include "dsl/syntax.h"

List examples_compile(const PatternSyntax *pattern, TableWriter *writer, Diagnostics *diagnostics);

#endif
