/* The linear stage of ranking, shared with learning: every legal move's features and Bradley-Terry
 * score, and the shortlist of the moves that the network rescores (move_network.h). */
#ifndef RUNTIME_RANK_SCORED_MOVES_H
#define RUNTIME_RANK_SCORED_MOVES_H

#include "runtime/network/lanes.h"
#include "runtime/rank/features.h"
#include "runtime/rank/tracker.h"

enum { SHORTLIST = 16, RECENT_MOVES = 8, MOVE_ROOM = MAX_BOARD_AREA + FLOAT_LANES };

typedef struct {
    Board *board; /* played on to read ladders, and left as it was */
    Color color;
    const TrackedShapes *own, *other;
} ScoringInput;

typedef struct {
    ScoringInput input;
    int phase;
    int last_move_kind;
    Point recent[RECENT_MOVES]; /* the last first; NO_POINT for a pass or none */

    int count; /* of the moves that simple ko allows, suicide aside */
    Point points[MOVE_ROOM];
    Features features[MOVE_ROOM];
    float weights[MOVE_ROOM];
    float probabilities[MOVE_ROOM]; /* before ladders were read */
    float log_total;

    int shortlisted;
    int shortlist[SHORTLIST + 1]; /* indexes, the likeliest first */
    int favourite_count;          /* the first of them, about which weighed patterns are asked */
    Point favourites[SHORTLIST];

    uint8_t distances[MAX_BOARD_SIZE][2 * MAX_BOARD_SIZE]; /* these are worked out once a size */
    BoardSize prepared;
    uint8_t places[GRID_POINTS], lines[GRID_POINTS];
} ScoredMoves;

/* `scored` must be zeroed before its first use. */
void score_moves(ScoredMoves *scored, const ScoringInput *input, const FeatureWeights *weights);

static inline bool board_is_small(BoardSize size)
{
    return MIN(size.width, size.height) < SMALL_BOARD;
}

/* From 0 to ROUGH_DISTANCES - 1, which is also the answer when one of them is NO_POINT. */
int rough_distance(Point a, Point b);

#endif
