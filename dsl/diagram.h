/* Makes a diagram of its rows: a rectangle of cells, with its edges and labels. */
#ifndef DSL_DIAGRAM_H
#define DSL_DIAGRAM_H

#include "dsl/rows.h"

/* Reports what is wrong with it. NULL only when memory runs out. */
DiagramSyntax *diagram_from_rows(RowCollector *rows, Span span, Arena *arena);

#endif
