/* The generators: each looks at the position for one kind of purpose, and proposes moves. */
#ifndef RUNTIME_ENGINE_PROPOSALS_GENERATORS_H
#define RUNTIME_ENGINE_PROPOSALS_GENERATORS_H

#include "runtime/db/weights.h"
#include "runtime/engine/analyst.h"
#include "runtime/engine/proposals/proposal.h"
#include "runtime/joseki/book.h"

typedef struct {
    Analyst *analyst;
    Board *board;             /* with the engine's colour to move; played on, and left as it was */
    PointSet legal, playable; /* the second leaves out the engine's own eyes */
    const float *ranking;     /* the learned chance of each point */
    const WeightTables *learned; /* the written patterns that those chances allow for */
    const JosekiBook *book;
    double deadline; /* of wall_seconds; a generator may stop short there */
    double reading_deadline;
    const Judgement *judgement;
    Proposals *proposals;
    bool out_of_memory;
} GeneratorInput;

/* Runs them all, in place of the input's earlier proposals. False when memory runs out. */
bool generate_proposals(GeneratorInput *input);

/* The rest is for the generators. */

/* Adds a proposal if its move is playable. */
void propose(GeneratorInput *input, Proposal proposal, const char *format, ...) PRINTF_LIKE(3, 4);

void propose_patterns(GeneratorInput *input);
void propose_joseki(GeneratorInput *input);
void propose_captures(GeneratorInput *input);
void propose_connections(GeneratorInput *input);
void propose_life_and_death(GeneratorInput *input);
void propose_ko_threats(GeneratorInput *input);
void propose_big_points(GeneratorInput *input);

/* The difference in points between the group's living and dying. */
static inline float group_stake(const JudgedGroup *group)
{
    return (float)(2 * group->stone_count + MIN(group->room_size, 12) + 2);
}

static inline float group_uncertainty(const JudgedGroup *group)
{
    return (float)(group->safety.most - group->safety.least) / FULL_SAFETY;
}

#endif
