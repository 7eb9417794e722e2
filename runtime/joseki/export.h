/* A part of the book as a game record. */
#ifndef RUNTIME_JOSEKI_EXPORT_H
#define RUNTIME_JOSEKI_EXPORT_H

#include "runtime/joseki/lookup.h"
#include "runtime/record/record.h"

/* The match's stones, and all that follows from them in any database, up to `depth` moves.
 * Comments, labels, kinds and results are written as `compile` reads them. A position that several
 * lines reach is written out once. NULL when memory runs out. */
Record *joseki_export(const JosekiLookup *lookup, const JosekiMatch *match, const Board *board,
                      int depth);

#endif
