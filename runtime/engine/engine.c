#include "runtime/base/clock.h"
#include "runtime/board/recount.h"
#include "runtime/engine/players/strategy.h"
#include "runtime/judge/doubts.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* Of a move's time: what is kept back for finishing, at most so many seconds. */
static const double MARGIN_SHARE = 0.1, MARGIN_SECONDS = 0.04;
/* Of the time for a count: when its reading of doubtful groups must end. */
static const double DOUBTS_SHARE = 0.9;

enum { READER_SHARE = 6 };

static const Strategy *const STRATEGIES[] = {
    [PLAYER_ENGINE] = &FULL_STRATEGY,
    [PLAYER_GOBBLE] = &GOBBLE_STRATEGY,
    [PLAYER_OWNERSHIP] = &OWNERSHIP_STRATEGY,
    [PLAYER_INFLUENCE] = &INFLUENCE_STRATEGY,
};

/* A condition that comes too late is unknown, so that no library can make the engine lose on time.
 */
static WordValue answer_in_time(void *context, const WordCall *call)
{
    const Engine *engine = context;
    if (wall_seconds() > engine->reading_deadline)
        return WORD_UNKNOWN;
    return engine->untimed.words[call->word].answer(engine->untimed.words[call->word].context,
                                                    call);
}

static void time_the_conditions(Engine *engine)
{
    engine->reading_deadline = INFINITY;
    engine->untimed = engine->analyst->predicates;
    for (int word = 0; word < WORD_LIMIT; word++)
        if (engine->untimed.words[word].answer)
            predicates_set(&engine->analyst->predicates, (WordId)word, answer_in_time, engine);
}

static bool assemble(Engine *engine, Library *library, Error *error)
{
    size_t megabytes = engine->options.megabytes;
    size_t for_reader = MAX(megabytes / READER_SHARE, 1);
    engine->board = board_new((BoardSize){MIN_BOARD_SIZE, MIN_BOARD_SIZE});
    if (!(engine->shapes = shape_weights_load(library, error)) ||
        !(engine->model = rank_model_open(library, error)) ||
        !(engine->analyst = analyst_new(library, NULL, for_reader, error)) ||
        !library_weights(library, WEIGHTS_SEGMENT, SCOPE_NAMED, &engine->learned, error) ||
        !(engine->options.no_book || joseki_book_open(&engine->book, library, error)))
        return false;
    time_the_conditions(engine);
    /* The whole model consults the book. */
    engine->ranker = ranker_new(engine->model, engine->options.no_book ? RANK_QUICK : RANK_WHOLE);
    engine->mcts = mcts_new(engine->model, engine->shapes, engine->options.threads,
                            (megabytes - for_reader) << 20);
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
    rank_model_free(engine->model);
    analyst_free(engine->analyst);
    board_free(engine->board);
    VECTOR_FREE(&engine->proposals);
    VECTOR_FREE(&engine->decision.candidates);
    free(engine->ownership);
    free(engine->shapes);
    free(engine);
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
    set_reading_deadline(engine, INFINITY);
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
    return true;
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
