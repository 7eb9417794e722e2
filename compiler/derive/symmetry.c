#include "compiler/derive/symmetry.h"

static bool differ(unsigned set, int point, unsigned other_set, int other_point)
{
    return (set >> point ^ other_set >> other_point) & 1;
}

/* Given the images of the points before it. */
static bool may_go_to(const Space *space, const SpaceSymmetry *symmetry, int point, int image)
{
    for (int before = 0; before < point; before++)
        if (symmetry->images[before] == image ||
            differ(space->joined[point], before, space->joined[image], symmetry->images[before]))
            return false;
    return !differ(space->by_block, point, space->by_block, image) &&
           !differ(space->by_wall, point, space->by_wall, image);
}

static bool extend(const Space *space, SpaceSymmetry symmetry, int point, Symmetries *symmetries)
{
    if (point == space->count)
        return VECTOR_PUSH(symmetries, symmetry);
    for (int image = 0; image < space->count; image++) {
        symmetry.images[point] = (uint8_t)image;
        if (may_go_to(space, &symmetry, point, image) &&
            !extend(space, symmetry, point + 1, symmetries))
            return false;
    }
    return true;
}

bool list_symmetries(const Space *space, Symmetries *symmetries)
{
    symmetries->count = 0;
    return extend(space, (SpaceSymmetry){0}, 0, symmetries);
}
