/* What the book knows in the four corners of a board (docs/guide/joseki.md).
 *
 *     JosekiLookup lookup = {0};      one for each thread, reused from board to board
 *     if (joseki_lookup(&lookup, &book, board, &analyst->predicates))
 *         for (size_t i = 0; i < lookup.moves.count; i++)
 *             if (joseki_recommends(&lookup.moves.items[i], color)) ...
 *     joseki_lookup_free(&lookup);
 */
#ifndef RUNTIME_JOSEKI_LOOKUP_H
#define RUNTIME_JOSEKI_LOOKUP_H

#include "runtime/joseki/book.h"

/* A position of the book, made of all the stones in a rectangle that starts at a corner. */
typedef struct {
    JosekiPlace places[3]; /* with BLACK and with WHITE to move; one's node may be NULL */
    Corner corner;
    int width, height; /* of the rectangle */
    int stones;
    Point spoiler;     /* another stone that stands too near, or NO_POINT */
    bool is_symmetric; /* about the diagonal */
    bool is_wide;      /* it reaches another corner */
    bool is_outdated;  /* another match tells more of this corner, so it gives no moves */
} JosekiMatch;

typedef struct {
    Move move; /* PASS is tenuki */
    Corner corner;
    JosekiKind kind; /* on this board: its condition is taken into account */
    Truth condition;
    Point spoiler; /* a stone on or near the point that is no part of the line, or NO_POINT */
    size_t match;
    JosekiPlace from;
    const JosekiEdge *edge; /* its count, value and texts */
} JosekiMove;

typedef struct {
    VECTOR(JosekiMatch) matches; /* the one with most stones first */
    VECTOR(JosekiMove) moves;    /* legal, for both colours; a position's best first */
} JosekiLookup;

/* Conditions play on the board and leave it as it was. With NULL `predicates` those that need
 * reading are unknown, which makes a joseki move playable. False when memory runs out. */
bool joseki_lookup(JosekiLookup *lookup, const JosekiBook *book, Board *board,
                   const Predicates *predicates);
/* The same without the moves. */
bool joseki_lookup_matches(JosekiLookup *lookup, const JosekiBook *book, const Board *board);
void joseki_lookup_free(JosekiLookup *lookup);

/* The largest match that is neither spoiled nor outdated; NULL if the corner is out of the book. */
const JosekiMatch *joseki_corner_match(const JosekiLookup *lookup, Corner corner);
/* The points of the match's rectangle. */
PointSet joseki_match_area(const JosekiMatch *match, BoardSize size);
/* The stones of the board that are no part of the match. */
PointSet joseki_other_stones(const JosekiMatch *match, const Board *board);

/* How far a stone's effect reaches, as the square of a distance. */
enum {
    REACH_CONTACT = 2,
    REACH_KNIGHT = 5,
    REACH_LARGE_KNIGHT = 10,
};

/* The nearest of the stones within reach of the point, or NO_POINT. */
Point stone_within(const PointSet *stones, Point point, int reach);

/* A move on the board that the book calls good for this colour, with no stone in its way. */
static inline bool joseki_recommends(const JosekiMove *known, Color color)
{
    return known->move.color == color && known->move.point != PASS && !known->spoiler &&
           joseki_kind_is_good(known->kind);
}

#endif
