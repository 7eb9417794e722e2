/* Finding the book's positions on a board. It goes by the stones, not by the moves, so tenuki,
 * another order of moves and a diagram with no history all come to the same. */
#include "runtime/joseki/lookup.h"

#include <string.h>

/* Any stone on the first six lines of a corner belongs to what happens there. */
enum { CORNER_LINES = 6, LONGEST_REACH = 3 };

/* Some stones, hashed with Black to move. */
typedef struct {
    uint64_t hash, mirrored;
    int stones;
} StoneHashes;

typedef struct {
    JosekiLookup *lookup;
    const JosekiGraph *graph;
    const Board *board;
    const PointSet *stones;
    Corner corner;
} Scan;

static uint32_t corner_row(Corner corner, BoardSize size, int width)
{
    return ((1U << width) - 1) << (1 + (corner & 1 ? size.width - width : 0));
}

static PointSet corner_area(Corner corner, BoardSize size, int width, int height)
{
    PointSet area = {0};
    uint32_t row = corner_row(corner, size, width);
    for (int y = 0; y < height; y++)
        area.rows[1 + (corner & 2 ? size.height - 1 - y : y)] = row;
    return area;
}

PointSet joseki_match_area(const JosekiMatch *match, BoardSize size)
{
    return corner_area(match->corner, size, match->width, match->height);
}

PointSet joseki_other_stones(const JosekiMatch *match, const Board *board)
{
    PointSet area = joseki_match_area(match, board->size);
    PointSet others = board->points[BLACK];
    set_unite(&others, &board->points[WHITE]);
    set_subtract(&others, &area);
    return others;
}

Point stone_within(const PointSet *stones, Point point, int reach)
{
    int row = point_y(point) + 1;
    int column = point_x(point) + 1;
    uint32_t window =
        (uint32_t)(((1ULL << (2 * LONGEST_REACH + 1)) - 1) << column >> LONGEST_REACH);
    Point nearest = NO_POINT;
    for (int y = MAX(row - LONGEST_REACH, 1); y <= MIN(row + LONGEST_REACH, MAX_BOARD_SIZE); y++)
        for (uint32_t bits = stones->rows[y] & window; bits; bits &= bits - 1) {
            int x = __builtin_ctz(bits);
            int distance = (x - column) * (x - column) + (y - row) * (y - row);
            if (distance <= reach) {
                nearest = y * STRIDE + x;
                reach = distance - 1;
            }
        }
    return nearest;
}

static Point find_spoiler(const Scan *scan, const JosekiMatch *match)
{
    BoardSize size = scan->board->size;
    PointSet others = joseki_other_stones(match, scan->board);
    PointSet own = *scan->stones;
    set_subtract(&own, &others);
    FOR_EACH_IN_SET (stone, &own) {
        Point near = stone_within(&others, stone, REACH_LARGE_KNIGHT);
        if (near)
            return near;
    }
    PointSet corner = corner_area(match->corner, size, MIN(CORNER_LINES, size.width / 2),
                                  MIN(CORNER_LINES, size.height / 2));
    set_intersect(&corner, &others);
    return set_next(&corner, NO_POINT);
}

static bool probe(const Scan *scan, StoneHashes sum, int width, int height)
{
    uint64_t keys[] = {
        [BLACK] = MIN(sum.hash, sum.mirrored), [WHITE] = MIN(-sum.hash, -sum.mirrored)};
    const JosekiNode *nodes[] = {[BLACK] = joseki_find(scan->graph, keys[BLACK]),
                                 [WHITE] = joseki_find(scan->graph, keys[WHITE])};
    if (!nodes[BLACK] && !nodes[WHITE])
        return true;
    BoardSize size = scan->board->size;
    JosekiMatch match = {
        .corner = scan->corner,
        .width = width,
        .height = height,
        .stones = sum.stones,
        .is_symmetric = sum.hash == sum.mirrored,
        .is_wide = beyond_corner(size, (Offset){width - 1, height - 1}),
    };
    for (Color color = BLACK; color <= WHITE; color++) {
        bool mirrored = keys[color] != (color == BLACK ? sum.hash : -sum.hash);
        Frame frame = (Frame)scan->corner | (mirrored ? FRAME_MIRRORED : 0);
        match.places[color] = (JosekiPlace){scan->graph, nodes[color], size, frame, color};
    }
    match.spoiler = find_spoiler(scan, &match);
    return VECTOR_PUSH(&scan->lookup->matches, match);
}

