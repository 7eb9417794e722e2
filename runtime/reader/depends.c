#include "runtime/reader/depends.h"

#include "runtime/board/blocks.h"

/* A ladder treats all blocks with so many liberties alike. */
enum { SAFE_LIBERTIES = 5 };

/* Adds the blocks that reach into the zone, with all that touches them. Of a block with more than
 * `enough` liberties, the stones and that many liberties will do. */
static void add_blocks(const Board *board, PointSet *zone, const PointSet *whole, int enough)
{
    PointSet watched = {0};
    PointSet settled = {0};
    FOR_EACH_IN_SET (point, zone) {
        if (!block_at(board, point) || set_has(&watched, point) || set_has(&settled, point))
            continue;
        bool has_enough = block_liberties(board, point) > enough;
        FOR_EACH_STONE (stone, board, point)
            set_add(has_enough ? &settled : &watched, stone);
        Point liberties[SAFE_LIBERTIES];
        int count = has_enough ? block_list_liberties(board, point, liberties, SAFE_LIBERTIES) : 0;
        for (int i = 0; i < count; i++)
            set_add(&settled, liberties[i]);
    }
    watched = set_dilate(&watched, whole);
    set_unite(zone, &watched);
    set_unite(zone, &settled);
}

PointSet reading_depends_on(const Board *board, const PointSet *points)
{
    PointSet whole = set_of_board(board->size);
    PointSet zone = set_dilate(points, &whole);
    zone = set_dilate(&zone, &whole);
    add_blocks(board, &zone, &whole, MAX_BOARD_AREA);
    /* A block that joins the fight brings the liberties of its own neighbours into it. */
    add_blocks(board, &zone, &whole, SAFE_LIBERTIES);
    return zone;
}
