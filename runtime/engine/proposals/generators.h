/* The generators: each looks at the position for one kind of purpose, and proposes moves. */
#ifndef RUNTIME_ENGINE_PROPOSALS_GENERATORS_H
#define RUNTIME_ENGINE_PROPOSALS_GENERATORS_H

#include "runtime/engine/proposals/input.h"

/* Runs them all, in place of the input's earlier proposals. False when memory runs out. */
bool generate_proposals(GeneratorInput *input);

void propose_patterns(GeneratorInput *input);
void propose_small_board_moves(GeneratorInput *input);
void propose_joseki(GeneratorInput *input);
void propose_captures(GeneratorInput *input);
void propose_connections(GeneratorInput *input);
void propose_life_and_death(GeneratorInput *input);
void propose_ko_threats(GeneratorInput *input);
void propose_big_points(GeneratorInput *input);

#endif
