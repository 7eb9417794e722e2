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

/* picture * ORIENTATIONS + orientation, as in a Hit. */
typedef uint32_t Shape;
typedef VECTOR(Shape) Shapes;

typedef struct {
    VECTOR(Test) tests;
    Figure *figures;
    AnchorCell *anchors;
    Shapes roots[SEEN_OFF][ROOTS];
    size_t shape_count;
    int radius;
    ScanCell turned[ORIENTATIONS][SPOTS];
} Expansion;

/* NULL on failure. */
Expansion *expand(const PatternPicture *pictures, size_t count, Anchoring anchoring, Error *error);
void expansion_free(Expansion *expansion);

/* What a shape accepts on a spot, whether it tests it or not. */
unsigned shape_accepts(const Expansion *expansion, Shape shape, ScanCell spot);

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
