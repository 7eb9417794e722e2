/* What the learned model sees in a move besides patterns. Features come in families, and a move has
 * at most one of each: a cell of the family's table, such as "a capture of 2 stones, at once". */
#ifndef RUNTIME_RANK_FEATURES_H
#define RUNTIME_RANK_FEATURES_H

#include "runtime/board/board.h"

typedef enum {
    FAMILY_PLACE,
    FAMILY_LINE,
    FAMILY_LAST_MOVE,
    FAMILY_SECOND_LAST,
    FAMILY_THIRD_LAST,
    FAMILY_FOURTH_LAST,
    FAMILY_OPPONENTS_SHAPE,
    FAMILY_LIBERTIES, /* the tactical families start here */
    FAMILY_CAPTURE,
    FAMILY_ESCAPE,
    FAMILY_SELF_ATARI,
    FAMILY_ATARI,
    FAMILY_LADDER,
    FAMILY_COUNT,
} FeatureFamily;

/* The lengths of the tables' sides. */
enum {
    LINES = 10,
    SMALL_BOARD = 12, /* narrower boards have places of their own */
    LOW_LINES = 5,
    PHASES = 10,
    DISTANCES = 24,
    ROUGH_DISTANCES = 8,
    LAST_MOVE_KINDS = 6,
    SHAPE_GRADES = 20,
    LIBERTY_GRADES = 5, /* no such block, 1, 2, 3, more */
    LIBERTIES_AFTER = 3,
    BLOCK_SIZES = 4,
    CAPTURE_KINDS = 4,
    ESCAPE_KINDS = 2 * LIBERTIES_AFTER,
    ATARI_KINDS = 8,
    LADDER_KINDS = 7,
};

/* A cell of FAMILY_LADDER is a sum of these: the move starts a ladder that works, is caught in one,
 * or adds to a block that would be. */
enum { LADDER_ATARI = 1, LADDER_CAUGHT = 2, LADDER_DEFENCE = 4 };

typedef struct {
    const char *name; /* in weight files */
    int rows, columns;
} FamilyInfo;

extern const FamilyInfo FAMILIES[FAMILY_COUNT];

static inline int family_cells(FeatureFamily family)
{
    return FAMILIES[family].rows * FAMILIES[family].columns;
}

/* For each family, 0 or one more than the number of the cell. */
typedef struct {
    uint8_t cells[16];
} Features;

enum { MOST_CELLS = 256 };

/* Weights are logarithms of Bradley-Terry strengths, so they add up. Cell 0 always weighs 0. */
typedef struct {
    float cells[FAMILY_COUNT][MOST_CELLS];
} FeatureWeights;

static inline uint8_t feature_cell(int row, int columns, int column)
{
    return (uint8_t)(1 + row * columns + column);
}

static inline float features_weight(const Features *features, const FeatureWeights *weights)
{
    float even = 0;
    float odd = 0;

#pragma GCC unroll 16
    for (int family = 0; family < FAMILY_COUNT; family++) {
        *(family & 1 ? &odd : &even) += weights->cells[family][features->cells[family]];
    }
    return even + odd;
}

/* A number from 0 to SHAPE_GRADES - 1 for the summed weight of a point's mined shapes. */
static inline int shape_grade(float weight)
{
    int grade = (int)(2 * weight + 7);
    return MIN(MAX(grade, 0), SHAPE_GRADES - 1);
}

/* Fills in the tactical families but FAMILY_LADDER, for an empty point. False if it is suicide. */
bool features_add_tactics(Features *features, const Board *board, Color color, Point point);
/* Fills in FAMILY_LADDER after the other tactical families. The board is left as it was. */
void features_add_ladders(Features *features, Board *board, Color color, Point point);

#endif
