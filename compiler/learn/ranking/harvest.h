/* Pattern harvesting. Finds the shapes that are often played (runtime/db/shape_index.h shows their
 * sizes). A move's neighbourhood is written down from the inside out, in the orientation that sorts
 * first. Its shapes are then its prefixes, and sorting all the neighbourhoods brings equal shapes
 * together. */
#ifndef COMPILER_LEARN_RANKING_HARVEST_H
#define COMPILER_LEARN_RANKING_HARVEST_H

#include "compiler/learn/corpus.h"
#include "runtime/db/shape_index.h"

enum { CELLS_A_WORD = 32, NEIGHBOURHOOD_WORDS = 4 };

/* Two bits a cell, as a Color with BLACK for the mover's stones. */
typedef struct {
    uint64_t words[NEIGHBOURHOOD_WORDS];
} Neighbourhood;

static inline Color neighbourhood_cell(const Neighbourhood *neighbourhood, int cell)
{
    return (Color)(neighbourhood->words[cell / CELLS_A_WORD] >> (62 - 2 * (cell % CELLS_A_WORD)) &
                   3);
}

/* The cell must still be EMPTY. */
static inline void neighbourhood_set(Neighbourhood *neighbourhood, int cell, Color color)
{
    neighbourhood->words[cell / CELLS_A_WORD] |= (uint64_t)color
                                                 << (62 - 2 * (cell % CELLS_A_WORD));
}

/* With all but the first few cells EMPTY. */
Neighbourhood neighbourhood_prefix(const Neighbourhood *neighbourhood, int cells);
/* For qsort. */
int neighbourhood_compare(const void *left, const void *right);

/* The sorted neighbourhoods of some games' moves. */
typedef VECTOR(Neighbourhood) Harvest;

/* Both add to the harvest, in any order to the same effect. False when memory runs out. */
bool harvest_games(Harvest *harvest, GameSpan games, int threads, const Progress *progress);
bool harvest_merge(Harvest *harvest, const Neighbourhood *sorted, size_t count);

typedef struct {
    Neighbourhood cells;
    uint32_t played;
    uint32_t parent; /* the next smaller shape, which comes earlier */
    uint32_t size;   /* from 1 to SHAPE_SIZES */
    uint32_t children;
} MinedShape;

/* The first is no shape: it has size 0 and is the parent of the smallest. */
typedef VECTOR(MinedShape) MinedShapes;

/* The shapes played most often, `most` of them at most. */
bool harvest_choose(const Harvest *harvest, size_t most, MinedShapes *shapes);

#endif
