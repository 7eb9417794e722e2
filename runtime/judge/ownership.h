/* Who will own each point, by a network over the facts of a sketch, after NeuroGo. One network
 * serves every point, either colour and any size of board. */
#ifndef RUNTIME_JUDGE_OWNERSHIP_H
#define RUNTIME_JUDGE_OWNERSHIP_H

#include "runtime/judge/sketch.h"
#include "runtime/network/network.h"

enum { OWNERSHIP_INPUTS = 1408, OWNERSHIP_ON = 30 };
static const NetworkShape OWNERSHIP_SHAPE = {OWNERSHIP_SEGMENT, OWNERSHIP_INPUTS, OWNERSHIP_ON};

typedef struct {
    uint16_t on[OWNERSHIP_ON];
} PointInputs;

/* The inputs of each point in the order of FOR_EACH_POINT, as the side to move sees them. Gives the
 * number of inputs that they are drawn from. */
int ownership_describe(Sketch *sketch, Board *board, PointInputs *points);

/* What an output means: from -1, surely the opponent's, to 1, surely the mover's. */
float ownership_of_output(float output);

/* The same scale for each point, and the sum: the mover's lead in area. With no network, it goes by
 * the sketch's influence alone. */
float ownership_estimate(const Network *network, Sketch *sketch, Board *board,
                         float owners[GRID_POINTS]);

/* The game's stage, by how full the board is. */
enum { GAME_STAGES = 8 };
int game_stage(const Board *board);

#endif
