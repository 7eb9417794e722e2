/* Turns a goal into the rules of a local fight: its targets and its zone. */
#ifndef RUNTIME_READER_FRAMING_H
#define RUNTIME_READER_FRAMING_H

#include "runtime/fight/local_game.h"
#include "runtime/reader/goal.h"

/* In a brief reading, a block with so many liberties has escaped, whether or not it can live. */
enum { BRIEF_SAFE_LIBERTIES = 5 };

/* The goal must make sense. `examined` gains the points on which the rules depend. */
void frame_goal(FightRules *rules, const Board *board, const Goal *goal, const Steering *steering,
                PointSet *examined);

#endif
