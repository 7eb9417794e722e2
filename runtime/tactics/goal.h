/* A question for the reader: its goal, how it is steered, and its answer. */
#ifndef RUNTIME_TACTICS_GOAL_H
#define RUNTIME_TACTICS_GOAL_H

#include "runtime/board/board.h"
#include "runtime/db/library.h"
#include "runtime/search/search.h"

enum {
    READER_DEFAULT_MEGABYTES = 256,
    LONGEST_LINE = 120,
    SAFE_LIBERTIES = 5, /* a block with this many has escaped, whether or not it can live */
};

typedef struct Reader Reader;

/* How a player steers the reading. Zeroed, it leaves the reader to itself. */
typedef struct {
    Budget budget;       /* for a whole question; zeroed, the goal's usual number of nodes */
    PointSet region;     /* unless it is empty, neither side plays outside it */
    PointSet tried;      /* considered for both sides all through, and first at the first move */
    PointSet forbidden;  /* never played by the side that starts */
    PointSet first;      /* unless it is empty, the first move is one of these (PASS may be one) */
    bool every_move;     /* leave out no move of the region: slow, but what is found is proved */
    bool brief;          /* look only a few moves ahead, on a small budget */
    bool without_spaces; /* read out even the eye spaces whose worth is known */
    bool want_line;      /* without this, an answer's line holds only its first move */
    ProofTree *tree;     /* if set, is given the proof tree of each answer; free its steps */
    size_t tree_steps;   /* at most this many */
} Steering;

typedef enum {
    GOAL_CAPTURE, /* the block at `a` */
    GOAL_SAVE,
    GOAL_CONNECT, /* the blocks at `a` and `b`, which are of one colour */
    GOAL_CUT,
    GOAL_AND, /* `left` and `right` */
    GOAL_OR,
    GOAL_KILL, /* the group at `a`; in a capturing race, `b` is a stone of its rival */
    GOAL_LIVE, /* with two eyes, in seki, or by getting out */
} GoalKind;

enum { MOST_GOAL_PARTS = 16 };

typedef struct Goal {
    GoalKind kind;
    Point a, b;
    const struct Goal *left, *right;
} Goal;

static inline bool goal_is_compound(const Goal *goal)
{
    return goal->kind == GOAL_AND || goal->kind == GOAL_OR;
}

/* From worst to best for the side that asks, after RESULT_UNKNOWN. */
typedef enum {
    RESULT_UNKNOWN, /* the budget ran out */
    RESULT_FAILS,
    RESULT_KO_SECOND, /* works by a ko that the opponent takes first */
    RESULT_KO_FIRST,  /* works by a ko in which the opponent must find the first threat */
    RESULT_WORKS,
} Result;

typedef struct {
    Result result;
    Result guess; /* the same, or where that is unknown the likeliest one */
    bool proved;  /* no move of the losing side was left out, and no ending judged by eye */
    Point move;   /* the starter's best or most stubborn; PASS if none is needed; or NO_POINT */
    int line_length;
    Point line[LONGEST_LINE]; /* the sides take turns, from the starter */
    uint64_t nodes;
    int depth;        /* how far a search by depth got */
    PointSet depends; /* the answer stands while these points, and the ko, stay as they are */
} Answer;

/* The side that wants the goal, or EMPTY if it makes no sense on this board: a point has no stone,
 * the parts are wanted by different sides, or there are more than MOST_GOAL_PARTS. */
Color goal_side(const Goal *goal, const Board *board);

/* Like reader_read, for a goal that is about blocks and links alone. */
Answer tactics_read(Reader *reader, Board *board, const Goal *goal, Color starter);

/* The same fight as the other side sees it: works becomes fails, and the ko changes hands. */
static inline Result result_reversed(Result result)
{
    return result == RESULT_UNKNOWN ? result : (Result)(RESULT_FAILS + RESULT_WORKS - result);
}

/* "works", "fails" and so on, for people. */
const char *result_text(Result result);

#endif
