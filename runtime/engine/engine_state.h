/* What the parts of the engine share. */
#ifndef RUNTIME_ENGINE_ENGINE_STATE_H
#define RUNTIME_ENGINE_ENGINE_STATE_H

#include "runtime/engine/engine.h"
#include "runtime/engine/mcts/mcts.h"
#include "runtime/network/network.h"

struct Engine {
    EngineOptions options;
    Tuning tuning;
    Proposer *proposer;
    Analyst *analyst; /* the proposer's */
    PlayoutPolicy *shapes;
    RankModel *model;
    Ranker *ranker;
    Mcts *mcts;
    Network *ownership; /* only for the player of that name */
    Random random;
    /* Of the request in hand. */
    MoveRequest request;
    Board *board; /* with the engine to move, under positional superko */
    double started, deadline;
    Candidates candidates; /* its `moves` are handed on to the decision */
    Candidates threats;    /* the opponent's */
    KnownMoves known;
    Decision decision;
};

/* The moment at which this share of the request's time is over. */
static inline double engine_moment(const Engine *engine, double share)
{
    return engine->started + share * (engine->deadline - engine->started);
}

/* Puts the candidate with this move first, and makes it the decision. */
void engine_choose(Engine *engine, Point move, ChosenBy chosen_by);

/* The most seconds for which one position is read, before or during a search. */
static inline double engine_reading_seconds(const Engine *engine)
{
    double share = engine->request.playouts == 0 ? engine->tuning.sole_knowledge_share
                                                 : engine->tuning.knowledge_share;
    double cap = engine->request.reading_seconds > 0 ? engine->request.reading_seconds : INFINITY;
    return fmin(share * (engine->deadline - engine->started), cap);
}

/* Whether passing would end the game in good order, going by playouts from the engine's board. */
bool looks_finished(Engine *engine, const PlayoutStats *stats, Count *count);

#endif
