/* A question for the reader: its goal, how it is steered, and its answer. */
#ifndef RUNTIME_READER_GOAL_H
#define RUNTIME_READER_GOAL_H

#include "runtime/board/board.h"
#include "runtime/db/library.h"
#include "runtime/search/search.h"

enum {
    READER_DEFAULT_MEGABYTES = 256,
    LONGEST_LINE = 120,
    /* Budgets are in nodes. A position that the search visits counts as so many, since the network
     * that looks at it takes as long as that many steps of a plain search. */
    NODES_A_VISIT = 16,
    SOLVE_NODES = 1000000, /* a few seconds */
};

typedef struct Reader Reader;

/* How a player steers the reading. Zeroed, it leaves the reader to itself. */
typedef struct {
    Budget budget;      /* for a whole question; zeroed, the goal's usual number of nodes */
    PointSet region;    /* unless it is empty, neither side plays outside it */
    PointSet tried;     /* part of the fight, and looked at before the answer is given */
    PointSet forbidden; /* never played by the side that starts */
    Point first;        /* if set, the first move, which may be PASS */
    bool every_move;    /* leave out no move of the region: slow, but what is found is proved */
    bool brief;         /* settle for less certainty, on a small budget */
    Color hoping;       /* if set, a brief reading is given up once this side is unlikely to win */
    bool want_line;     /* without this, an answer's line holds only its first move */
    ProofTree *tree;    /* if set, is given the proof tree of each answer; free its steps */
    size_t tree_steps;  /* at most this many */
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

static inline bool goal_is_link(const Goal *goal)
{
    return goal->kind == GOAL_CONNECT || goal->kind == GOAL_CUT;
}

/* Whether the stones' owner is the one who wants this kind of goal. */
static inline bool goal_keeps(GoalKind kind)
{
    return kind == GOAL_SAVE || kind == GOAL_CONNECT || kind == GOAL_LIVE;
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
    /* Of a brief reading: a bit for each colour whose hoping would have ended it, and whether one
     * did. */
    uint8_t hopeless;
    bool given_up;
    PointSet depends; /* the answer stands while these points, and the ko, stay as they are */
} Answer;

/* The side that wants the goal, or EMPTY if it makes no sense on this board: a point has no stone,
 * the parts are wanted by different sides, or there are more than MOST_GOAL_PARTS. */
Color goal_side(const Goal *goal, const Board *board);
/* The stones that a goal, and not a compound one, is about: its group, or its blocks. */
PointSet goal_stones(const Goal *goal, const Board *board);
/* Whether any part of the goal is to kill or to live. */
bool goal_concerns_life(const Goal *goal);

/* The same fight as the other side sees it: works becomes fails, and the ko changes hands. */
static inline Result result_reversed(Result result)
{
    return result == RESULT_UNKNOWN ? result : (Result)(RESULT_FAILS + RESULT_WORKS - result);
}

static inline bool result_is_ko(Result result)
{
    return result == RESULT_KO_FIRST || result == RESULT_KO_SECOND;
}

/* "works", "fails" and so on, for people. */
const char *result_text(Result result);

#endif
