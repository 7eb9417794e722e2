/* The engine's speed: playouts a second in a real search, and a move by knowledge alone. */
#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/engine/engine.h"

enum { OPENING_MOVES = 6, KNOWLEDGE_MOVES = 200 };

static const Decision *play(Engine *engine, Board *board, int playouts)
{
    Error error;
    MoveRequest question = {
        board,    board->state.to_move,    {COUNT_AREA, 7.5, 0, COMPENSATE_ALL}, INFINITY,
        playouts, .thorough = playouts > 0};
    const Decision *decision = engine_decide(engine, &question, &error);
    if (!decision || board_play(board, decision->color, decision->move) != MOVE_LEGAL) {
        fprintf(stderr, "%s\n", decision ? "an illegal move" : error.message);
        exit(1);
    }
    return decision;
}

static Engine *start(Library *library, int threads)
{
    Error error;
    Engine *engine = engine_new(library, &(EngineOptions){.threads = threads, .seed = 1}, &error);
    if (!engine) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    return engine;
}

/* The opening has the longest playouts, so this is the lowest rate of a game. */
static void measure_search(Library *library, int size, int playouts)
{
    for (int threads = 1; threads <= 2; threads++) {
        Engine *engine = start(library, threads);
        Board *board = board_new((BoardSize){size, size});
        double cpu = cpu_seconds(), wall = wall_seconds(), played = 0;
        for (int move = 0; board && move < OPENING_MOVES; move++)
            played += play(engine, board, playouts)->playouts;
        printf(
            "%dx%d, %d thread%s: %6.0f playouts a processor second, %6.0f a second by the clock\n",
            size, size, threads, plural((size_t)threads), played / (cpu_seconds() - cpu),
            played / (wall_seconds() - wall));
        board_free(board);
        engine_free(engine);
    }
}

static void measure_knowledge(Library *library)
{
    Engine *engine = start(library, 1);
    Board *board = board_new((BoardSize){19, 19});
    double total = 0, longest = 0;
    for (int move = 0; board && move < KNOWLEDGE_MOVES; move++) {
        double before = cpu_seconds();
        play(engine, board, 0);
        double spent = cpu_seconds() - before;
        total += spent;
        longest = MAX(longest, spent);
    }
    printf("19x19, --playouts 0: %.0f ms a move over %d moves, %.0f ms at most\n",
           1e3 * total / KNOWLEDGE_MOVES, KNOWLEDGE_MOVES, 1e3 * longest);
    board_free(board);
    engine_free(engine);
}

int main(void)
{
    char path[4096];
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/standard.kdb", build ? build : "build");
    Error error;
    Library *library = library_open(NULL, 0, path, &error);
    if (!library) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    measure_search(library, 9, 20000);
    measure_search(library, 19, 8000);
    measure_knowledge(library);
    library_close(library);
    return 0;
}
