/* The ownership network beside the influence of the whole judge, which reads and takes dead stones
 * off, on one position in so many of professional 9x9 games. The network has seen no record. */
#include <stdio.h>

#include "compiler/learn/ownership/ownership_check.h"
#include "runtime/base/clock.h"
#include "runtime/engine/analyst.h"
#include "tests/support/reading.h"
#include "tests/support/workload.h"

enum { SIZE = 9, POSITIONS_A_SAMPLE = 12 };

typedef struct {
    Network *network;
    ShapeWeights *shapes;
    Analyst *analyst;
    Random random;
    OwnershipCheck check;
    Forecasts judge;
    double network_seconds, judge_seconds;
} Trial;

static bool try_position(Trial *trial, Board *board, const float owners[GRID_POINTS])
{
    double start = cpu_seconds();
    ownership_check_position(&trial->check, trial->network, board, owners);
    double middle = cpu_seconds();
    const Judgement *judgement = judge_follow(trial->analyst->judge, board);
    trial->network_seconds += middle - start;
    trial->judge_seconds += cpu_seconds() - middle;
    if (judgement)
        forecasts_add_influence(&trial->judge, board, &judgement->influence, owners);
    return judgement != NULL;
}

static bool try_game(Trial *trial, const CorpusGame *game, Error *error)
{
    float owners[GRID_POINTS];
    Board *board = recorded_owners(game, trial->shapes, owners);
    bool fine = board != NULL;
    while (fine && board_undo(board))
        fine =
            random_below(&trial->random, POSITIONS_A_SAMPLE) || try_position(trial, board, owners);
    board_free(board);
    return fine || FAIL_MEMORY(error);
}

static void print_errors(const char *title, const Forecasts *forecasts)
{
    printf("%-24s error %.3f, calibrated %.3f\n", title, forecasts_error(forecasts),
           forecasts_calibrated_error(forecasts));
}

static void report(const Trial *trial, size_t games)
{
    double positions = (double)trial->check.positions;
    printf("%.0f positions of %zu games; the network takes %.0f us for each, and the judge %.0f\n",
           positions, games, 1e6 * trial->network_seconds / positions,
           1e6 * trial->judge_seconds / positions);
    print_errors("network", &trial->check.network);
    print_errors("the sketch's influence", &trial->check.influence);
    print_errors("the judge's influence", &trial->judge);
}

int main(void)
{
    if (!*bench_setting("DATA")) {
        puts("skipped: needs the real data in ../shared");
        return 0;
    }
    static Trial trial;
    char path[4096];
    const char *folder = games_folder("train/other_sizes/9x9", path, sizeof path);
    Error error = {"cannot open the standard database"};
    Library *library = open_standard_library();
    Corpus corpus = {0};
    bool fine = library && (trial.network = network_load(library, OWNERSHIP_SHAPE, &error)) &&
                (trial.shapes = shape_weights_load(library, &error)) &&
                (trial.analyst = analyst_new(library, NULL, 0, &error)) &&
                corpus_load(&corpus, &(CorpusSource){&folder, 1, .size = SIZE}, &error);
    corpus_shuffle(&corpus, 1);
    for (size_t i = 0; fine && i < corpus.games.count; i++)
        fine = try_game(&trial, &corpus.games.items[i], &error);
    if (fine)
        report(&trial, corpus.games.count);
    else
        fprintf(stderr, "%s\n", error.message);
    corpus_free(&corpus);
    analyst_free(trial.analyst);
    free(trial.shapes);
    free(trial.network);
    library_close(library);
    return !fine;
}
