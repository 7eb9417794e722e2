/* A query: the pictures to look for in a game database, and the filters on its games. */
#ifndef RUNTIME_GAMES_QUERY_H
#define RUNTIME_GAMES_QUERY_H

#include "runtime/base/arena.h"
#include "runtime/base/parallel.h"
#include "runtime/games/filter.h"
#include "runtime/match/condition.h"
#include "runtime/record/formats/diagram.h"

enum { MOST_QUERY_PICTURES = 64 };

typedef struct {
    Offset cell;
    bool own; /* X plays it */
} QueryMove;

typedef struct {
    Picture picture; /* before the first of `moves` */
    /* These must follow in order, with no other move in the picture but on `?`. */
    const QueryMove *moves;
    int move_count;
    /* For a pattern with a condition, else NULL. It must outlive the query. */
    const PatternTable *table;
    uint32_t diagram;
    /* Where to draw it, and so what to call its points. */
    BoardSize board;
    Offset origin;
} QueryPicture;

static inline Point query_point(const QueryPicture *picture, Offset cell)
{
    return point_at(picture->origin.x + cell.x, picture->origin.y + cell.y);
}

typedef enum { NEXT_EITHER, NEXT_X, NEXT_O } NextPlayer;

/* The results are the same; the tests choose so as to show that. */
typedef enum { METHOD_FASTEST, METHOD_PREFILTER, METHOD_SCAN } QueryMethod;

/* Start from query_new, and end with query_free. */
typedef struct {
    QueryPicture pictures[MOST_QUERY_PICTURES];
    int picture_count;
    Color color;               /* who X is, or EMPTY for either */
    NextPlayer next;           /* who plays next in the picture */
    int first_move, last_move; /* when a hit may come */
    GameFilter filter;
    const Predicates *predicates; /* for conditions that read; may be NULL */
    const Progress *progress;     /* hears of a search that is slow; may be NULL */
    QueryMethod method;
    Arena arena;
} Query;

static inline Query query_new(void)
{
    return (Query){.last_move = INT32_MAX};
}

void query_free(Query *query);
bool query_has_conditions(const Query *query);

/* The picture and the moves are copied. */
bool query_add_picture(Query *query, const Picture *picture, const QueryMove *moves, int move_count,
                       Error *error);
/* All its diagrams, with its condition. With `played`, its move and follow-up must come next. */
bool query_add_pattern(Query *query, const PatternTable *table, const Pattern *pattern, bool played,
                       Error *error);
/* With its wildcards and numbered moves. X is its Black. */
bool query_add_diagram(Query *query, const DrawnDiagram *diagram, Error *error);
/* The rectangle between two corners, with the board's edges where it touches them. X is Black. */
bool query_add_region(Query *query, const Board *board, Point corner, Point opposite, Error *error);

static inline bool query_wants_move(const Query *query, int move_number)
{
    return move_number >= query->first_move && move_number <= query->last_move;
}

/* Whether a hit for the colour `x` counts if `mover` continues it, who is EMPTY for nobody. */
static inline bool query_wants_next(const Query *query, Color x, Color mover)
{
    return query->next == NEXT_EITHER || (mover && query->next == (mover == x ? NEXT_X : NEXT_O));
}

#endif
