#include "compiler/derive/regions.h"

static const unsigned EDGES[SETTING_COUNT] = {0, EDGE_BOTTOM, EDGE_BOTTOM | EDGE_LEFT};

static RegionPicture blank_drawing(int width, int height, Setting setting, uint8_t accepts)
{
    RegionPicture drawing = {width, height, .edges = EDGES[setting]};
    for (int i = 0; i < width * height; i++)
        drawing.cells[i].accepts = accepts;
    return drawing;
}

/* The same for a picture however it is turned. */
static uint64_t least_hash(const RegionPicture *drawing)
{
    Picture picture = drawing_picture(drawing);
    uint64_t least = UINT64_MAX;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        Cell cells[MAX_BOARD_AREA];
        Picture turned = picture_orient(&picture, orientation, cells);
        uint64_t hash = picture_hash(&turned, true);
        least = MIN(least, hash);
    }
    return least;
}

static bool add_if_new(const RegionPicture *drawing, uint64_t key, Map *seen, Drawings *drawings)
{
    return map_find(seen, key) || (map_put(seen, key, 0) && VECTOR_PUSH(drawings, *drawing));
}

static bool is_on_rim(const RegionPicture *drawing, int cell)
{
    int x = cell % drawing->width;
    int y = cell / drawing->width;
    return edges_touched((BoardSize){drawing->width, drawing->height}, (Offset){x, y},
                         (Offset){x, y}) &
           ~drawing->edges;
}

static bool stones_may_stand(const RegionPicture *drawing, Claim claim, int a, int b)
{
    int apart =
        abs(a % drawing->width - b % drawing->width) + abs(a / drawing->width - b / drawing->width);
    if (claim == CLAIM_CONNECT)
        return a < b && apart > 1;
    return claim == CLAIM_CAPTURE ? a != b && !is_on_rim(drawing, a) : a == b;
}

bool list_rectangles(BoardSize size, Setting setting, Claim claim, Drawings *drawings)
{
    Map seen = {0};
    int area = size.width * size.height;
    bool ok = true;
    for (int pair = 0; ok && pair < area * area; pair++) {
        RegionPicture drawing = blank_drawing(size.width, size.height, setting, ACCEPT_EMPTY);
        if (!stones_may_stand(&drawing, claim, pair / area, pair % area))
            continue;
        drawing.cells[pair % area] = (Cell){ACCEPT_OWN, claim == CLAIM_CONNECT ? 'a' : 'b'};
        drawing.cells[pair / area] =
            (Cell){claim == CLAIM_CAPTURE ? ACCEPT_OTHER : ACCEPT_OWN, 'a'};
        uint64_t key = least_hash(&drawing); /* which of two stones to connect is `a` is all one */
        if (claim == CLAIM_CONNECT)
            drawing.cells[pair % area].label = 'b';
        ok = add_if_new(&drawing, key, &seen, drawings);
    }
    map_free(&seen);
    return ok;
}

/* A shape's points are the bits of a drawing's cells. */
typedef struct {
    RegionPicture drawing;
    uint64_t whole, shape, border;
    uint64_t first_column;
    SpaceLimits limits;
    Map *seen;
    Drawings *drawings;
} RegionSearch;

static uint64_t beside(const RegionSearch *search, uint64_t cells)
{
    int width = search->drawing.width;
    return ((cells & ~search->first_column) >> 1 | (cells << 1 & ~search->first_column) |
            cells >> width | cells << width) &
           search->whole;
}

static bool is_connected(const RegionSearch *search, uint64_t cells)
{
    uint64_t reached = cells & -cells;
    for (uint64_t more; (more = beside(search, reached) & cells & ~reached);)
        reached |= more;
    return reached == cells;
}

/* The reader leaves out of a space each gap that touches none of its inner points. */
static bool add_space(RegionSearch *search, uint64_t wall)
{
    uint64_t gaps = beside(search, wall) & search->shape;
    if (wall == search->border || gaps & ~beside(search, search->shape & ~gaps))
        return true;
    RegionPicture *drawing = &search->drawing;
    for (int i = 0; i < drawing->width * drawing->height; i++)
        drawing->cells[i] = search->shape >> i & 1              ? (Cell){ACCEPT_EMPTY, 0}
                            : (search->border & ~wall) >> i & 1 ? (Cell){ACCEPT_OWN, 'a'}
                                                                : (Cell){ACCEPT_ON_BOARD, 0};
    Layout layout;
    Picture picture = drawing_picture(drawing);
    layout_read(&layout, &picture);
    Space space = layout_space(&layout);
    uint8_t order[LARGEST_SPACE];
    return add_if_new(drawing, space_key(&space, order), search->seen, search->drawings);
}

