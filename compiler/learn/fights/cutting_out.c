#include "compiler/learn/fights/cutting_out.h"

#include "runtime/board/blocks.h"

/* These and the chances below are set by hand. */
enum { FEWEST_STONES = 4, MOST_STONES = 14, LEAST_ROOM = 2, MOST_ROOM = 15 };

/* A box on an edge. Its own coordinates run along the edge from a corner, and in from the edge. */
typedef struct {
    BoardSize size;
    bool flip_x, flip_y, swap;
    int start, end, depth;
} EdgeBox;

static Point box_point(const EdgeBox *box, int along, int in)
{
    int x = box->swap ? in : along;
    int y = box->swap ? along : in;
    return point_at(box->flip_x ? box->size.width - 1 - x : x,
                    box->flip_y ? box->size.height - 1 - y : y);
}

static bool happens(Random *random, double chance)
{
    return random_fraction(random) < chance;
}

static EdgeBox draw_box(BoardSize size, Random *random)
{
    int turn = random_below(random, 8);
    int start = happens(random, 0.72) ? 0 : 2 + random_below(random, 7);
    int end = start + (start ? 5 : 4) + random_below(random, 5);
    int depth = 3 + random_below(random, start ? 2 : 3);
    int shorter = MIN(size.width, size.height);
    return (EdgeBox){size,  turn & 1,          turn & 2,           turn & 4,
                     start, MIN(end, shorter), MIN(depth, shorter)};
}

/* The stones, and the points between them and the edge, or the corner. On a side it also spans a
 * gap of one point. */
static PointSet shadow_of(const EdgeBox *box, const PointSet *stones)
{
    PointSet shadow = {0};
    int inherited = 0;
    for (int along = box->end - 1; along >= box->start; along--) {
        int own = 0;
        for (int in = 0; in < box->depth; in++)
            own = set_has(stones, box_point(box, along, in)) ? in + 1 : own;
        for (int in = 0; in < MAX(own, inherited); in++)
            set_add(&shadow, box_point(box, along, in));
        inherited = box->start ? own - 1 : MAX(own, inherited);
    }
    return shadow;
}

/* A point that is left open is an outside liberty, and has the wall behind it. */
static void build_leaning_wall(Board *board, const PointSet *shadow, Color color, Random *random)
{
    PointSet whole = set_of_board(board->size);
    PointSet inner = set_dilate(shadow, &whole);
    PointSet outer = set_dilate(&inner, &whole);
    set_subtract(&outer, &inner);
    set_subtract(&inner, shadow);
    double density = 0.7 + 0.3 * random_fraction(random);
    double closure = happens(random, 0.25) ? 0.9 : 0.1; /* on the first line */
    FOR_EACH_IN_SET (point, &inner) {
        int line = point_line(board->size, point);
        if (happens(random, line == 1 ? closure : line == 2 ? density * density : density))
            board_play(board, color, point);
    }
    FOR_EACH_IN_SET (point, &outer) {
        int open = 0;
        int corners = 0;
        FOR_EACH_NEIGHBOUR (next, point) {
            open += set_has(&inner, next) && board_at(board, next) == EMPTY;
            corners += set_has(&inner, next);
        }
        if (point_line(board->size, point) > 1 && happens(random, open          ? 0.85
                                                                  : corners > 1 ? 0.55
                                                                                : 0.08))
            board_play(board, color, point);
    }
}

Point cut_out_problem(Board *board, Random *random)
{
    EdgeBox box = draw_box(board->size, random);
    Color owner = happens(random, 0.5) ? BLACK : WHITE;
    PointSet stones = {0};
    for (int along = box.start; along < box.end; along++)
        for (int in = 0; in < box.depth; in++)
            if (board_at(board, box_point(&box, along, in)) == owner &&
                (in || happens(random, 0.6)))
                set_add(&stones, box_point(&box, along, in));
    PointSet shadow = shadow_of(&box, &stones);
    PointSet others = set_dilate(&shadow, &board->points[opponent(owner)]);
    int count = set_count(&stones);
    int room = set_count(&shadow) - count;
    if (count < FEWEST_STONES || count > MOST_STONES || room < LEAST_ROOM || room > MOST_ROOM)
        return NO_POINT;
    board_reset(board, board->size);
    FOR_EACH_IN_SET (point, &stones)
        board_play(board, owner, point);
    double kept = random_fraction(random);
    FOR_EACH_IN_SET (point, &others)
        if (!set_has(&shadow, point) || happens(random, kept))
            board_play(board, opponent(owner), point);
    build_leaning_wall(board, &shadow, opponent(owner), random);
    return stone_of_largest_block(board, &board->points[owner]);
}
