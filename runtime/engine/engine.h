/* Choosing a move (docs/internals/engine.md). An Engine belongs to one thread, and starts others as
 * needed. With one thread, a seed and a playout count, the same requests get the same answers. */
#ifndef RUNTIME_ENGINE_ENGINE_H
#define RUNTIME_ENGINE_ENGINE_H

#include "runtime/engine/proposals/coordinator.h"
#include "runtime/judge/count.h"
#include "runtime/rank/ranker.h"

enum { ENGINE_DEFAULT_MEGABYTES = 384, ANY_PLAYOUTS = -1 };

/* The whole engine, or one of the simple players (docs/guide/playing.md). */
typedef enum { PLAYER_ENGINE, PLAYER_GOBBLE, PLAYER_OWNERSHIP, PLAYER_INFLUENCE } PlayerKind;

/* Zeroed options are one thread, the default memory, and the joseki book. */
typedef struct {
    int threads;
    size_t megabytes; /* for the tree and the reader's tables together */
    uint64_t seed;
    bool no_book;
    bool no_reading; /* choose moves without the reader, to see what it adds */
    bool no_written; /* or without the written patterns */
    PlayerKind player;
    const Tuning *tuning; /* copied; NULL is the usual one */
} EngineOptions;

typedef struct Engine Engine;

/* The library must outlive it. */
Engine *engine_new(Library *library, const EngineOptions *options, Error *error);
void engine_free(Engine *engine);

/* Forgets its tree and starts its random numbers afresh, so that it answers as a new one would. */
void engine_restart(Engine *engine, uint64_t seed);

/* The engine's own reader, judge and finder, which the caller may use between its calls. */
Analyst *engine_analyst(Engine *engine);
Ranker *engine_ranker(Engine *engine);

typedef struct {
    const Board *board;
    Color color;
    Terms terms;
    /* The search ends with the first of these: seconds on the wall clock, or INFINITY; and
     * playouts, or ANY_PLAYOUTS. With 0 playouts there is no search, and the coordinator chooses.
     */
    double seconds;
    int playouts;
    PointSet allowed; /* unless it is empty, only these moves (PASS may be one) */
    PointSet avoided; /* never these */
    bool may_resign;
    bool cleanup;           /* take the opponent's dead stones off the board before passing */
    double reading_seconds; /* if not 0, the most that one position is read before searching on */
    bool thorough;          /* search to the limit, even when the choice is already clear */
    /* If set, is called many times a second during the search, and ends it by giving false. */
    bool (*watch)(void *context, Engine *engine);
    void *context;
} MoveRequest;

typedef enum {
    CHOSEN_BY_SEARCH,
    CHOSEN_BY_KNOWLEDGE,
    CHOSEN_BY_ALWAYS,
    CHOSEN_BY_ENDGAME, /* proved best by decomposition search */
    CHOSEN_BY_SIMPLE_PLAYER,
    CHOSEN_TO_FINISH, /* a neutral point, or a move against dead stones */
    CHOSEN_TO_PASS,
} ChosenBy;

typedef struct {
    BoardSize size;
    Color color;
    Point move;
    bool resigns; /* `move` is then what it would play */
    ChosenBy chosen_by;
    ProposedMoves candidates; /* the best first, so the move's is the first; PASS is one of them */
    int playouts, reused;     /* new ones, and those that the kept tree already held */
    PlayoutStats stats;       /* of the new ones */
} Decision;

/* The result holds until the engine's next call. NULL on failure. */
const Decision *engine_decide(Engine *engine, const MoveRequest *request, Error *error);
/* For a request's `watch`: the decision as it stands. */
const Decision *engine_progress(Engine *engine);

/* Counts the game as it stands. `seconds`, or INFINITY, limits its reading of life and death. */
bool engine_count(Engine *engine, const Board *board, const Terms *terms, double seconds,
                  Count *count, Error *error);

typedef struct {
    const Judgement *judgement; /* holds until the engine's next call */
    Count count;
    PlayoutStats stats; /* that the count rests on */
} Appraisal;

/* The judge's view of the board, and the count. */
bool engine_appraise(Engine *engine, const Board *board, const Terms *terms, Appraisal *appraisal,
                     Error *error);

#endif
