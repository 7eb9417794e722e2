/* Compiles a `joseki` statement: its main line, and each variation in turn. */
#ifndef COMPILER_JOSEKI_VARIATIONS_H
#define COMPILER_JOSEKI_VARIATIONS_H

#include "compiler/joseki/builder.h"
#include "dsl/joseki_syntax.h"

/* Adds a joseki and all its variations to the builder. */
void joseki_compile_line(Build *build, SegmentBuild *segment, JosekiBuilder *builder,
                         const LineSyntax *joseki);

#endif
