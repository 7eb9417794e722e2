/* The capture search with and without the pruning network, on fights of games that it has not seen.
 * QUESTIONS sets their number. Where the two differ, a longer plain search says which is right. */
#include <stdio.h>

#include "compiler/learn/pruning/capture_lessons.h"
#include "runtime/base/clock.h"
#include "tests/support/reading.h"
#include "tests/support/workload.h"

enum { USUAL_QUESTIONS = 600, MOVES_A_QUESTION = 20, LONGER_NODES = 256000 };
enum { PLAIN, PRUNED, WAYS };

typedef struct {
    uint64_t nodes;
    double seconds;
    int captures, wrong;
} Tally;

typedef struct {
    Reader *readers[WAYS];
    Random random;
    int left, asked;
    Tally whole[WAYS], brief[WAYS];
} Trial;

static Result ask(Reader *reader, Board *board, const Goal *goal, Steering steering, Tally *tally)
{
    *reader_steering(reader) = steering;
    double start = cpu_seconds();
    Answer answer = reader_read(reader, board, goal, goal_side(goal, board));
    tally->seconds += cpu_seconds() - start;
    tally->nodes += answer.nodes;
    tally->captures += answer.guess > RESULT_FAILS;
    return answer.guess;
}

static void compare(Trial *trial, Board *board, const Goal *goal, bool brief)
{
    Tally *tallies = brief ? trial->brief : trial->whole;
    Result results[WAYS];
    for (int turn = 0; turn < WAYS; turn++) {
        int way = (turn + trial->asked) % WAYS;
        results[way] =
            ask(trial->readers[way], board, goal, (Steering){.brief = brief}, &tallies[way]);
    }
    if (results[PLAIN] == results[PRUNED])
        return;
    Result right = ask(trial->readers[PLAIN], board, goal, (Steering){.budget.nodes = LONGER_NODES},
                       &(Tally){0});
    for (int way = 0; way < WAYS; way++)
        tallies[way].wrong += results[way] != right;
}

static bool visit(void *context, Board *board, Move move)
{
    Trial *trial = context;
    Block blocks[MOST_NEAR_A_MOVE];
    int count =
        random_below(&trial->random, MOVES_A_QUESTION) ? 0 : fights_near(board, move.point, blocks);
    if (count == 0)
        return true;
    Goal goal = {.kind = GOAL_CAPTURE, .a = blocks[random_below(&trial->random, count)]};
    compare(trial, board, &goal, false);
    compare(trial, board, &goal, true);
    trial->asked++;
    return --trial->left > 0;
}

static void report(const char *title, const Tally tallies[WAYS], int asked)
{
    for (int way = 0; way < WAYS; way++)
        printf("%-6s %-7s %8.0f nodes %8.3f ms a question, %d captures, wrong in %d where they "
               "differ\n",
               title, way == PRUNED ? "pruned" : "plain", (double)tallies[way].nodes / asked,
               1e3 * tallies[way].seconds / asked, tallies[way].captures, tallies[way].wrong);
}

int main(void)
{
    char path[4096];
    const char *folder = games_folder("test", path, sizeof path);
    int wanted = (int)strtol(bench_setting("QUESTIONS"), NULL, 10);
    Trial trial = {{reader_new(0), reader_new(0)}, .left = wanted > 0 ? wanted : USUAL_QUESTIONS};
    Error error = {"cannot open the standard database"};
    Library *library = open_standard_library();
    Corpus corpus = {0};
    bool ready = library && trial.readers[PLAIN] && trial.readers[PRUNED] &&
                 reader_load_guides(trial.readers[PLAIN], library, &error) &&
                 reader_load_guides(trial.readers[PRUNED], library, &error) &&
                 reader_load_pruning(trial.readers[PRUNED], library, &error) &&
                 corpus_load(&corpus, &(CorpusSource){&folder, .path_count = 1}, &error);
    corpus_shuffle(&corpus, 1);
    for (size_t i = 0; ready && trial.left > 0 && i < corpus.games.count; i++)
        corpus_replay(&corpus.games.items[i], visit, &trial);
    if (ready) {
        printf("%d captures to read\n", trial.asked);
        report("whole", trial.whole, trial.asked);
        report("brief", trial.brief, trial.asked);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    corpus_free(&corpus);
    reader_free(trial.readers[PLAIN]);
    reader_free(trial.readers[PRUNED]);
    library_close(library);
    return !ready;
}
