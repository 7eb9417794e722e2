#include "compiler/learn/ownership/ownership_check.h"

#include <math.h>

#include "compiler/learn/ownership/self_play.h"
#include "runtime/judge/playout_stats.h"

enum { PLAYOUTS = 100 };

/* The estimates are the mover's. */
static void forecasts_add(Forecasts *forecasts, const Board *board,
                          const float estimates[GRID_POINTS], const float owners[GRID_POINTS])
{
    Color mover = board->state.to_move;
    int stage = game_stage(board);
    FOR_EACH_POINT (point, board->size) {
        double owner = (float)color_sign(mover) * owners[point];
        int content = (board_at(board, point) != EMPTY) + (board_at(board, point) == mover);
        int step = MIN((int)((estimates[point] + 1) / 2 * ESTIMATE_STEPS), ESTIMATE_STEPS - 1);
        forecasts->cells[stage][content][step].count++;
        forecasts->cells[stage][content][step].sum += owner;
        forecasts->cells[stage][content][step].squares += owner * owner;
        forecasts->squared_errors += (estimates[point] - owner) * (estimates[point] - owner);
        forecasts->count++;
    }
}

void forecasts_add_influence(Forecasts *forecasts, const Board *board, const Influence *influence,
                             const float owners[GRID_POINTS])
{
    float estimates[GRID_POINTS] = {0};
    FOR_EACH_POINT (point, board->size)
        estimates[point] =
            (float)(color_sign(board->state.to_move) * influence_at(influence, point)) / 100;
    forecasts_add(forecasts, board, estimates, owners);
}

double forecasts_error(const Forecasts *forecasts)
{
    return forecasts->squared_errors / MAX(forecasts->count, 1);
}

double forecasts_calibrated_error(const Forecasts *forecasts)
{
    double squares = 0;
    for (int stage = 0; stage < GAME_STAGES; stage++) {
        for (int content = 0; content < 3; content++) {
            for (int step = 0; step < ESTIMATE_STEPS; step++) {
                double sum = forecasts->cells[stage][content][step].sum;
                squares += forecasts->cells[stage][content][step].squares -
                           sum * sum / MAX(forecasts->cells[stage][content][step].count, 1);
            }
        }
    }
    return squares / MAX(forecasts->count, 1);
}

void ownership_check_position(OwnershipCheck *check, const Network *network, Board *board,
                              const float owners[GRID_POINTS])
{
    float estimates[GRID_POINTS] = {0};
    ownership_estimate(network, &check->sketch, board, estimates);
    forecasts_add(&check->network, board, estimates, owners);
    forecasts_add_influence(&check->influence, board, &check->sketch.influence, owners);
    check->positions++;
}

static void check_game(OwnershipCheck *check, const Network *network, Board *board,
                       const float owners[GRID_POINTS])
{
    while (board_undo(board))
        ownership_check_position(check, network, board, owners);
    check->games++;
}

bool ownership_check_by_play(OwnershipCheck *check, const Network *network, BoardSize size,
                             const Training *training, Error *error)
{
    Board *board = board_new(size);
    Random random = {scramble(~training->seed)};
    bool fine = board || FAIL_MEMORY(error);
    for (size_t game = 0; fine && game < training->games; game++) {
        float owners[GRID_POINTS] = {0};
        bool explored[LONGEST_PLAIN_GAME];
        fine = training_goes_on(training, "Checking", game, training->games, error) &&
               (self_play(network, &check->sketch, board, &random, explored) || FAIL_MEMORY(error));
        final_owners(board, owners);
        check_game(check, network, board, owners);
    }
    board_free(board);
    return fine;
}

Board *recorded_owners(const CorpusGame *game, const PlayoutPolicy *shapes,
                       float owners[GRID_POINTS])
{
    Board *board = corpus_last_position(game);
    if (!board)
        return NULL;
    PlayoutStats stats = {0};
    playout_stats_run(&stats, board, &(Terms){0}, shapes, PLAYOUTS, INFINITY,
                      &(Random){game->hash});
    FOR_EACH_POINT (point, board->size)
        owners[point] = playout_stats_owner(&stats, point);
    return board;
}

bool ownership_check_by_records(OwnershipCheck *check, const Network *network, GameSpan games,
                                Library *library, const Training *training, Error *error)
{
    PlayoutPolicy *shapes = playout_policy_load(library, error);
    bool fine = shapes != NULL;
    for (size_t game = 0; fine && game < games.count; game++) {
        float owners[GRID_POINTS] = {0};
        Board *board = recorded_owners(&games.items[game], shapes, owners);
        fine = board ? training_goes_on(training, "Checking", game, games.count, error)
                     : FAIL_MEMORY(error);
        if (fine)
            check_game(check, network, board, owners);
        board_free(board);
    }
    free(shapes);
    return fine;
}
