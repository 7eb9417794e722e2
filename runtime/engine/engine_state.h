/* What the parts of the engine share. */
#ifndef RUNTIME_ENGINE_ENGINE_STATE_H
#define RUNTIME_ENGINE_ENGINE_STATE_H

#include "runtime/engine/engine.h"
#include "runtime/engine/mcts/mcts.h"
#include "runtime/network/network.h"

struct Engine {
    EngineOptions options;
    Analyst *analyst;
    Predicates untimed; /* the analyst's own, before the engine put its clock in front */
    ShapeWeights *shapes;
    RankModel *model;
    WeightTables learned; /* of the written patterns */
    JosekiBook book;      /* empty if it is not to be used */
    Ranker *ranker;
    Mcts *mcts;
    Network *ownership; /* only for the player of that name */
    Random random;
    /* Of the request in hand. */
    MoveRequest request;
    Board *board; /* with the engine to move, under positional superko */
    double started, deadline, reading_deadline;
    float policy[GRID_POINTS];
    Proposals proposals;
    Decision decision;
};

/* The moment at which this share of the request's time is over. */
static inline double engine_moment(const Engine *engine, double share)
{
    return engine->started + share * (engine->deadline - engine->started);
}

/* Puts the candidate with this move first, and makes it the decision. */
void engine_choose(Engine *engine, Point move, ChosenBy chosen_by);

/* After this moment conditions that need reading are unknown, and the judge reads no more. */
void set_reading_deadline(Engine *engine, double deadline);

/* Whether passing would end the game in good order, going by playouts from the engine's board. */
bool looks_finished(Engine *engine, const PlayoutStats *stats, Count *count);

#endif
