/* The joseki graphs of a library, and walking them in a board's own orientation.
 * A book never changes, so threads may share it. It lives as long as its library. */
#ifndef RUNTIME_JOSEKI_BOOK_H
#define RUNTIME_JOSEKI_BOOK_H

#include "runtime/db/joseki_graph.h"
#include "runtime/db/library.h"
#include "runtime/match/condition.h"

/* A zeroed book knows nothing. There is nothing to free. */
typedef struct {
    JosekiGraph graphs[MOST_DATABASES];
    size_t count;
} JosekiBook;

bool joseki_book_open(JosekiBook *book, Library *library, Error *error);

/* A node as it lies on a board. */
typedef struct {
    const JosekiGraph *graph;
    const JosekiNode *node;
    BoardSize size;
    Frame frame;
    Color to_move;
} JosekiPlace;

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_JOSEKI_EDGE(edge, place)                                                          \
    for (const JosekiEdge *edge = (place)->graph->edges + (place)->node->edges.first,              \
                          *edge##_end = edge + (place)->node->edges.count;                         \
         edge < edge##_end; edge++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Where the edge is played: PASS for all but a STEP_MOVE, and NO_POINT if the board has no room
 * for it or the line is for another size. */
Point joseki_edge_point(const JosekiPlace *place, const JosekiEdge *edge);
JosekiPlace joseki_follow(const JosekiPlace *place, const JosekiEdge *edge);
/* The edge's condition where the board shows the place. True if it has none. */
Truth joseki_edge_holds(const JosekiPlace *place, const JosekiEdge *edge,
                        const ConditionContext *context);
/* The condition as it was written, or "". */
const char *joseki_condition_text(const JosekiGraph *graph, const JosekiEdge *edge);

/* "top-left", and so on. */
const char *corner_name(Corner corner);

#endif
