/* The questions about groups that take more than one reading: status, races and seki. */
#ifndef RUNTIME_READER_LIFE_H
#define RUNTIME_READER_LIFE_H

#include "runtime/reader/goal.h"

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

/* Works if the group lives whoever starts, without two eyes, by liberties that it shares with
 * stones that live likewise. */
Result life_is_seki(Reader *reader, Board *board, Point stone);

#endif
