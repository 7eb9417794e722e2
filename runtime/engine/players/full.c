/* The whole engine as a player: candidates from knowledge, then a proof, a search or neither. */
#include "runtime/board/blocks.h"
#include "runtime/engine/players/strategy.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* Of a move's time: what the generators may take when a search follows, and when none does. */
static const double KNOWLEDGE_SHARE = 0.12, SOLE_KNOWLEDGE_SHARE = 0.7;

enum { CHECKED_CANDIDATES = 3, THOROUGHLY_CHECKED_CANDIDATES = 10 };

static bool fills_own_eye(const Board *board, Color color, Point point)
{
    FOR_EACH_NEIGHBOUR (next, point)
        if (block_liberties(board, next) == 1)
            return false;
    return point_is_eye(board, color, point);
}

static bool gather_candidates(Engine *engine)
{
    const MoveRequest *request = &engine->request;
    Board *board = engine->board;
    double share = request->playouts == 0 ? SOLE_KNOWLEDGE_SHARE : KNOWLEDGE_SHARE;
    GeneratorInput input = {engine->analyst,
                            board,
                            .deadline = engine_moment(engine, share),
                            .ranking = engine->policy,
                            .learned = &engine->learned,
                            .book = &engine->book,
                            .proposals = &engine->proposals};
    bool restricted = !set_is_empty(&request->allowed);
    FOR_EACH_IN_SET (point, restricted ? &request->allowed : &board->points[EMPTY]) {
        if (point == PASS || set_has(&request->avoided, point) ||
            board_check(board, request->color, point) != MOVE_LEGAL)
            continue;
        set_add(&input.legal, point);
        if (restricted || !fills_own_eye(board, request->color, point))
            set_add(&input.playable, point);
    }
    QuickBoard quick;
    quick_board_load(&quick, board, engine->shapes);
    if (!rate_moves(engine->ranker, board, &quick, engine->policy))
        return false;
    input.reading_deadline = engine->options.no_reading ? 0 : input.deadline;
    set_reading_deadline(engine, input.reading_deadline);
    ProposedMoves *candidates = &engine->decision.candidates;
    int checks = request->thorough ? THOROUGHLY_CHECKED_CANDIDATES : CHECKED_CANDIDATES;
    return generate_proposals(&input) && coordinate(&input, checks, candidates) &&
           VECTOR_PUSH(candidates, (ProposedMove){PASS, .standing = STANDING_FREE});
}

static bool choose(Engine *engine)
{
    if (!gather_candidates(engine))
        return false;
    set_reading_deadline(engine, engine->options.no_reading ? 0 : engine->deadline);
    if (choose_by_endgame(engine))
        return true;
    return engine->request.playouts == 0 ? choose_by_knowledge(engine) : choose_by_search(engine);
}

const Strategy FULL_STRATEGY = {.choose = choose};
