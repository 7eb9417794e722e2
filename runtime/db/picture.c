#include "runtime/db/picture.h"

#include "runtime/base/map.h"

/* The directions of EDGE_TOP, EDGE_LEFT, EDGE_RIGHT and EDGE_BOTTOM. */
static const Offset OUTWARD[4] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};

static unsigned orient_edges(unsigned edges, int orientation)
{
    unsigned turned = 0;
    for (int side = 0; side < 4; side++) {
        Offset way = orient(OUTWARD[side], orientation);
        if (edges >> side & 1)
            turned |= way.y < 0   ? EDGE_TOP
                      : way.x < 0 ? EDGE_LEFT
                      : way.x > 0 ? EDGE_RIGHT
                                  : EDGE_BOTTOM;
    }
    return turned;
}

Picture picture_orient(const Picture *picture, int orientation, Cell cells[MAX_BOARD_AREA])
{
    BoardSize size = {picture->width, picture->height};
    Picture turned = {
        .width = orientation & 4 ? size.height : size.width,
        .height = orientation & 4 ? size.width : size.height,
        .edges = orient_edges(picture->edges, orientation),
        .cells = cells,
    };
    Point corner = point_orient(size, point_at(0, 0), orientation);
    Offset across = orient((Offset){1, 0}, orientation), down = orient((Offset){0, 1}, orientation);
    int row = point_y(corner) * turned.width + point_x(corner);
    for (int y = 0; y < size.height; y++, row += down.y * turned.width + down.x)
        for (int x = 0; x < size.width; x++)
            cells[row + x * (across.y * turned.width + across.x)] = picture_cell(picture, x, y);
    return turned;
}

uint64_t picture_hash(const Picture *picture, bool labelled)
{
    size_t count = (size_t)picture->width * (size_t)picture->height;
    uint64_t seed = (uint64_t)picture->width << 4 | picture->edges;
    if (labelled)
        return hash_bytes(picture->cells, count * sizeof(Cell), seed);
    Cell bare[MAX_BOARD_AREA];
    for (size_t i = 0; i < count; i++) {
        Cell cell = picture->cells[i];
        bare[i] = (Cell){cell.accepts, cell.label == LABEL_MOVE ? LABEL_MOVE : 0};
    }
    return hash_bytes(bare, count * sizeof(Cell), seed);
}

bool picture_find(const Picture *picture, uint8_t label, Offset *cell)
{
    for (int i = 0; i < picture->width * picture->height; i++) {
        if (picture->cells[i].label == label) {
            *cell = (Offset){i % picture->width, i / picture->width};
            return true;
        }
    }
    return false;
}

bool picture_edges_fit(const Picture *picture, Placement placement, BoardSize size)
{
    for (int side = 0; side < 4; side++) {
        if (!(picture->edges >> side & 1))
            continue;
        Offset outer = placement_offset(placement, OUTWARD[side].x > 0 ? picture->width - 1 : 0,
                                        OUTWARD[side].y > 0 ? picture->height - 1 : 0);
        Offset way = orient(OUTWARD[side], placement.orientation);
        if (way.x ? outer.x != (way.x < 0 ? 0 : size.width - 1)
                  : outer.y != (way.y < 0 ? 0 : size.height - 1))
            return false;
    }
    return true;
}

bool picture_fits(const Picture *picture, Placement placement, const Board *board)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            Color there = board_at(board, placement_point(placement, board->size, x, y));
            if (!(picture_cell(picture, x, y).accepts & accept_bit(there, placement.color)))
                return false;
        }
    }
    return picture_edges_fit(picture, placement, board->size);
}

PointSet picture_points(const Picture *picture, Placement placement, BoardSize size, uint8_t label)
{
    PointSet points = {0};
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            Cell cell = picture_cell(picture, x, y);
            bool wild = (cell.accepts & ACCEPT_ON_BOARD) == ACCEPT_ON_BOARD;
            Point point = placement_point(placement, size, x, y);
            if (point && (label ? cell.label == label : !wild))
                set_add(&points, point);
        }
    }
    return points;
}
