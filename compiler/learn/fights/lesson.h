/* One position of a fight, with what the network should say of it. */
#ifndef COMPILER_LEARN_FIGHTS_LESSON_H
#define COMPILER_LEARN_FIGHTS_LESSON_H

#include "compiler/learn/fights/graph_gradient.h"
#include "runtime/fight/local_game.h"

enum { LESSON_MOVES = 14 };

typedef struct {
    PointSet black, white, zone;
    Target target;
    BoardSize size;
    int16_t ko;
    uint8_t mover;
    int16_t threats; /* the owner's */
    bool may_pass;
    uint8_t heads; /* the set of the NodeHeads that the moves teach */
    float chance;  /* that the mover wins, or below 0 if it is not known */
    float moves_weight;
    /* What their shares leave goes to all the other moves together. */
    int16_t moves[LESSON_MOVES];
    float shares[LESSON_MOVES];
} FightLesson;

typedef VECTOR(FightLesson) FightLessons;

/* The position alone, with nothing to teach yet. */
FightLesson lesson_of_position(const Board *board, const Target *target, const PointSet *zone,
                               int threats);
/* Sets the position up. False when memory runs out. */
bool lesson_set_up(const FightLesson *lesson, Board *board);

/* Sums over lessons, of cross-entropies in nats less the lessons' own entropies. */
typedef struct {
    double value_loss, values;
    double move_loss[NODE_HEADS], first_moves[NODE_HEADS], moves[NODE_HEADS];
} LessonLosses;

/* A thread's room for learning. Zeroed at first, but for its board. */
typedef struct {
    GraphTrace trace;
    GraphWeights gradient;
    LessonLosses losses;
    Board *board;
} Pupil;

/* Adds to the pupil's gradient and losses. False when memory runs out. */
bool lesson_study(const FightLesson *lesson, const PackedWeights *packed,
                  const ShapeNumbers *shapes, Pupil *pupil);

#endif
