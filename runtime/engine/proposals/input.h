/* What every move generator is given, and how it proposes a move. */
#ifndef RUNTIME_ENGINE_PROPOSALS_INPUT_H
#define RUNTIME_ENGINE_PROPOSALS_INPUT_H

#include "runtime/engine/analyst.h"
#include "runtime/engine/proposals/proposal.h"
#include "runtime/engine/proposals/small_board.h"
#include "runtime/engine/tuning.h"
#include "runtime/playout/known_moves.h"
#include "runtime/rank/ranker.h"

/* How much is asked about a position. Each includes those before it. */
typedef enum {
    STUDY_MODEL,
    STUDY_PATTERNS, /* the written patterns and joseki that need no more than a ladder read */
    STUDY_TESUJI,   /* the other patterns */
    STUDY_FIGHTS,   /* the judge's blocks and groups */
    STUDY_TERRITORY,
} StudyDepth;

typedef struct {
    Analyst *analyst;
    const Tuning *tuning;
    const PatternPriors *weights;
    bool no_written, no_book;
    StudyDepth depth;
    bool names;   /* propose the patterns that add nothing too, and those at hopeless moves */
    Board *board; /* with the engine's colour to move; played on, and left as it was */
    PointSet legal, playable; /* the second leaves out the engine's own eyes */
    const float *ranking;     /* the weight of each point, from rate_moves */
    const Ranking *learned;   /* the model's part of that */
    double deadline;          /* of wall_seconds; a generator may stop short there */
    double reading_deadline;
    const Judgement *judgement;
    SmallBoardFinder *small_board;
    Proposals *proposals;
    KnownMoves *known; /* if set, is given the replies that follow-ups and checks show */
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
