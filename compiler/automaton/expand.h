/* The first pass: each picture becomes tests around an anchor, in its distinct orientations. */
#ifndef COMPILER_AUTOMATON_EXPAND_H
#define COMPILER_AUTOMATON_EXPAND_H

#include "compiler/automaton/build.h"
#include "runtime/db/automaton.h"

/* A cell as seen from the anchor, numbered row by row through the square that a run can read. */
typedef uint16_t ScanCell;

enum { SPOT_ROW = 2 * MAX_BOARD_SIZE + 1, SPOTS = SPOT_ROW * SPOT_ROW };

static inline ScanCell spot_at(Offset offset)
{
    return (ScanCell)((offset.y + MAX_BOARD_SIZE) * SPOT_ROW + offset.x + MAX_BOARD_SIZE);
}

static inline Offset spot_offset(ScanCell spot)
{
    return (Offset){spot % SPOT_ROW - MAX_BOARD_SIZE, spot / SPOT_ROW - MAX_BOARD_SIZE};
}

/* Drawn edges, and `?` cells that must lie on the board, are tests like any other. */
typedef struct {
    ScanCell spot;
    uint8_t accepts;
} Test;

/* A picture in its drawn orientation. One that is anchored on an O has its colours swapped, so
 * that a single run from each stone finds the matches of both colours. */
typedef struct {
    uint32_t first_test; /* its tests are sorted by spot */
    uint16_t test_count;
    uint8_t anchor_accepts;
    bool swapped;
    int8_t left, top, right, bottom; /* the box that must lie on the board */
} Figure;

/* What a figure accepts on the cells nearest its anchor, four bits each, so that most states need
 * not search its tests. */
enum { CLOSE_RADIUS = 3 };

typedef struct {
    uint32_t rows[2 * CLOSE_RADIUS + 2];
} CloseCells;

/* picture * ORIENTATIONS + orientation, as in a Hit. */
typedef uint32_t Shape;
typedef VECTOR(Shape) Shapes;

typedef struct {
    VECTOR(Test) tests;
    Figure *figures;
    CloseCells *close; /* by figure */
    AnchorCell *anchors;
    Shapes roots[SEEN_OFF][ROOTS];
    size_t shape_count;
    int radius;
    ScanCell turned[ORIENTATIONS][SPOTS];
} Expansion;

/* NULL on failure. */
Expansion *expand(const PatternPicture *pictures, size_t count, Anchoring anchoring, Error *error);
void expansion_free(Expansion *expansion);

/* What a figure accepts on a cell, whether it tests it or not. */
unsigned figure_accepts(const Expansion *expansion, size_t index, Offset cell);

/* The same for a shape. `drawn` holds the cell as each orientation has it in the figure. */
static inline unsigned shape_accepts(const Expansion *expansion, Shape shape,
                                     const Offset drawn[ORIENTATIONS])
{
    Offset cell = drawn[shape % ORIENTATIONS];
    if (MAX(abs(cell.x), abs(cell.y)) > CLOSE_RADIUS)
        return figure_accepts(expansion, shape / ORIENTATIONS, cell);
    uint32_t row = expansion->close[shape / ORIENTATIONS].rows[cell.y + CLOSE_RADIUS];
    return row >> 4 * (cell.x + CLOSE_RADIUS) & ACCEPT_ANYTHING;
}

/* A shape's tests, whose spots `turned` maps into its orientation. */
typedef struct {
    const Test *first, *end;
    const ScanCell *turned;
} ShapeTests;

static inline ShapeTests shape_tests(const Expansion *expansion, Shape shape)
{
    const Figure *figure = &expansion->figures[shape / ORIENTATIONS];
    const Test *first = expansion->tests.items + figure->first_test;
    return (ShapeTests){first, first + figure->test_count, expansion->turned[shape % ORIENTATIONS]};
}

/* For a loop that is at `index` of a list: fetches what later shapes will need into the cache. */
static inline __attribute__((always_inline)) void
fetch_shapes(const Expansion *expansion, const Shape *shapes, size_t index, size_t count)
{
    enum { FIGURES_AHEAD = 16, TESTS_AHEAD = 8 };
    if (index + FIGURES_AHEAD < count)
        __builtin_prefetch(&expansion->figures[shapes[index + FIGURES_AHEAD] / ORIENTATIONS]);
    if (index + TESTS_AHEAD < count) {
        ShapeTests tests = shape_tests(expansion, shapes[index + TESTS_AHEAD]);
        __builtin_prefetch(tests.first);
        __builtin_prefetch(tests.end);
    }
}

#endif
