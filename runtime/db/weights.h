/* A SEGMENT_WEIGHTS: lists of learned numbers, by key. It is read in place. */
#ifndef RUNTIME_DB_WEIGHTS_H
#define RUNTIME_DB_WEIGHTS_H

#include "runtime/db/library.h"

/* The weights of features and of the move networks; and those of written patterns and joseki, by
 * name. */
#define MODEL_SEGMENT "model"
#define WEIGHTS_SEGMENT "weights"
/* The two networks. */
#define READING_SEGMENT "reading"
#define OWNERSHIP_SEGMENT "ownership"
/* The weights of a network that ordered captures. They still compile, and nothing reads them. */
#define PRUNING_SEGMENT "pruning"

/* The segment is this header, the entries in the order of their keys, the numbers and the keys. */
typedef struct {
    uint32_t entry_count, number_count;
} WeightsHeader;

typedef struct {
    uint32_t key, first, count;
} WeightsEntry;

typedef struct {
    const WeightsEntry *entries;
    const float *numbers;
    const char *keys;
    size_t count;
} WeightTable;

/* One for each database that has the segment. */
typedef struct {
    WeightTable items[MOST_DATABASES];
    size_t count;
} WeightTables;

bool library_weights(Library *library, const char *name, LibraryScope scope, WeightTables *tables,
                     Error *error);

typedef struct {
    const float *items; /* NULL if there is no such key */
    size_t count;
} Numbers;

/* From the first table that has the key. */
Numbers weights_find(const WeightTables *tables, const char *key);

/* Numbers that are further from 0 than this do not compile. */
enum { LARGEST_WEIGHT = 1000 };

/* The higher of its value and its urgency; below 0 for `avoid`. */
static inline int pattern_signed_value(const Pattern *pattern)
{
    return (pattern->kind == KIND_AVOID ? -1 : 1) * MAX(pattern->value, pattern->urgency);
}

/* What such a value adds to the logarithm of a move's odds. */
float value_weight(int value);
/* What a pattern adds by its own text: its `weight`, or else its value's. */
float pattern_own_weight(const Pattern *pattern);

#endif
