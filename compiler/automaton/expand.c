#include "compiler/automaton/expand.h"

#include <string.h>

#include "runtime/base/map.h"

/* How much a cell tells about the board; a wildcard tells nothing. */
static int cell_interest(Cell cell)
{
    static const int by_accepts[] = {0, 2, 4, 1, 4, 1, 2, 0};
    return by_accepts[cell.accepts & ACCEPT_ON_BOARD];
}

/* An anchor in the thick of its picture lets the first states rule out most. */
static int crowding(const Picture *picture, int x, int y)
{
    int total = 0;
    for (int row = MAX(0, y - 3); row < MIN(picture->height, y + 4); row++) {
        for (int column = MAX(0, x - 3); column < MIN(picture->width, x + 4); column++) {
            int distance = (column - x) * (column - x) + (row - y) * (row - y);
            total += cell_interest(picture_cell(picture, column, row)) * (64 / (1 + distance));
        }
    }
    return total;
}

/* Higher is better, and 0 is a cell that may be off the board. */
static int anchor_rank(Cell cell, Anchoring anchoring)
{
    if (cell.accepts & ACCEPT_OFF)
        return 0;
    if (cell.label == LABEL_MOVE && anchoring == ANCHOR_ON_MOVE)
        return 4;
    if (cell.accepts == ACCEPT_OWN || cell.accepts == ACCEPT_OTHER)
        return 3;
    return cell.accepts == ACCEPT_EMPTY ? 2 : 1;
}

static bool choose_anchor(const Picture *picture, Anchoring anchoring, AnchorCell *anchor)
{
    int best_rank = 0;
    int best_crowding = -1;
    for (int i = 0; i < picture->width * picture->height; i++)
        best_rank = MAX(best_rank, anchor_rank(picture->cells[i], anchoring));
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            if (anchor_rank(picture_cell(picture, x, y), anchoring) != best_rank)
                continue;
            int crowd = crowding(picture, x, y);
            if (crowd > best_crowding)
                *anchor = (AnchorCell){(uint8_t)x, (uint8_t)y};
            best_crowding = MAX(best_crowding, crowd);
        }
    }
    return best_rank > 0;
}

static uint8_t swap_colors(unsigned accepts)
{
    return (uint8_t)((accepts & (ACCEPT_EMPTY | ACCEPT_OFF)) | (accepts & ACCEPT_OWN) << 1 |
                     (accepts & ACCEPT_OTHER) >> 1);
}

/* In the order of the EDGE_ bits. */
enum { TOP, LEFT, RIGHT, BOTTOM, SIDES };
static const Offset OUTWARD[SIDES] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};

/* A picture and a margin of one cell, while its tests are worked out. */
typedef struct {
    uint8_t accepts[GRID_POINTS];
    int needed[SIDES];  /* how far from the anchor the board must reach */
    int implied[SIDES]; /* how far it is seen to reach by the tests so far */
} PaddedPicture;

static void stretch(int extent[SIDES], Offset cell)
{
    for (int side = 0; side < SIDES; side++)
        extent[side] = MAX(extent[side], cell.x * OUTWARD[side].x + cell.y * OUTWARD[side].y);
}

static int distance_to_side(const Picture *picture, AnchorCell anchor, int side)
{
    int distances[SIDES] = {anchor.y, anchor.x, picture->width - 1 - anchor.x,
                            picture->height - 1 - anchor.y};
    return distances[side];
}

