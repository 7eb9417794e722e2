#include "runtime/rank/surroundings.h"

enum { BIG_BLOCK = 4, BLUR_REACH = 3, NEARBY = 9 };

/* Where the balance of stones is sampled, beyond the stones that are seen one by one. */
static const Offset PROBE_OFFSETS[PROBES] = {{7, 0},  {-7, 0},  {0, 7}, {0, -7}, {5, 5},  {5, -5},
                                             {-5, 5}, {-5, -5}, {3, 3}, {3, -3}, {-3, 3}, {-3, -3}};

static int16_t step_to(Offset offset, int orientation)
{
    Offset step = orient(offset, orientation_inverse(orientation));
    return (int16_t)(step.y * STRIDE + step.x);
}

void surroundings_init(Surroundings *surroundings)
{
    Spiral whole;
    spiral_init(&whole);
    const Offset *spiral = whole.offsets;
    memset(surroundings, 0, sizeof *surroundings);
    memset(surroundings->cells, SPIRAL_CELLS, sizeof surroundings->cells);
    for (int i = 0; i < SPIRAL_CELLS; i++)
        surroundings->cells[spiral[i].y + SPIRAL_REACH][spiral[i].x + SPIRAL_REACH] = (uint8_t)i;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        for (int i = 0; i < STONE_CELLS; i++)
            surroundings->steps[orientation][i] = step_to(spiral[i], orientation);
        for (int i = 0; i < PROBES; i++)
            surroundings->probes[orientation][i] = step_to(PROBE_OFFSETS[i], orientation);
    }
}

/* Weighs the seven points in a line 1 2 3 3 3 2 1. */
VECTORISED static void blur(const uint8_t *from, int step, uint8_t *to)
{
    for (int at = GRID_MARGIN; at < GRID_MARGIN + GRID_POINTS; at += BYTE_LANES) {
        ByteLanes window = *(const ByteLanes *)&from[at];
        ByteLanes sum = {0};
#pragma GCC unroll 16
        for (int reach = 1; reach <= BLUR_REACH; reach++) {
            window += *(const ByteLanes *)&from[at - reach * step] +
                      *(const ByteLanes *)&from[at + reach * step];
            sum += window;
        }
        *(ByteLanes *)&to[at] = sum;
    }
}

void surroundings_prepare(Surroundings *surroundings, const ScoredMoves *scored)
{
    const Board *board = scored->input.board;
    surroundings->scored = scored;
    memset(surroundings->stones, 0, WIDE_POINTS);
    memset(surroundings->weaknesses, 0, WIDE_POINTS);
    memset(surroundings->big_blocks, 0, WIDE_POINTS);
    for (int side = 0; side < 2; side++) {
        uint8_t present[WIDE_POINTS] = {0};
        uint8_t across[WIDE_POINTS] = {0};
        Color color = side ? opponent(scored->input.color) : scored->input.color;
        FOR_EACH_IN_SET (stone, &board->points[color]) {
            int at = GRID_MARGIN + stone;
            int liberties = MAX(block_liberties(board, stone), 1);
            present[at] = 1;
            surroundings->stones[at] = (uint8_t)(1 + side);
            surroundings->weaknesses[at] =
                (uint8_t)((liberties <= WEAKNESSES) * (side * WEAKNESSES + liberties));
            surroundings->big_blocks[at] =
                (uint8_t)((block_size(board, stone) >= BIG_BLOCK) * (1 + side));
        }
        blur(present, 1, across);
        blur(across, STRIDE, surroundings->densities[side]);
    }
}

/* A list of facts under way. */
typedef struct {
    const Surroundings *surroundings;
    Point point;
    int orientation;
    uint16_t *end;
} FactList;

static void add(FactList *view, int fact)
{
    *view->end++ = (uint16_t)fact;
}

static Offset offset_between(Point from, Point to)
{
    return (Offset){point_x(to) - point_x(from), point_y(to) - point_y(from)};
}

/* The orientation in which `first` has x >= y >= 0. `second` settles ties. */
static int facing(Offset first, Offset second)
{
    enum { OUTWEIGH = 8 * MAX_BOARD_SIZE };
    int x = OUTWEIGH * first.x + second.x;
    int y = OUTWEIGH * first.y + second.y;
    return (x < 0) | (y < 0) << 1 | (abs(y) > abs(x)) << 2;
}

static MoveClass choose_move_class(FactList *view)
{
    const ScoredMoves *scored = view->surroundings->scored;
    BoardSize size = scored->input.board->size;
    Point last = scored->recent[0];
    Offset to_last = last ? offset_between(view->point, last) : (Offset){0, 0};
    Offset to_centre = {size.width - 1 - 2 * point_x(view->point),
                        size.height - 1 - 2 * point_y(view->point)};
    int distance = ring_distance(to_last.x, to_last.y);
    if (distance && distance <= NEARBY) {
        view->orientation = facing(to_last, to_centre);
        return (MoveClass)MIN(MOVE_CLASS_CONTACT + distance - 2, MOVE_CLASS_NEARBY);
    }
    int line = point_line(size, view->point);
    view->orientation = facing(to_centre, to_last);
    return line < 3 ? MOVE_CLASS_LOW : line == 3 ? MOVE_CLASS_THIRD_LINE : MOVE_CLASS_HIGH;
}

/* A fact for each cell of the spiral where the grid holds one of `kinds` marks. */
static inline void add_marks(FactList *view, const uint8_t *grid, int cells, int kinds,
                             int first_fact)
{
    const int16_t *steps = view->surroundings->steps[view->orientation];
    const uint8_t *centre = &grid[GRID_MARGIN + view->point];
    uint16_t *end = view->end;

#pragma GCC unroll 4
    for (int i = 0; i < cells; i++) {
        int mark = centre[steps[i]];
        *end = (uint16_t)(first_fact + i * kinds + mark - 1);
        end += mark != 0;
    }
    view->end = end;
}

