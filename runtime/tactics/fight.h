/* A local fight as a game for the search kernel. A kind of goal says only how a position stands and
 * which moves matter. Legality, ko threats, steering, lines and dependence are dealt with here. */
#ifndef RUNTIME_TACTICS_FIGHT_H
#define RUNTIME_TACTICS_FIGHT_H

#include "runtime/tactics/goal.h"

/* Set on a result in which the loser was kept from taking back a ko. */
enum { CAVEAT_KO = CAVEAT_GAME };

/* A position in a fight. The callbacks may play on the board if they take their moves back. */
typedef struct {
    Board *board;
    Color mover;
    int ply;
    int passes;                /* in a row, just before; one forced by a ko is not counted */
    const PointSet *barred[3]; /* by colour: where the steering forbids it to play, or NULL */
    PointSet *played;          /* add the points of any side reading here, for Answer.depends */
} Scene;

typedef struct {
    void *context;
    /* The side that must get somewhere: it loses by repetition, and so by two passes. */
    Color attacker;
    /* Both as in game.h, for scene->mover, with points as moves. Illegal moves and repeats may be
     * listed, and are dropped. List PASS where it is wanted; it is added when a ko bars a move. */
    void (*assess)(void *context, const Scene *scene, Assessment *assessment);
    void (*list_moves)(void *context, const Scene *scene, Choices *choices);
    /* Optional: called at the start and after each move, to keep state by scene->ply. It gives a
     * hash of whatever matters besides the stones, the mover and the ko. */
    uint64_t (*arrive)(void *context, const Scene *scene);
    void (*note_success)(void *context, const Scene *scene, Point move,
                         uint32_t nodes); /* optional */
    bool kos_must_end; /* a ko that is won but left open is no eye: its winner's pass gives it up */
    Point favourite;   /* optional: the first move to try */
    SearchPlan plan;   /* its budget counts where the steering gives none */
    PointSet stakes;   /* the points that the fight is about, for Answer.depends */
} Fight;

/* The answer for `starter`. The fight is first read with no ko threats. If the winner needed a ko,
 * it is read again with threats for the loser, which tells a clean result from a ko. */
Answer reader_fight(Reader *reader, Board *board, Color starter, const Fight *fight);

/* The points on which reading depends that has played on, or was about, `points`. */
PointSet reading_depends_on(const Board *board, const PointSet *points);

/* Adds a move that uses up one unit of depth, if there is room. */
static inline void choices_add(Choices *choices, Point point, int priority, int doubt)
{
    if (choices->count < MOST_CHOICES)
        choices->items[choices->count++] =
            (Choice){(int16_t)point, (int16_t)priority, (uint16_t)doubt, 1, false};
}

#endif