/* Adds a row's stones to the sums of their columns, and gives those columns as bits. */
static uint32_t add_row(const Scan *scan, int y, int width, StoneHashes *columns)
{
    BoardSize size = scan->board->size;
    int row = 1 + (scan->corner & 2 ? size.height - 1 - y : y);
    uint32_t added = 0;
    for (uint32_t bits = scan->stones->rows[row] & corner_row(scan->corner, size, width); bits;
         bits &= bits - 1) {
        int bit = __builtin_ctz(bits);
        int x = scan->corner & 1 ? size.width - bit : bit - 1;
        uint64_t sign = scan->board->colors[row * STRIDE + bit] == BLACK ? 1 : UINT64_MAX;
        columns[x].hash += sign * joseki_stone_hash(x, y);
        columns[x].mirrored += sign * joseki_stone_hash(y, x);
        columns[x].stones++;
        added |= 1U << x;
    }
    return added;
}

/* Probes each rectangle from the corner that has a stone on its last row and on its last column. */
static bool scan_corner(const Scan *scan)
{
    StoneHashes columns[MAX_BOARD_SIZE] = {0};
    const JosekiHeader *header = scan->graph->header;
    int width = (int)MIN(header->lines, (uint32_t)scan->board->size.width);
    int height = (int)MIN(header->lines, (uint32_t)scan->board->size.height);
    uint32_t used = 0;
    bool ok = probe(scan, (StoneHashes){0}, 0, 0);
    for (int y = 0; ok && y < height; y++) {
        const uint8_t *most_stones = header->most_stones[y];
        uint32_t added = add_row(scan, y, width, columns);
        used |= added;
        StoneHashes sum = {0};
        for (uint32_t left = added ? used : 0; ok && left; left &= left - 1) {
            int x = __builtin_ctz(left);
            sum.hash += columns[x].hash;
            sum.mirrored += columns[x].mirrored;
            sum.stones += columns[x].stones;
            if ((uint32_t)sum.stones > header->stones) {
                width = x; /* further rows only add to them */
                used &= (1U << x) - 1;
                break;
            }
            if (MIN(sum.stones, UINT8_MAX) <= most_stones[x] && x >= __builtin_ctz(added))
                ok = probe(scan, sum, x + 1, y + 1);
        }
    }
    return ok;
}

static bool covers(const JosekiMatch *match, Offset at)
{
    return at.x < match->width && at.y < match->height;
}

/* A stone that came after a position has ended it, as a pincer ends the choice of answers to an
 * approach. One that was there before is only part of the surroundings. */
static bool outdates(const JosekiMatch *larger, const JosekiMatch *smaller, const Board *board)
{
    if (larger->corner != smaller->corner || larger->spoiler || larger->is_wide ||
        (larger->width <= smaller->width && larger->height <= smaller->height))
        return false;
    for (size_t back = 0; back < board->turns.count; back++) {
        Point point = board_last_move(board, back).point;
        Offset at = frame_offset((Frame)larger->corner, board->size, point);
        if (point != PASS && (covers(smaller, at) || covers(larger, at)))
            return !covers(smaller, at);
    }
    return larger->stones > smaller->stones;
}

/* By insertion, since they are few and must keep the order of the databases. */
static void sort_matches(JosekiMatch *matches, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        JosekiMatch match = matches[i];
        size_t place = i;
        while (place > 0 && matches[place - 1].stones < match.stones)
            place--;
        memmove(matches + place + 1, matches + place, (i - place) * sizeof match);
        matches[place] = match;
    }
}

bool joseki_lookup_matches(JosekiLookup *lookup, const JosekiBook *book, const Board *board)
{
    PointSet stones = board->points[BLACK];
    set_unite(&stones, &board->points[WHITE]);
    lookup->matches.count = lookup->moves.count = 0;
    for (size_t i = 0; i < book->count; i++)
        for (Corner corner = 0; corner < CORNERS; corner++)
            if (!scan_corner(&(Scan){lookup, &book->graphs[i], board, &stones, corner}))
                return false;
    JosekiMatch *matches = lookup->matches.items;
    size_t count = lookup->matches.count;
    sort_matches(matches, count);
    for (JosekiMatch *match = matches; match < VECTOR_END(&lookup->matches); match++)
        for (size_t i = 0; i < count && !match->spoiler && !match->is_outdated; i++)
            match->is_outdated =
                matches[i].stones >= match->stones && outdates(&matches[i], match, board);
    return true;
}

const JosekiMatch *joseki_corner_match(const JosekiLookup *lookup, Corner corner)
{
    for (size_t i = 0; i < lookup->matches.count; i++) {
        const JosekiMatch *match = &lookup->matches.items[i];
        if (match->corner == corner && !match->spoiler && !match->is_outdated && !match->is_wide)
            return match;
    }
    return NULL;
}
