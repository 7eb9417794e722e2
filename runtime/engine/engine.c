#include "runtime/base/clock.h"
#include "runtime/board/recount.h"
#include "runtime/engine/estimate.h"
#include "runtime/engine/players/strategy.h"
#include "runtime/judge/doubts.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* Of a move's time: what is kept back for finishing, at most so many seconds. */
static const double MARGIN_SHARE = 0.1, MARGIN_SECONDS = 0.04;
/* Of the time for a count: when its reading of doubtful groups must end. */
static const double DOUBTS_SHARE = 0.9;

/* The threads' readers share this part of the memory, but each must be able to read a fight. */
enum { READER_SHARE = 6, LEAST_READER_MEGABYTES = 32 };

static const Strategy *const STRATEGIES[] = {
    [PLAYER_ENGINE] = &FULL_STRATEGY,
    [PLAYER_GOBBLE] = &GOBBLE_STRATEGY,
    [PLAYER_OWNERSHIP] = &OWNERSHIP_STRATEGY,
    [PLAYER_INFLUENCE] = &INFLUENCE_STRATEGY,
};

static bool assemble(Engine *engine, Library *library, Error *error)
{
    const EngineOptions *options = &engine->options;
    size_t for_readers = MAX(options->megabytes / READER_SHARE, 1);
    engine->board = board_new((BoardSize){MIN_BOARD_SIZE, MIN_BOARD_SIZE});
    if (!(engine->shapes = playout_policy_load(library, error)) ||
        !(engine->model = rank_model_open(library, error)))
        return false;
    ProposerSetup setup = {
        library,
        engine->model,
        &engine->tuning,
        MAX(for_readers / (size_t)options->threads, MIN(for_readers, LEAST_READER_MEGABYTES)),
        options->no_written,
        options->no_book,
        options->no_reading};
    if (!(engine->proposer = proposer_new(&setup, error)))
        return false;
    engine->analyst = engine->proposer->analyst;
    /* The whole model consults the book and the written patterns. */
    engine->ranker = ranker_new(engine->model,
                                options->no_book || options->no_written ? RANK_MINED : RANK_WHOLE);
    engine->mcts =
        mcts_new(&(MctsSetup){engine->model, engine->shapes, &engine->tuning, options->threads,
                              (options->megabytes - for_readers) << 20, engine->proposer});
    return (engine->board && engine->ranker && engine->mcts) || FAIL_MEMORY(error);
}

Engine *engine_new(Library *library, const EngineOptions *options, Error *error)
{
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        error_format(error, "out of memory");
        return NULL;
    }
    engine->options = *options;
    engine->options.threads = MAX(options->threads, 1);
    if (!options->megabytes)
        engine->options.megabytes = ENGINE_DEFAULT_MEGABYTES;
    engine->tuning = options->tuning ? *options->tuning : USUAL_TUNING;
    engine->options.tuning = &engine->tuning;
    engine->random = (Random){options->seed};
    const Strategy *strategy = STRATEGIES[options->player];
    if (assemble(engine, library, error) &&
        (!strategy->prepare || strategy->prepare(engine, library, error)))
        return engine;
    engine_free(engine);
    return NULL;
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    mcts_free(engine->mcts);
    ranker_free(engine->ranker);
    proposer_free(engine->proposer);
    rank_model_free(engine->model);
    board_free(engine->board);
    candidates_free(&engine->candidates);
    candidates_free(&engine->threats);
    VECTOR_FREE(&engine->decision.candidates);
    free(engine->ownership);
    free(engine->shapes);
    free(engine);
}

void engine_restart(Engine *engine, uint64_t seed)
{
    engine->random = (Random){seed};
    mcts_forget(engine->mcts);
}

Ranker *engine_ranker(Engine *engine)
{
    return engine->ranker;
}

Analyst *engine_analyst(Engine *engine)
{
    return engine->analyst;
}

/* Takes a copy of the board, and starts the clock. */
static bool begin(Engine *engine, const Board *board, double seconds)
{
    engine->started = wall_seconds();
    engine->deadline = engine->started + seconds - MIN(MARGIN_SHARE * seconds, MARGIN_SECONDS);
    if (!board_copy(engine->board, board))
        return false;
    /* Such moves are legal under every rule set. */
    engine->board->rules = (Rules){.ko = KO_POSITIONAL};
    return true;
}

const Decision *engine_decide(Engine *engine, const MoveRequest *request, Error *error)
{
    Decision *decision = &engine->decision;
    *decision =
        (Decision){request->board->size, request->color, PASS, .candidates = decision->candidates};
    engine->request = *request;
    if (request->cleanup)
        engine->request.terms.counting = COUNT_AREA;
    bool done = begin(engine, request->board, request->seconds);
    if (done) {
        board_set_to_move(engine->board, request->color);
        BoardCheckpoint before = board_checkpoint(engine->board);
        done = STRATEGIES[engine->options.player]->choose(engine);
        SELF_CHECK(done ? board_restore_fault(engine->board, before) : NULL);
    }
    proposer_set_deadline(engine->proposer, INFINITY);
    if (!done)
        error_format(error, "out of memory");
    return done ? decision : NULL;
}

static bool play_out_and_count(Engine *engine, const Board *board, const Terms *terms,
                               double seconds, Appraisal *appraisal)
{
    if (!begin(engine, board, seconds))
        return false;
    count_from_playouts(&appraisal->stats, engine->board, terms, engine->shapes, INFINITY);
    read_doubts(&appraisal->stats, engine->board, engine->analyst->reader,
                engine_moment(engine, DOUBTS_SHARE));
    appraisal->count =
        count_game(engine->board, terms, &appraisal->stats, engine->analyst->reader, INFINITY);
    return estimate_open_game(engine, terms, &appraisal->stats, &appraisal->count);
}

bool engine_count(Engine *engine, const Board *board, const Terms *terms, double seconds,
                  Count *count, Error *error)
{
    Appraisal appraisal;
    if (!play_out_and_count(engine, board, terms, seconds, &appraisal))
        return FAIL_MEMORY(error);
    *count = appraisal.count;
    return true;
}

bool engine_appraise(Engine *engine, const Board *board, const Terms *terms, Appraisal *appraisal,
                     Error *error)
{
    return (play_out_and_count(engine, board, terms, INFINITY, appraisal) &&
            (appraisal->judgement = judge_follow(engine->analyst->judge, engine->board))) ||
           FAIL_MEMORY(error);
}
