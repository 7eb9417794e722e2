/* Matrix products for training the graph network. Each factor is scaled to 12-bit integers, which
 * multiply twice as fast as floats. Every row of a result, and of a right factor, has CHANNELS
 * numbers. */
#ifndef COMPILER_LEARN_FIGHTS_MATRIX_H
#define COMPILER_LEARN_FIGHTS_MATRIX_H

#include "runtime/network/graph_network.h"
#include "runtime/network/lanes.h"

/* Each word holds a number of the upper half of the matrix and one of the lower. */
typedef struct {
    _Alignas(64) uint32_t pairs[LAYER_INPUTS / 2][CHANNELS];
    int depth; /* CHANNELS or LAYER_INPUTS */
    float unit;
} PackedMatrix;

/* Rows of floats that lie `stride` apart. There are at most MOST_NODES. */
typedef struct {
    float *first;
    int stride, count;
} Rows;

void matrix_pack(PackedMatrix *packed, const float *matrix, int depth);
/* `matrix` is a square of CHANNELS rows. */
void matrix_pack_transposed(PackedMatrix *packed, const float *matrix);

/* sums += left x right. With several right factors, their products lie side by side. */
void matrix_add_product(Rows sums, Rows left, const PackedMatrix *right, int right_count);
/* sums += the transpose of left x right. Each row of `left` has `sums.count` numbers. */
void matrix_add_outer_product(Rows sums, Rows left, Rows right);

#endif
