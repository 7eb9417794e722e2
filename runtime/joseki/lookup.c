#include "runtime/joseki/lookup.h"

typedef struct {
    JosekiLookup *lookup;
    ConditionContext context;
    PointSet listed[CORNERS][2]; /* for Black and for White */
    size_t match;
    PointSet others; /* the stones that are no part of that match */
} MoveLister;

static Corner nearest_corner(BoardSize size, Point point)
{
    return (Corner)((2 * point_x(point) >= size.width) | (2 * point_y(point) >= size.height) << 1);
}

/* Where the move goes in the list, or NULL if it is there already. Two matches may know the same
 * move, and then the larger speaks, unless it has no more than a count. */
static JosekiMove *slot_for(MoveLister *listing, Corner corner, Move move, const JosekiEdge *edge)
{
    JosekiMove *moves = listing->lookup->moves.items;
    PointSet *listed = &listing->listed[corner][move.color - BLACK];
    if (!set_has(listed, move.point)) {
        set_add(listed, move.point);
        return &moves[listing->lookup->moves.count++];
    }
    while (moves->corner != corner || moves->move.color != move.color ||
           moves->move.point != move.point)
        moves++;
    return edge->flags & ~moves->edge->flags & JOSEKI_JUDGED ? moves : NULL;
}

static void list_move(MoveLister *listing, const JosekiPlace *place, const JosekiEdge *edge)
{
    const JosekiMatch *match = &listing->lookup->matches.items[listing->match];
    Move move = {place->to_move, joseki_edge_point(place, edge)};
    if (!move.point || (edge->flags & JOSEKI_WHOLE_BOARD && !set_is_empty(&listing->others)))
        return;
    bool is_tenuki = move.point == PASS;
    Point spoiler = is_tenuki ? NO_POINT : stone_within(&listing->others, move.point, REACH_KNIGHT);
    if (!spoiler && board_check(listing->context.board, move.color, move.point) != MOVE_LEGAL)
        return;
    bool roams = !is_tenuki && (match->is_wide || edge->flags & JOSEKI_WHOLE_BOARD);
    Corner corner = roams ? nearest_corner(place->size, move.point) : match->corner;
    JosekiMove *slot = slot_for(listing, corner, move, edge);
    if (!slot)
        return;
    Truth truth = spoiler ? TRUTH_TRUE : joseki_edge_holds(place, edge, &listing->context);
    JosekiKind kind = truth == TRUTH_FALSE ? edge->otherwise : edge->kind;
    if (truth == TRUTH_UNKNOWN && kind == JOSEKI_SOUND)
        kind = JOSEKI_PLAYABLE;
    *slot = (JosekiMove){move, corner, kind, truth, spoiler, listing->match, *place, edge};
}

static bool list_moves(MoveLister *listing, const JosekiPlace *place, bool is_symmetric)
{
    if (!VECTOR_RESERVE(&listing->lookup->moves, 2 * (size_t)place->node->edges.count))
        return false;
    JosekiPlace mirrored = *place;
    mirrored.frame ^= FRAME_MIRRORED;
    FOR_EACH_JOSEKI_EDGE (edge, place) {
        if (edge->step > STEP_TENUKI)
            break;
        list_move(listing, place, edge);
        if (is_symmetric && edge->x != edge->y)
            list_move(listing, &mirrored, edge);
    }
    return true;
}

bool joseki_lookup(JosekiLookup *lookup, const JosekiBook *book, Board *board,
                   const Predicates *predicates)
{
    MoveLister listing = {lookup, {board, predicates, NULL}, .match = 0};
    bool ok = joseki_lookup_matches(lookup, book, board);
    for (; ok && listing.match < lookup->matches.count; listing.match++) {
        const JosekiMatch *match = &lookup->matches.items[listing.match];
        if (match->spoiler || match->is_outdated)
            continue;
        listing.others = joseki_other_stones(match, board);
        for (Color color = BLACK; ok && color <= WHITE; color++)
            ok = !match->places[color].node ||
                 list_moves(&listing, &match->places[color], match->is_symmetric);
    }
    return ok;
}

void joseki_lookup_free(JosekiLookup *lookup)
{
    VECTOR_FREE(&lookup->matches);
    VECTOR_FREE(&lookup->moves);
}
