/* A prefilter for matching at every point: by the eight points around it, can a point be the `*` of
 * one of some diagrams? */
#ifndef RUNTIME_RANK_SIEVE_H
#define RUNTIME_RANK_SIEVE_H

#include "runtime/db/playout_table.h"

/* A zeroed one has no diagrams. It belongs to one thread. */
typedef struct {
    VECTOR(uint32_t) masks; /* for each orientation, four bits a cell: what it accepts there */
    uint8_t *answers;       /* by the cells: 0 until asked, and then one more than the answer */
} Sieve;

/* All must be added before the first question. False when memory runs out. */
bool sieve_add(Sieve *sieve, const PatternTable *table, const Diagram *diagram);
void sieve_free(Sieve *sieve);

bool sieve_passes(Sieve *sieve, const Board *board, Color color, Point point);

#endif
