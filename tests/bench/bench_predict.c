/* The time to rank every move while following games, and of following the mined shapes alone,
 * by their hash table and by the general matcher. Accuracy is in bench_predict_accuracy.sh. */
#include <stdio.h>

#include "compiler/learn/corpus.h"
#include "runtime/base/buffer.h"
#include "runtime/base/clock.h"
#include "runtime/match/matcher.h"
#include "runtime/rank/model.h"

enum { GAMES = 100 };

typedef struct {
    const char *name;
    MoveVisitor *visit;
    void *context;
    size_t positions;
} PredictionBench;

static bool rank(void *ranker, Board *board, Move move)
{
    return ranker_rank(ranker, board, move.color) != NULL;
}

static bool track(void *tracker, Board *board, Move move)
{
    (void)move;
    tracker_follow(tracker, board);
    return true;
}

static bool match(void *matcher, Board *board, Move move)
{
    (void)move;
    return matcher_follow(matcher, board) != NULL;
}

static bool visit_and_count(void *context, Board *board, Move move)
{
    PredictionBench *bench = context;
    bench->positions++;
    return bench->visit(bench->context, board, move);
}

static bool time_trial(PredictionBench bench, GameSpan games)
{
    bool ok = bench.context != NULL;
    double start = cpu_seconds();
    for (size_t i = 0; ok && i < games.count; i++)
        ok = corpus_replay(&games.items[i], visit_and_count, &bench);
    printf("%-44s %6.1f us a position\n", bench.name,
           1e6 * (cpu_seconds() - start) / (double)bench.positions);
    return ok;
}

static bool time_all(const RankModel *model, const PatternSet *mined, GameSpan games)
{
    Ranker *whole = ranker_new(model, RANK_WHOLE);
    Ranker *quick = ranker_new(model, RANK_QUICK);
    Matcher *matcher = matcher_new(&mined->automaton);
    Tracker *tracker = calloc(1, sizeof *tracker);
    if (tracker)
        tracker_init(tracker, &model->shapes);
    printf("%zu games, %zu mined shapes, %zu written patterns and kinds of joseki move\n",
           games.count, mined->table.pattern_count, model->pattern_priors.pattern_weights.count);
    bool ok =
        time_trial((PredictionBench){"whole model (target 50)", rank, whole, 0}, games) &&
        time_trial((PredictionBench){"without written patterns and joseki", rank, quick, 0},
                   games) &&
        time_trial((PredictionBench){"mined shapes alone, by their hash table", track, tracker, 0},
                   games) &&
        time_trial((PredictionBench){"mined shapes alone, by the matcher", match, matcher, 0},
                   games);
    free(tracker);
    matcher_free(matcher);
    ranker_free(quick);
    ranker_free(whole);
    return ok;
}

int main(void)
{
    const char *data = getenv("DATA");
    const char *build = getenv("BUILD");
    if (!data || !*data) {
        puts("skipped: needs the real data in ../shared");
        return 0;
    }
    Buffer standard = {0};
    Buffer folder = {0};
    buffer_printf(&standard, "%s/standard.kdb", build ? build : "build");
    buffer_printf(&folder, "%s/games/test", data);
    Error error = {"the standard database has no mined shapes, or memory ran out"};
    Corpus corpus = {0};
    PatternSets mined;
    Library *library = library_open(NULL, 0, buffer_text(&standard), &error);
    RankModel *model = library ? rank_model_open(library, &error) : NULL;
    CorpusSource source = {(const char *[]){buffer_text(&folder)}, 1, .size = 19, .threads = 1};
    bool ok = model && library_patterns(library, MINED_SEGMENT, SCOPE_NAMED, &mined, &error) &&
              mined.count && corpus_load(&corpus, &source, &error);
    corpus_shuffle(&corpus, 1);
    ok = ok && time_all(model, mined.items[0],
                        (GameSpan){corpus.games.items, MIN(corpus.games.count, GAMES)});
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    corpus_free(&corpus);
    rank_model_free(model);
    library_close(library);
    buffer_free(&standard);
    buffer_free(&folder);
    return !ok;
}
