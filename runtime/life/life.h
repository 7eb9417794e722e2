/* Life and death by reading (docs/internals/reader.md). reader_read comes here with GOAL_KILL and
 * GOAL_LIVE. */
#ifndef RUNTIME_LIFE_LIFE_H
#define RUNTIME_LIFE_LIFE_H

#include "runtime/tactics/goal.h"

/* Whether any part of the goal is to kill or to live. */
bool goal_concerns_life(const Goal *goal);
/* Like reader_read, for such a goal. Its other parts may capture or save, but not connect or cut.
 */
Answer life_read(Reader *reader, Board *board, const Goal *goal, Color starter);

typedef enum { STATUS_UNKNOWN, STATUS_ALIVE, STATUS_DEAD, STATUS_CRITICAL } Status;

typedef struct {
    Status status;  /* the best guess; a ko counts as critical */
    Answer attack;  /* GOAL_KILL, with the attacker first */
    Answer defence; /* GOAL_LIVE, with the owner first; not read if the attack fails */
} GroupStatus;

GroupStatus life_status(Reader *reader, Board *board, Point stone);

/* A capturing race, with the owner of `own` to move. Two groups in seki both live. */
typedef struct {
    Answer defence; /* whether `own` lives */
    Answer attack;  /* whether `other` dies */
    Point move;     /* that does the most, or PASS */
} Race;

Race life_race(Reader *reader, Board *board, Point own, Point other);

/* The eyes that the group has as it stands, if the attacker starts: 0, 1 or 2; -1 without memory.
 */
int life_sure_eyes(Reader *reader, Board *board, Point stone);

/* Works if the group lives whoever starts, without two eyes, by liberties that it shares with
 * stones that live likewise. */
Result life_is_seki(Reader *reader, Board *board, Point stone);

#endif
