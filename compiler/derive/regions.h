/* The regions to be analysed, as pictures in which the free points are empty (see layout.h). */
#ifndef COMPILER_DERIVE_REGIONS_H
#define COMPILER_DERIVE_REGIONS_H

#include "compiler/derive/layout.h"
#include "runtime/base/map.h"

/* The side is the lower one, and the corner the lower left. */
typedef enum { IN_CENTRE, ON_SIDE, IN_CORNER, SETTING_COUNT } Setting;

enum {
    LONGEST_REGION = 8,
    LARGEST_REGION = 16,
    DRAWING_CELLS = (LONGEST_REGION + 2) * 4, /* the largest region, with a border */
};

/* A picture that holds its own cells. */
typedef struct {
    int width, height;
    unsigned edges;
    Cell cells[DRAWING_CELLS];
} RegionPicture;

typedef VECTOR(RegionPicture) Drawings;

static inline Picture drawing_picture(const RegionPicture *drawing)
{
    return (Picture){drawing->width, drawing->height, drawing->edges, drawing->cells};
}

static inline Cell *drawing_cell(RegionPicture *drawing, Offset at)
{
    return &drawing->cells[at.y * drawing->width + at.x];
}

/* Without the blank rows and columns around it. Some cell must not be blank. */
RegionPicture drawing_trim(const RegionPicture *drawing);

/* Adds the rectangle with the stones `a` and `b` that the claim is about, wherever they may stand,
 * but for mirror images. False without memory. */
bool list_rectangles(BoardSize size, Setting setting, Claim claim, Drawings *drawings);

typedef struct {
    int points;
    int gaps; /* points that touch the attacker's wall */
} SpaceLimits;

/* Adds each eye space that fits in the rectangle, unless its key is among the `seen`. Its border is
 * X's block `a` and, at the gaps, `?`. False without memory. */
bool list_spaces(BoardSize size, Setting setting, SpaceLimits limits, Map *seen,
                 Drawings *drawings);

/* The same space as the attacker sees it: O's block `a`, and X's wall `b` at the gaps. */
RegionPicture space_from_outside(const RegionPicture *space);

#endif