static void fill_sheet(PaddedPicture *padded, const Picture *picture, AnchorCell anchor,
                       bool swapped)
{
    *padded = (PaddedPicture){0};
    memset(padded->accepts, ACCEPT_ANYTHING, sizeof padded->accepts);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            uint8_t accepts = picture_cell(picture, x, y).accepts;
            Offset cell = {x - anchor.x, y - anchor.y};
            if (!(accepts & ACCEPT_OFF))
                stretch(padded->needed, cell);
            if (accepts == ACCEPT_ON_BOARD)
                continue;
            if (!(accepts & ACCEPT_OFF))
                stretch(padded->implied, cell);
            padded->accepts[point_at(x, y)] = swapped ? swap_colors(accepts) : accepts;
        }
    }
    /* The board is a rectangle, so one cell in line with the anchor speaks for a whole side. */
    for (int side = 0; side < SIDES; side++) {
        uint8_t *centre = &padded->accepts[point_at(anchor.x, anchor.y)];
        if (picture->edges >> side & 1) {
            padded->needed[side] = distance_to_side(picture, anchor, side);
            centre[(padded->needed[side] + 1) * NEIGHBOUR_STEPS[side]] = ACCEPT_OFF;
        }
        if (padded->needed[side] > padded->implied[side])
            centre[padded->needed[side] * NEIGHBOUR_STEPS[side]] &= ACCEPT_ON_BOARD;
    }
}

static void refuse(CloseCells *close, Offset cell, unsigned things)
{
    if (MAX(abs(cell.x), abs(cell.y)) <= CLOSE_RADIUS)
        close->rows[cell.y + CLOSE_RADIUS] &= ~(things << 4 * (cell.x + CLOSE_RADIUS));
}

static CloseCells close_cells(const Expansion *expansion, const Figure *figure)
{
    CloseCells close;
    memset(&close, 0xff, sizeof close);
    for (int y = MAX(figure->top, -CLOSE_RADIUS); y <= MIN(figure->bottom, CLOSE_RADIUS); y++)
        for (int x = MAX(figure->left, -CLOSE_RADIUS); x <= MIN(figure->right, CLOSE_RADIUS); x++)
            refuse(&close, (Offset){x, y}, ACCEPT_OFF);
    for (size_t i = 0; i < figure->test_count; i++) {
        Test test = expansion->tests.items[figure->first_test + i];
        refuse(&close, spot_offset(test.spot), ACCEPT_ANYTHING & ~test.accepts);
    }
    return close;
}

static bool add_figure(Expansion *expansion, const Picture *picture, size_t index)
{
    AnchorCell anchor = expansion->anchors[index];
    bool swapped = picture_cell(picture, anchor.x, anchor.y).accepts == ACCEPT_OTHER;
    PaddedPicture padded;
    fill_sheet(&padded, picture, anchor, swapped);
    size_t first = expansion->tests.count;
    for (int y = -1; y <= picture->height; y++) {
        for (int x = -1; x <= picture->width; x++) {
            Offset cell = {x - anchor.x, y - anchor.y};
            uint8_t accepts = padded.accepts[point_at(x, y)];
            if (accepts == ACCEPT_ANYTHING || (!cell.x && !cell.y))
                continue;
            if (!VECTOR_PUSH(&expansion->tests, (Test){spot_at(cell), accepts}))
                return false;
            expansion->radius = MAX(expansion->radius, MAX(abs(cell.x), abs(cell.y)));
        }
    }
    expansion->figures[index] = (Figure){
        .first_test = (uint32_t)first,
        .test_count = (uint16_t)(expansion->tests.count - first),
        .anchor_accepts = padded.accepts[point_at(anchor.x, anchor.y)],
        .swapped = swapped,
        .left = (int8_t)-padded.needed[LEFT],
        .top = (int8_t)-padded.needed[TOP],
        .right = (int8_t)padded.needed[RIGHT],
        .bottom = (int8_t)padded.needed[BOTTOM],
    };
    expansion->close[index] = close_cells(expansion, &expansion->figures[index]);
    return true;
}

/* A shape with edges starts from the nearest of them. */
static int root_of(const Picture *picture, AnchorCell anchor, int orientation)
{
    int root = 0;
    int nearest = MAX_BOARD_SIZE;
    for (int side = 0; side < SIDES; side++) {
        int distance = distance_to_side(picture, anchor, side);
        if (!(picture->edges >> side & 1) || distance >= nearest)
            continue;
        Offset way = orient(OUTWARD[side], orientation);
        nearest = distance;
        root = edge_root(way.y < 0 ? TOP : way.x < 0 ? LEFT : way.x > 0 ? RIGHT : BOTTOM, distance);
    }
    return root;
}

