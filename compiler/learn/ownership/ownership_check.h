/* How well the ownership network foresees the end of games, beside influence. */
#ifndef COMPILER_LEARN_OWNERSHIP_OWNERSHIP_CHECK_H
#define COMPILER_LEARN_OWNERSHIP_OWNERSHIP_CHECK_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/training.h"
#include "runtime/judge/ownership.h"
#include "runtime/playout/playout.h"

enum { ESTIMATE_STEPS = 21 };

/* The errors of one way to foresee ownership. A zeroed one is empty. */
typedef struct {
    double count, squared_errors;
    /* The owners, by the stage of the game, what is on the point, and the estimate. */
    struct {
        double count, sum, squares;
    } cells[GAME_STAGES][3][ESTIMATE_STEPS];
} Forecasts;

/* `owners` are those of the end of the game, from -1 for White to 1 for Black. */
void forecasts_add_influence(Forecasts *forecasts, const Board *board, const Influence *influence,
                             const float owners[GRID_POINTS]);
/* The mean squared error. */
double forecasts_error(const Forecasts *forecasts);
/* The same on the best scale that these very games allow, for influence is no probability: each
 * estimate is replaced by the mean owner of its cell. */
double forecasts_calibrated_error(const Forecasts *forecasts);

/* A zeroed one is empty. */
typedef struct {
    size_t games, positions;
    Forecasts network, influence;
    Sketch sketch;
} OwnershipCheck;

/* Adds one position. */
void ownership_check_position(OwnershipCheck *check, const Network *network, Board *board,
                              const float owners[GRID_POINTS]);

/* Plays a recorded game onto a new board, and gives its owners by playouts from the last position.
 * NULL when memory runs out. */
Board *recorded_owners(const CorpusGame *game, const PlayoutPolicy *shapes,
                       float owners[GRID_POINTS]);

/* These add every position of new games of self-play, or of recorded games. */
bool ownership_check_by_play(OwnershipCheck *check, const Network *network, BoardSize size,
                             const Training *training, Error *error);
bool ownership_check_by_records(OwnershipCheck *check, const Network *network, GameSpan games,
                                Library *library, const Training *training, Error *error);

#endif
