/* Points, colours and the eight symmetries of the board. */
#ifndef RUNTIME_BOARD_POINT_H
#define RUNTIME_BOARD_POINT_H

#include "runtime/base/common.h"

typedef enum { EMPTY, BLACK, WHITE, OFF_BOARD } Color;

/* An index into a grid with a border all round. x grows to the right and y downward, from 0. */
typedef int Point;

enum {
    MIN_BOARD_SIZE = 2,
    MAX_BOARD_SIZE = 25,
    MAX_BOARD_AREA = MAX_BOARD_SIZE * MAX_BOARD_SIZE,
    STRIDE = 32,
    GRID_ROWS = MAX_BOARD_SIZE + 2,
    GRID_POINTS = STRIDE * GRID_ROWS,
    NO_POINT = 0, /* these two lie in the border */
    PASS = 1,
};

typedef struct {
    int width, height;
} BoardSize;

typedef struct {
    Color color;
    Point point; /* or PASS */
} Move;

static inline Color opponent(Color color)
{
    return (Color)(BLACK + WHITE - color);
}

static inline bool is_stone(Color color)
{
    return color == BLACK || color == WHITE;
}

static inline Point point_at(int x, int y)
{
    return (y + 1) * STRIDE + x + 1;
}

static inline int point_x(Point point)
{
    return (point & (STRIDE - 1)) - 1;
}

static inline int point_y(Point point)
{
    return (int)((unsigned)point / STRIDE) - 1;
}

static inline bool size_holds(BoardSize size, int x, int y)
{
    return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

static inline bool size_is_valid(BoardSize size)
{
    return MIN(size.width, size.height) >= MIN_BOARD_SIZE &&
           MAX(size.width, size.height) <= MAX_BOARD_SIZE;
}

/* 1 on the edge, 2 on the second line, and so on. */
static inline int point_line(BoardSize size, Point point)
{
    int x = point_x(point);
    int y = point_y(point);
    return 1 + MIN(MIN(x, size.width - 1 - x), MIN(y, size.height - 1 - y));
}

/* Up, left, right, down. The last is where FOR_EACH_NEIGHBOUR ends. */
static const int NEIGHBOUR_STEPS[5] = {-STRIDE, -1, 1, STRIDE, 0};
static const int DIAGONAL_STEPS[4] = {-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1};

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_NEIGHBOUR(next, point)                                                            \
    _Pragma("GCC unroll 4") for (int next##_side = 0, next = (point)-STRIDE; next##_side < 4;      \
                                 next = (point) + NEIGHBOUR_STEPS[++next##_side])

/* Row by row from the top left. */
#define FOR_EACH_POINT(point, size)                                                                \
    for (Point point = point_at(0, 0); point < point_at(0, (size).height);                         \
         point += point_x(point) + 1 < (size).width ? 1 : STRIDE + 1 - (size).width)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct {
    int x, y;
} Offset;

/* Orientation 0 changes nothing. Bit 0 mirrors x, bit 1 mirrors y, then bit 2 swaps x and y. */
enum { ORIENTATIONS = 8 };

static inline Offset orient(Offset offset, int orientation)
{
    int x = orientation & 1 ? -offset.x : offset.x;
    int y = orientation & 2 ? -offset.y : offset.y;
    return orientation & 4 ? (Offset){y, x} : (Offset){x, y};
}

/* The orientation that undoes this one. */
static inline int orientation_inverse(int orientation)
{
    return orientation == 5 ? 6 : orientation == 6 ? 5 : orientation;
}

/* Where a point goes when its board is turned. Orientations 4 to 7 swap width and height. */
static inline Point point_orient(BoardSize size, Point point, int orientation)
{
    if (point == PASS || point == NO_POINT)
        return point;
    int x = orientation & 1 ? size.width - 1 - point_x(point) : point_x(point);
    int y = orientation & 2 ? size.height - 1 - point_y(point) : point_y(point);
    return orientation & 4 ? point_at(y, x) : point_at(x, y);
}

/* "Q16" or "pass", by value: `printf("%s", vertex(size, point).text)`. */
typedef struct {
    char text[8];
} Vertex;

Vertex vertex(BoardSize size, Point point);
/* A point, PASS, or NO_POINT if the text names nothing on this board. Case is ignored. */
Point vertex_parse(BoardSize size, const char *text);
char column_letter(int x);

/* "B" and "W"; "Black" and "White". */
const char *color_letter(Color color);
const char *color_name(Color color);
/* Either spelling in any case, or EMPTY. */
Color color_parse(const char *text);

enum { MAX_FIXED_HANDICAP = 9 };

/* The star points of a fixed handicap, as GTP places them. False if the board has no such. */
bool handicap_points(BoardSize size, int count, Point points[MAX_FIXED_HANDICAP]);
bool is_star_point(BoardSize size, Point point);

#endif
