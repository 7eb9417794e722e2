/* Draws local fights at random from the positions of game records. */
#ifndef COMPILER_LEARN_FIGHTS_DRAWING_FIGHTS_H
#define COMPILER_LEARN_FIGHTS_DRAWING_FIGHTS_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/fights/lesson.h"
#include "runtime/search/best_first.h"

enum { SURPRISES = 256 };

/* A thread's tools. */
typedef struct {
    GameSpan games;
    Evaluator evaluator;
    Board *board;
    BestFirst *search;
    Random random;
    FightLesson surprises[SURPRISES]; /* the latest that the network had quite wrong */
    size_t surprise_count;            /* ever */
} FightSource;

/* The model must outlive it. False without memory; close it whatever this gives. */
bool fight_source_open(FightSource *source, GameSpan games, const FightModel *model, uint64_t seed);
void fight_source_close(FightSource *source);

typedef struct {
    FightRules rules;
    Color starter;
    int threats;
} DrawnFight;

/* Leaves the source's board in a fight that could go either way. Records hold few of those, so
 * stones are taken off at random, and the side that is behind is given free moves. False if this
 * try found none. */
bool draw_fight(FightSource *source, DrawnFight *fight);
/* The same, but it tries until the games seem to hold none. */
bool draw_fight_patiently(FightSource *source, DrawnFight *fight);
/* A fight in which the record's next move was played, as a lesson for HEAD_NATURAL. Likewise. */
bool draw_played_move(FightSource *source, FightLesson *lesson);

/* One of a report's moves, each as likely as its prior to this power. NO_MOVE if there is none. */
int draw_move(const PositionReport *report, float power, Random *random);

#endif
