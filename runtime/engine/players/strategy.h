/* The interface that every player has, the whole engine and the simple ones alike. */
#ifndef RUNTIME_ENGINE_PLAYERS_STRATEGY_H
#define RUNTIME_ENGINE_PLAYERS_STRATEGY_H

#include "runtime/engine/engine_state.h"

typedef struct {
    /* Optional: loads what this player alone needs. */
    bool (*prepare)(Engine *engine, Library *library, Error *error);
    /* Lists the decision's candidates and chooses one. False when memory runs out. */
    bool (*choose)(Engine *engine);
} Strategy;

extern const Strategy FULL_STRATEGY, GOBBLE_STRATEGY, OWNERSHIP_STRATEGY, INFLUENCE_STRATEGY;

/* The full strategy's ways to choose among its candidates. The first is true if the best move could
 * be proved, and has been chosen. The others are false when memory runs out. */
bool choose_by_endgame(Engine *engine);
bool choose_by_search(Engine *engine);
bool choose_by_knowledge(Engine *engine);

/* Completes the engine's known moves, for the search that is about to start. */
bool prepare_known_moves(Engine *engine, const PlayoutStats *first_look);

#endif
