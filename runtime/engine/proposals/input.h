/* What every move generator is given, and how it proposes a move. */
#ifndef RUNTIME_ENGINE_PROPOSALS_INPUT_H
#define RUNTIME_ENGINE_PROPOSALS_INPUT_H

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

/* Adds a proposal if its move is playable. */
void propose(GeneratorInput *input, Proposal proposal, const char *format, ...) PRINTF_LIKE(3, 4);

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