/* Gives each `undecided` point of the border to the block, and then to the wall. */
static bool share_border(RegionSearch *search, uint64_t undecided, uint64_t wall)
{
    if (__builtin_popcountll(beside(search, wall) & search->shape) > search->limits.gaps)
        return true;
    if (!undecided)
        return add_space(search, wall);
    uint64_t point = undecided & -undecided;
    return share_border(search, undecided ^ point, wall) &&
           share_border(search, undecided ^ point, wall | point);
}

/* The shapes that reach all four sides of a rectangle, and cut off no part of the board. */
static bool list_shapes(RegionSearch *search, int width, int height, Setting setting)
{
    int left = setting != IN_CORNER;
    search->drawing = blank_drawing(left + width + 1, 1 + height + (setting == IN_CENTRE), setting,
                                    ACCEPT_ON_BOARD);
    int stride = search->drawing.width;
    search->whole = ((uint64_t)1 << stride * search->drawing.height) - 1;
    search->first_column = search->whole / (((uint64_t)1 << stride) - 1);
    unsigned full_row = (1U << width) - 1;
    bool ok = true;
    for (unsigned bits = 1; ok && bits < 1U << width * height; bits++) {
        unsigned columns = 0;
        search->shape = 0;
        for (int y = 0; y < height; y++) {
            columns |= bits >> y * width & full_row;
            search->shape |= (uint64_t)(bits >> y * width & full_row) << ((y + 1) * stride + left);
        }
        if (__builtin_popcount(bits) > search->limits.points || columns != full_row ||
            !(bits & full_row) || !(bits >> (height - 1) * width) ||
            !is_connected(search, search->shape) ||
            !is_connected(search, search->whole & ~search->shape))
            continue;
        search->border = beside(search, search->shape) & ~search->shape;
        ok = share_border(search, search->border, 0);
    }
    return ok;
}

bool list_spaces(BoardSize size, Setting setting, SpaceLimits limits, Map *seen, Drawings *drawings)
{
    RegionSearch search = {.limits = limits, .seen = seen, .drawings = drawings};
    bool ok = true;
    for (int height = 1; height <= size.height; height++)
        for (int width = 1; ok && width <= size.width; width++)
            ok = list_shapes(&search, width, height, setting);
    return ok;
}

RegionPicture space_from_outside(const RegionPicture *space)
{
    RegionPicture drawing = *space;
    Picture picture = drawing_picture(space);
    for (int i = 0; i < space->width * space->height; i++) {
        bool borders = false;
        for (int side = 0; side < 4; side++) {
            int x = i % space->width + SIDE_OFFSETS[side].x;
            int y = i / space->width + SIDE_OFFSETS[side].y;
            borders |= !picture_sides_beyond(&picture, x, y) &&
                       picture_cell(&picture, x, y).accepts == ACCEPT_EMPTY;
        }
        if (space->cells[i].label)
            drawing.cells[i].accepts = ACCEPT_OTHER;
        else if (borders && space->cells[i].accepts == ACCEPT_ON_BOARD)
            drawing.cells[i] = (Cell){ACCEPT_OWN, 'b'};
    }
    return drawing;
}

static bool is_blank_within(const RegionPicture *drawing, Offset low, Offset high)
{
    for (int y = low.y; y <= high.y; y++)
        for (int x = low.x; x <= high.x; x++)
            if (!cell_is_blank(drawing->cells[y * drawing->width + x]))
                return false;
    return true;
}

RegionPicture drawing_trim(const RegionPicture *drawing)
{
    Offset low = {0, 0};
    Offset high = {drawing->width - 1, drawing->height - 1};
    while (is_blank_within(drawing, low, (Offset){high.x, low.y}))
        low.y++;
    while (is_blank_within(drawing, (Offset){low.x, high.y}, high))
        high.y--;
    while (is_blank_within(drawing, low, (Offset){low.x, high.y}))
        low.x++;
    while (is_blank_within(drawing, (Offset){high.x, low.y}, high))
        high.x--;
    unsigned reached = edges_touched((BoardSize){drawing->width, drawing->height}, low, high);
    RegionPicture trimmed = {high.x - low.x + 1, high.y - low.y + 1,
                             .edges = drawing->edges & reached};
    for (int y = 0; y < trimmed.height; y++)
        for (int x = 0; x < trimmed.width; x++)
            *drawing_cell(&trimmed, (Offset){x, y}) =
                drawing->cells[(low.y + y) * drawing->width + low.x + x];
    return trimmed;
}
