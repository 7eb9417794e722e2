/* Choosing as one of the simple players, which use neither patterns nor the tree. */
#include <limits.h>
#include <math.h>
#include <stdio.h>

#include "runtime/engine/players/gobble.h"
#include "runtime/engine/players/one_ply.h"
#include "runtime/engine/players/plain_game.h"
#include "runtime/engine/players/strategy.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* For a request with no limit, as from an analysis. */
enum { USUAL_GAMES = 10000 };

/* When the opponent has passed, a move must gain this many points over a pass. */
static const float WORTH_A_MOVE = 1;

static PointSet requested_moves(const Engine *engine)
{
    const MoveRequest *request = &engine->request;
    PointSet moves = request->allowed;
    if (set_is_empty(&moves))
        moves = plain_moves(engine->board, request->color);
    FOR_EACH_IN_SET (point, &request->allowed)
        if (board_check(engine->board, request->color, point) != MOVE_LEGAL)
            set_remove(&moves, point);
    set_subtract(&moves, &request->avoided);
    return moves;
}

static bool rate_by_gobble(Engine *engine, PointSet *moves, float values[GRID_POINTS])
{
    int games = engine->request.playouts;
    if (games == ANY_PLAYOUTS)
        games = isinf(engine->deadline) ? USUAL_GAMES : INT_MAX;
    set_remove(moves, PASS);
    if (!set_is_empty(moves))
        engine->decision.playouts =
            gobble_rate_moves(engine->board, games, engine->deadline, &engine->random, values);
    return engine->decision.playouts >= 0;
}

static bool rate_at_one_ply(Engine *engine, PointSet *moves, float values[GRID_POINTS])
{
    Board *board = engine->board;
    bool may_end = board_last_move(board, 0).point == PASS && !engine->request.cleanup;
    if (set_is_empty(&engine->request.allowed) && (may_end || only_self_ataris(board, moves)))
        set_add(moves, PASS);
    Sketch *sketch = calloc(1, sizeof *sketch);
    bool rated = sketch && one_ply_rate_moves(engine->ownership, sketch, board, moves,
                                              engine->deadline, values);
    free(sketch);
    if (!rated || !may_end || !set_has(moves, PASS))
        return rated;
    FOR_EACH_IN_SET (move, moves)
        if (move != PASS && values[move] < values[PASS] + WORTH_A_MOVE)
            set_remove(moves, move);
    return true;
}

/* The best first. Moves of one value come in a random order. */
static bool list_candidates(Engine *engine, const PointSet *moves, const float values[GRID_POINTS])
{
    ProposedMoves *candidates = &engine->decision.candidates;
    size_t room = (size_t)set_count(moves) + 1;
    candidates->count = engine->candidates.proposals.count = 0;
    if (!VECTOR_RESERVE(candidates, room) || !VECTOR_RESERVE(&engine->candidates.proposals, room))
        return false;
    for (PointSet left = *moves; !set_is_empty(&left);) {
        Point best = best_of_moves(&left, values, &engine->random);
        set_remove(&left, best);
        candidates->items[candidates->count++] =
            (ProposedMove){best, STANDING_FREE, .priority = values[best]};
    }
    if (!set_has(moves, PASS))
        candidates->items[candidates->count++] = (ProposedMove){PASS, .standing = STANDING_FREE};
    return true;
}

static void give_reason(Engine *engine, ProposedMove *candidate, const char *method)
{
    const MoveRequest *request = &engine->request;
    double komi = color_sign(request->color) * terms_compensation(&request->terms);
    Proposal *proposal = &engine->candidates.proposals.items[engine->candidates.proposals.count++];
    *proposal = (Proposal){candidate->move, SOURCE_TERRITORY, candidate->priority, .uncertainty = 1,
                           .weight = candidate->priority};
    snprintf(proposal->text, sizeof proposal->text, "a lead of %+.1f after komi, %s",
             candidate->priority - komi, method);
    candidate->proposals = proposal;
    candidate->proposal_count = 1;
}

/* Takes the best of the moves. `method` says how they were rated, or is NULL if they were not. */
static bool choose_best(Engine *engine, const PointSet *moves, const float values[GRID_POINTS],
                        const char *method)
{
    if (!list_candidates(engine, moves, values))
        return false;
    ProposedMove *candidates = engine->decision.candidates.items;
    for (int i = 0; method && i < set_count(moves); i++)
        give_reason(engine, &candidates[i], method);
    engine_choose(engine, candidates[0].move, CHOSEN_BY_SIMPLE_PLAYER);
    return true;
}

static bool choose_as_gobble(Engine *engine)
{
    PointSet moves = requested_moves(engine);
    float values[GRID_POINTS] = {0};
    return rate_by_gobble(engine, &moves, values) &&
           choose_best(engine, &moves, values,
                       engine->decision.playouts ? "in the random games that held it" : NULL);
}

static bool choose_at_one_ply(Engine *engine)
{
    PointSet moves = requested_moves(engine);
    float values[GRID_POINTS] = {0};
    return rate_at_one_ply(engine, &moves, values) &&
           choose_best(engine, &moves, values,
                       engine->ownership ? "by the ownership network" : "by influence");
}

static bool load_ownership(Engine *engine, Library *library, Error *error)
{
    engine->ownership = network_load(library, OWNERSHIP_SHAPE, error);
    return engine->ownership != NULL;
}

const Strategy GOBBLE_STRATEGY = {.choose = choose_as_gobble};
const Strategy OWNERSHIP_STRATEGY = {load_ownership, choose_at_one_ply};
const Strategy INFLUENCE_STRATEGY = {.choose = choose_at_one_ply};
