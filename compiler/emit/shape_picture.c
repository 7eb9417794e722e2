#include "compiler/emit/shape_picture.h"

Picture shape_picture(const Neighbourhood *shape, const Offset *offsets, int count,
                      Cell cells[MAX_BOARD_AREA])
{
    Offset least = {0, 0};
    Offset most = {0, 0};
    unsigned edges = 0;
    /* No point of a shape lies further out than those straight across from the `*`. */
    for (int i = 0; i < count; i++) {
        Offset at = offsets[i];
        if (at.x && at.y)
            continue;
        if (neighbourhood_cell(shape, i) == OFF_BOARD) {
            edges |= at.x < 0   ? EDGE_LEFT
                     : at.x > 0 ? EDGE_RIGHT
                     : at.y < 0 ? EDGE_TOP
                                : EDGE_BOTTOM;
            continue;
        }
        least = (Offset){MIN(least.x, at.x), MIN(least.y, at.y)};
        most = (Offset){MAX(most.x, at.x), MAX(most.y, at.y)};
    }
    Picture picture = {most.x - least.x + 1, most.y - least.y + 1, edges, cells};
    for (int i = 0; i < picture.width * picture.height; i++)
        cells[i] = (Cell){.accepts = ACCEPT_ON_BOARD};
    Cell *move = &cells[-least.y * picture.width - least.x];
    *move = (Cell){ACCEPT_EMPTY, LABEL_MOVE};
    for (int i = 0; i < count; i++)
        if (neighbourhood_cell(shape, i) != OFF_BOARD)
            move[offsets[i].y * picture.width + offsets[i].x].accepts =
                (uint8_t)accept_bit(neighbourhood_cell(shape, i), BLACK);
    return picture;
}

/* False if the picture allows more than one thing there. */
static bool color_at(const Picture *picture, int x, int y, Color *color)
{
    unsigned beyond = picture_sides_beyond(picture, x, y);
    unsigned accepts = beyond ? 0 : picture_cell(picture, x, y).accepts;
    *color = beyond                    ? OFF_BOARD
             : accepts == ACCEPT_OWN   ? BLACK
             : accepts == ACCEPT_OTHER ? WHITE
                                       : EMPTY;
    return beyond ? (beyond & picture->edges) != 0 : accepts == accept_bit(*color, BLACK);
}

uint32_t shape_of_picture(const Spiral *spiral, const Picture *picture, Neighbourhood *shape)
{
    Offset move;
    if (!picture_find(picture, LABEL_MOVE, &move))
        return 0;
    *shape = (Neighbourhood){0};
    int known = 0;
    Color color;
    while (known < SPIRAL_CELLS && color_at(picture, move.x + spiral->offsets[known].x,
                                            move.y + spiral->offsets[known].y, &color))
        neighbourhood_set(shape, known++, color);
    uint32_t size = known < SPIRAL_CELLS ? spiral->layers[known] : SHAPE_SIZES;
    *shape = neighbourhood_prefix(shape, SHAPE_CELLS[size]);
    Cell cells[MAX_BOARD_AREA];
    Picture redrawn = shape_picture(shape, spiral->offsets, SHAPE_CELLS[size], cells);
    return picture_hash(&redrawn, false) == picture_hash(picture, false) ? size : 0;
}