static void add_edges(FactList *view)
{
    BoardSize size = view->surroundings->scored->input.board->size;
    int x = point_x(view->point);
    int y = point_y(view->point);
    Offset near = orient((Offset){-x, -y}, view->orientation);
    Offset far = orient((Offset){size.width - 1 - x, size.height - 1 - y}, view->orientation);
    int gaps[4] = {-MIN(near.x, far.x), MAX(near.x, far.x), -MIN(near.y, far.y),
                   MAX(near.y, far.y)};
    for (int side = 0; side < 4; side++)
        if (gaps[side] < EDGE_REACH)
            add(view, FACT_EDGE + side * EDGE_REACH + gaps[side]);
}

/* A rough direction and distance. */
static int far_move(Offset offset)
{
    int distance = ring_distance(offset.x, offset.y);
    int grade = (distance > 14) + (distance > 19) + (distance > 27);
    return grade * ORIENTATIONS + facing(offset, (Offset){0, 0});
}

static void add_recent_moves(FactList *view)
{
    const Surroundings *surroundings = view->surroundings;
    for (int back = 0; back < RECENT_MOVES; back++) {
        Point move = surroundings->scored->recent[back];
        if (!move)
            continue;
        Offset offset = orient(offset_between(view->point, move), view->orientation);
        int cell = MAX(abs(offset.x), abs(offset.y)) > SPIRAL_REACH
                       ? SPIRAL_CELLS
                       : surroundings->cells[offset.y + SPIRAL_REACH][offset.x + SPIRAL_REACH];
        if (back < 2)
            add(view, FACT_LAST_MOVES + back * (STONE_CELLS + FAR_MOVES) +
                          (cell < STONE_CELLS ? cell : STONE_CELLS + far_move(offset)));
        else if (back < 4 && cell < OLDER_MOVE_CELLS)
            add(view, FACT_OLDER_MOVES + back % 2 * OLDER_MOVE_CELLS + cell);
        else if (cell < OLDEST_MOVE_CELLS)
            add(view, FACT_OLDEST_MOVES + back % 2 * OLDEST_MOVE_CELLS + cell);
    }
}

static int densities_at(const Surroundings *surroundings, Point point)
{
    int grades = 0;
    for (int side = 0; side < 2; side++) {
        int density = surroundings->densities[side][GRID_MARGIN + point];
        grades = grades * DENSITIES + (density > 2) + (density > 10) + (density > 22) +
                 (density > 38) + (density > 60);
    }
    return grades;
}

static void add_balance(FactList *view)
{
    enum { SLIGHT = 6, CLEAR = 24 };
    const Surroundings *surroundings = view->surroundings;
    uint16_t *end = view->end;
    for (int i = 0; i < PROBES; i++) {
        int at = GRID_MARGIN + view->point + surroundings->probes[view->orientation][i];
        int lead = surroundings->densities[0][at] - surroundings->densities[1][at];
        *end = (uint16_t)(FACT_PROBE + i * PROBE_GRADES + 2 * (lead < 0) + (abs(lead) >= CLEAR));
        end += abs(lead) >= SLIGHT;
    }
    view->end = end;
    add(view, FACT_DENSITY + densities_at(surroundings, view->point));
    if (surroundings->scored->recent[0])
        add(view, FACT_LAST_DENSITY + densities_at(surroundings, surroundings->scored->recent[0]));
}

static void add_first_look(FactList *view, int index)
{
    const ScoredMoves *scored = view->surroundings->scored;
    const ScoringInput *input = &scored->input;
    for (int side = 0; side < 2; side++) {
        const TrackedShapes *shapes = side ? input->other : input->own;
        add(view,
            FACT_SHAPE_GRADE + side * SHAPE_GRADES + shape_grade(shapes->weights[view->point]));
        add(view, FACT_SHAPE_DEPTH + side * DEPTHS + shapes->sizes[view->point]);
    }
    float odds = 2.5F * (scored->log_total - scored->weights[index]);
    add(view, FACT_ODDS + (int)MAX(MIN(odds, ODDS_GRADES - 1), 0));
    add(view, FACT_PHASE + scored->phase);
    add(view, FACT_LAST_MOVE_KIND + scored->last_move_kind);
    add(view, FACT_LAST_STEP + rough_distance(scored->recent[0], scored->recent[1]));
    if (input->board->state.ko)
        add(view, FACT_KO);
    int first_fact = FACT_TACTICS;
    for (int family = FAMILY_LIBERTIES; family < FAMILY_COUNT; family++) {
        if (scored->features[index].cells[family])
            add(view, first_fact + scored->features[index].cells[family] - 1);
        first_fact += family_cells((FeatureFamily)family);
    }
}

int surroundings_list(const Surroundings *surroundings, int index, MoveClass *move_class,
                      uint16_t facts[MOST_FACTS])
{
    FactList view = {surroundings, surroundings->scored->points[index], .end = facts};
    *move_class = choose_move_class(&view);
    add(&view, FACT_ALWAYS);
    add_marks(&view, surroundings->stones, STONE_CELLS, 2, FACT_STONE);
    add_marks(&view, surroundings->weaknesses, WEAKNESS_CELLS, 2 * WEAKNESSES, FACT_WEAKNESS);
    add_marks(&view, surroundings->big_blocks, SIZE_CELLS, 2, FACT_BIG_BLOCK);
    add_edges(&view);
    add_recent_moves(&view);
    add_balance(&view);
    add_first_look(&view, index);
    return (int)(view.end - facts);
}
