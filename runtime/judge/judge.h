/* Positional judgement. The whole board as a player sees it at a glance, with a little reading and
 * no playouts (docs/internals/judge.md). A Judge belongs to one thread. */
#ifndef RUNTIME_JUDGE_JUDGE_H
#define RUNTIME_JUDGE_JUDGE_H

#include "runtime/judge/influence.h"
#include "runtime/reader/reader.h"

/* What something comes to if its owner's opponent moves first, and if its owner does. */
typedef struct {
    int least, most;
} Interval;

/* Safety runs from 0, dead, to 100, alive. */
enum { HOPELESS_SAFETY = 15, WEAK_SAFETY = 50, STRONG_SAFETY = 80, FULL_SAFETY = 100 };

typedef struct {
    Block block;
    Interval safety;       /* against capture alone */
    Point attack, defence; /* for a block that the next move decides; otherwise NO_POINT */
} JudgedBlock;

typedef enum { FATE_ALIVE, FATE_DEAD, FATE_UNSETTLED, FATE_SEKI } Fate;

/* A group with no more exits than this must live where it stands. */
enum { ENCLOSED_EXITS = 4 };

typedef struct {
    Color color;
    Fate fate;
    PointSet stones, room;
    Point heart; /* a stone of its largest block */
    int stone_count, room_size, liberties;
    int exits; /* empty points outside its room that it can run to */
    Interval eyes, safety;
    Point attack, defence; /* the moves that decide its life, where they are known */
} JudgedGroup;

/* One connected framework. */
typedef struct {
    Color color;
    PointSet points;
    Interval size; /* what is territory already, and all of it */
} Territory;

typedef struct {
    VECTOR(JudgedBlock) blocks;
    VECTOR(JudgedGroup) groups;
    VECTOR(Territory) territories;
    PointSet dead; /* stones */
    PointSet territory[3],
        framework[3]; /* of BLACK and WHITE; a framework includes its territory */
    Influence influence;
} Judgement;

typedef struct Judge Judge;

/* The reader must outlive it. NULL when memory runs out. */
Judge *judge_new(Reader *reader);
void judge_free(Judge *judge);

/* After this moment (of wall_seconds) it judges without reading. At first there is none. */
void judge_set_deadline(Judge *judge, double deadline);

/* Catches up with the board, which is played on and left as it was. Reading, influence and
 * territory are redone only near what changed. The result holds until the next call, and is NULL
 * when memory runs out. */
const Judgement *judge_follow(Judge *judge, Board *board);

/* The group of the stone on a point, or NULL. */
const JudgedGroup *judged_group_at(const Judgement *judgement, Point stone);

/* "alive", "dead", "unsettled" or "seki". */
const char *fate_name(Fate fate);

static inline int interval_middle(Interval interval)
{
    return (interval.least + interval.most) / 2;
}

#endif
