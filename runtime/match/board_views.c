#include <string.h>

#include "runtime/match/matcher_state.h"

static void show(BoardViews *views, Point point, Color there)
{
    static const Seen seen[2][3] = {{SEEN_EMPTY, SEEN_OWN, SEEN_OTHER},
                                    {SEEN_EMPTY, SEEN_OTHER, SEEN_OWN}};
    for (Color color = BLACK; color <= WHITE; color++)
        *(uint8_t *)view_at(views, point, color) =
            (uint8_t)(seen[color - BLACK][there] * sizeof(Lanes));
}

static void clear(BoardViews *views, const Automaton *automaton, BoardSize size)
{
    memset(views, 0, offsetof(BoardViews, views));
    memset(views->views, SEEN_OFF * sizeof(Lanes), sizeof views->views);
    views->size = size;
    FOR_EACH_POINT (point, size) {
        show(views, point, EMPTY);
        int x = point_x(point);
        int y = point_y(point);
        for (int seen = 0; seen < SEEN_OFF; seen++) {
            const Link *roots = automaton->header->roots[seen];
            if (roots[0] || roots[edge_root(0, y)] || roots[edge_root(1, x)] ||
                roots[edge_root(2, size.width - 1 - x)] || roots[edge_root(3, size.height - 1 - y)])
                set_add(&views->anchors[seen], point);
        }
    }
}

int views_update(BoardViews *views, const Automaton *automaton, const Board *board, Point *changed)
{
    if (views->size.width != board->size.width || views->size.height != board->size.height)
        clear(views, automaton, board->size);
    PointSet differing;
    for (int row = 0; row < SET_ROWS; row++)
        differing.rows[row] = (views->stones[0].rows[row] ^ board->points[BLACK].rows[row]) |
                              (views->stones[1].rows[row] ^ board->points[WHITE].rows[row]);
    int count = 0;
    if (set_is_empty(&differing))
        return 0;
    FOR_EACH_IN_SET (point, &differing)
        show(views, changed[count++] = point, board_at(board, point));
    views->stones[0] = board->points[BLACK];
    views->stones[1] = board->points[WHITE];
    return count;
}

PointSet views_anchors(const BoardViews *views, Color color)
{
    PointSet anchors;
    for (int row = 0; row < SET_ROWS; row++) {
        uint32_t own = views->stones[color - BLACK].rows[row];
        uint32_t other = views->stones[WHITE - color].rows[row];
        anchors.rows[row] = (views->anchors[SEEN_OWN].rows[row] & own) |
                            (views->anchors[SEEN_OTHER].rows[row] & other) |
                            (views->anchors[SEEN_EMPTY].rows[row] & ~(own | other));
    }
    return anchors;
}
