/* Following games with the standard library, its conditions and overrides included. */
#include <stdio.h>

#include "runtime/base/buffer.h"
#include "runtime/base/clock.h"
#include "runtime/engine/analyst.h"
#include "tests/support/workload.h"

enum { GAMES = 10, GAMES_WITH_READING = 1 };

static bool does_not_read(const void *context, const PatternTable *table, const Pattern *pattern)
{
    (void)context;
    (void)table;
    return pattern->layer == LAYER_BOARD;
}

static bool follow(const char *name, Finder *finder, size_t count, Error *error)
{
    Records games = sample_games("test", count);
    Matches appeared = {0}, vanished = {0};
    double moves = 0, changes = 0, start = cpu_seconds();
    bool ok = true;
    for (size_t i = 0; ok && i < games.count; i++) {
        Replay replay;
        ok = replay_begin(&replay, games.items[i], NULL, error);
        while (ok && replay.next) {
            ok = replay_step(&replay, error) &&
                 finder_changes(finder, replay.board, NULL, &appeared, &vanished);
            changes += (double)(appeared.count + vanished.count);
            moves++;
        }
        replay_end(&replay);
    }
    if (ok)
        printf("%-28s %5.0f moves, %4.0f changes and %7.0f us a move\n", name, moves,
               changes / moves, 1e6 * (cpu_seconds() - start) / moves);
    VECTOR_FREE(&appeared);
    VECTOR_FREE(&vanished);
    records_free(&games);
    return ok;
}

int main(void)
{
    Buffer standard = {0};
    buffer_printf(&standard, "%s/standard.kdb", bench_setting("BUILD"));
    Error error = {"out of memory"};
    Library *library = library_open(NULL, 0, buffer_text(&standard), &error);
    FinderOptions facts = {.wanted = does_not_read};
    Finder *finder = library ? finder_new(library, NULL, &facts, &error) : NULL;
    Analyst *analyst = finder ? analyst_new(library, NULL, 0, &error) : NULL;
    bool ok = analyst && follow("patterns that do not read", finder, GAMES, &error) &&
              follow("the whole library", analyst->finder, GAMES_WITH_READING, &error);
    analyst_free(analyst);
    finder_free(finder);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    library_close(library);
    buffer_free(&standard);
    return !ok;
}
