/* The ownership network beside the influence of the whole judge, which reads and takes dead stones
 * off, on one position in so many of professional 9x9 games. The network has seen no record. */
#include <stdio.h>

#include "compiler/learn/ownership/ownership_check.h"
#include "runtime/base/clock.h"
#include "runtime/engine/analyst.h"
#include "runtime/judge/sketch.h"
#include "runtime/life/groups.h"
#include "tests/support/reading.h"
#include "tests/support/workload.h"

enum { SIZE = 9, POSITIONS_A_SAMPLE = 12 };

typedef struct {
    Network *network;
    PlayoutPolicy *shapes;
    Analyst *analyst;
    Random random;
    OwnershipCheck check;
    Forecasts judge;
    double network_seconds, judge_seconds;
    Sketch sketch;
    Groups groups;
    double sketch_seconds, groups_seconds;
} OwnershipBench;

/* The two ways to find groups. */
static bool time_groups(OwnershipBench *bench, Board *board)
{
    sketch_influence(&bench->sketch, board);
    double start = cpu_seconds();
    sketch_groups(&bench->sketch, board);
    double middle = cpu_seconds();
    bool found = groups_find(&bench->groups, board, NULL);
    bench->sketch_seconds += middle - start;
    bench->groups_seconds += cpu_seconds() - middle;
    return found;
}

static bool try_position(OwnershipBench *bench, Board *board, const float owners[GRID_POINTS])
{
    double start = cpu_seconds();
    ownership_check_position(&bench->check, bench->network, board, owners);
    double middle = cpu_seconds();
    const Judgement *judgement = judge_follow(bench->analyst->judge, board);
    bench->network_seconds += middle - start;
    bench->judge_seconds += cpu_seconds() - middle;
    if (judgement)
        forecasts_add_influence(&bench->judge, board, &judgement->influence, owners);
    return judgement && time_groups(bench, board);
}

static bool try_game(OwnershipBench *bench, const CorpusGame *game, Error *error)
{
    float owners[GRID_POINTS];
    Board *board = recorded_owners(game, bench->shapes, owners);
    bool fine = board != NULL;
    while (fine && board_undo(board))
        fine =
            random_below(&bench->random, POSITIONS_A_SAMPLE) || try_position(bench, board, owners);
    board_free(board);
    return fine || FAIL_MEMORY(error);
}

static void print_errors(const char *title, const Forecasts *forecasts)
{
    printf("%-24s error %.3f, calibrated %.3f\n", title, forecasts_error(forecasts),
           forecasts_calibrated_error(forecasts));
}

static void report(const OwnershipBench *bench, size_t games)
{
    double positions = (double)bench->check.positions;
    printf("%.0f positions of %zu games; the network takes %.0f us for each, and the judge %.0f\n",
           positions, games, 1e6 * bench->network_seconds / positions,
           1e6 * bench->judge_seconds / positions);
    printf("groups take %.1f us in the sketch, and %.1f as the reader finds them\n",
           1e6 * bench->sketch_seconds / positions, 1e6 * bench->groups_seconds / positions);
    print_errors("network", &bench->check.network);
    print_errors("the sketch's influence", &bench->check.influence);
    print_errors("the judge's influence", &bench->judge);
}

int main(void)
{
    if (!*bench_setting("DATA")) {
        puts("skipped: needs the real data in ../shared");
        return 0;
    }
    static OwnershipBench bench;
    char path[4096];
    const char *folder = games_folder("train/other_sizes/9x9", path, sizeof path);
    Error error = {"cannot open the standard database"};
    Library *library = open_standard_library();
    Corpus corpus = {0};
    bool fine = library && (bench.network = network_load(library, OWNERSHIP_SHAPE, &error)) &&
                (bench.shapes = playout_policy_load(library, &error)) &&
                (bench.analyst = analyst_new(library, NULL, 0, &error)) &&
                corpus_load(&corpus, &(CorpusSource){&folder, 1, .size = SIZE}, &error);
    corpus_shuffle(&corpus, 1);
    for (size_t i = 0; fine && i < corpus.games.count; i++)
        fine = try_game(&bench, &corpus.games.items[i], &error);
    if (fine)
        report(&bench, corpus.games.count);
    else
        fprintf(stderr, "%s\n", error.message);
    corpus_free(&corpus);
    analyst_free(bench.analyst);
    groups_free(&bench.groups);
    free(bench.shapes);
    free(bench.network);
    library_close(library);
    return !fine;
}