/* `seen` holds the hashes of the orientations that the same pattern has so far. */
static bool add_shapes(Expansion *expansion, const Picture *picture, size_t index, Map *seen)
{
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        Cell cells[MAX_BOARD_AREA];
        Picture turned = picture_orient(picture, orientation, cells);
        Shape shape = (Shape)index * ORIENTATIONS + (Shape)orientation;
        const uint32_t *first = map_put(seen, picture_hash(&turned, true), shape);
        if (!first)
            return false;
        if (*first != shape)
            continue;
        expansion->shape_count++;
        int root = root_of(picture, expansion->anchors[index], orientation);
        for (int anchor = 0; anchor < SEEN_OFF; anchor++)
            if (expansion->figures[index].anchor_accepts >> anchor & 1 &&
                !VECTOR_PUSH(&expansion->roots[anchor][root], shape))
                return false;
    }
    return true;
}

static bool expand_all(Expansion *expansion, const PatternPicture *pictures, size_t count,
                       Anchoring anchoring, Error *error)
{
    Map seen = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const Picture *picture = &pictures[i].picture;
        if (!picture->cells)
            continue;
        if (i && pictures[i].pattern != pictures[i - 1].pattern)
            map_free(&seen);
        if (MAX(picture->width, picture->height) > MAX_BOARD_SIZE ||
            !choose_anchor(picture, anchoring, &expansion->anchors[i]))
            ok = FAIL(error, "a diagram is larger than any board, or has no cell on the board");
        else if (!add_figure(expansion, picture, i) || !add_shapes(expansion, picture, i, &seen))
            ok = FAIL_MEMORY(error);
    }
    map_free(&seen);
    return ok;
}

Expansion *expand(const PatternPicture *pictures, size_t count, Anchoring anchoring, Error *error)
{
    Expansion *expansion = calloc(1, sizeof *expansion);
    bool ok = (expansion && (expansion->figures = calloc(count + 1, sizeof(Figure))) &&
               (expansion->close = calloc(count + 1, sizeof(CloseCells))) &&
               (expansion->anchors = calloc(count + 1, sizeof(AnchorCell))) &&
               VECTOR_RESERVE(&expansion->tests, 1)) ||
              FAIL_MEMORY(error);
    if (!ok || !expand_all(expansion, pictures, count, anchoring, error)) {
        expansion_free(expansion);
        return NULL;
    }
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
        for (int spot = 0; spot < SPOTS; spot++)
            expansion->turned[orientation][spot] =
                spot_at(orient(spot_offset((ScanCell)spot), orientation));
    return expansion;
}

void expansion_free(Expansion *expansion)
{
    if (!expansion)
        return;
    for (int seen = 0; seen < SEEN_OFF; seen++)
        for (int root = 0; root < ROOTS; root++)
            VECTOR_FREE(&expansion->roots[seen][root]);
    VECTOR_FREE(&expansion->tests);
    free(expansion->figures);
    free(expansion->close);
    free(expansion->anchors);
    free(expansion);
}

unsigned figure_accepts(const Expansion *expansion, size_t index, Offset cell)
{
    const Figure *figure = &expansion->figures[index];
    ScanCell drawn = spot_at(cell);
    bool inside = cell.x >= figure->left && cell.x <= figure->right && cell.y >= figure->top &&
                  cell.y <= figure->bottom;
    unsigned accepts = inside ? ACCEPT_ON_BOARD : ACCEPT_ANYTHING;
    const Test *test = expansion->tests.items + figure->first_test;
    size_t count = figure->test_count;
    for (; count > 1; count -= count / 2)
        test += test[count / 2].spot <= drawn ? count / 2 : 0;
    return count && test->spot == drawn ? accepts & test->accepts : accepts;
}
