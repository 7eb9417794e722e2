/* The whole engine as a player: candidates from knowledge, then a proof, a search or neither. */
#include "runtime/board/blocks.h"
#include "runtime/engine/players/strategy.h"

/* Set by hand. */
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
    PointSet legal = {0}, playable = {0};
    bool restricted = !set_is_empty(&request->allowed);
    FOR_EACH_IN_SET (point, restricted ? &request->allowed : &board->points[EMPTY]) {
        if (point == PASS || set_has(&request->avoided, point) ||
            board_check(board, request->color, point) != MOVE_LEGAL)
            continue;
        set_add(&legal, point);
        if (restricted || !fills_own_eye(board, request->color, point))
            set_add(&playable, point);
    }
    QuickBoard quick;
    quick_board_load(&quick, board, engine->shapes);
    known_moves_clear(&engine->known);
    ProposalRequest asked = {board,
                             &quick,
                             STUDY_TERRITORY,
                             request->thorough ? THOROUGHLY_CHECKED_CANDIDATES : CHECKED_CANDIDATES,
                             .names = true,
                             .deadline = engine->started + engine_reading_seconds(engine),
                             .legal = &legal,
                             .playable = &playable,
                             .known = &engine->known};
    bool ok = proposer_run(engine->proposer, &asked, &engine->candidates);
    ProposedMoves spare = engine->decision.candidates;
    engine->decision.candidates = engine->candidates.moves;
    engine->candidates.moves = spare;
    return ok;
}

static bool choose(Engine *engine)
{
    if (!gather_candidates(engine))
        return false;
    proposer_set_deadline(engine->proposer, engine->options.no_reading ? 0 : engine->deadline);
    if (choose_by_endgame(engine))
        return true;
    return engine->request.playouts == 0 ? choose_by_knowledge(engine) : choose_by_search(engine);
}

const Strategy FULL_STRATEGY = {.choose = choose};
