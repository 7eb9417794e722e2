/* Choosing by proof, once all that is left lies in small regions between invincible stones. */
#include "runtime/exact/endgame/endgame.h"
#include "runtime/engine/players/strategy.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum { LARGEST_REGION = 10 };

/* Of a move's time: the proof must be done by then, so that a search can still follow. */
static const double ENDGAME_SHARE = 0.4;

/* An author's `always` and `never` bind even a proof. */
static bool is_free_to_play(const ProposedMoves *candidates, Point move)
{
    if (candidates->items->standing == STANDING_REQUIRED)
        return false;
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->items[i].move == move)
            return candidates->items[i].standing == STANDING_FREE;
    return false;
}

bool choose_by_endgame(Engine *engine)
{
    const MoveRequest *request = &engine->request;
    if (request->terms.counting != COUNT_AREA || request->watch || engine->options.no_reading)
        return false;
    Settled settled = settled_for_certain(engine->board);
    if (set_is_empty(&settled.of[BLACK]) || set_is_empty(&settled.of[WHITE]) ||
        settled_largest_region(&settled, engine->board) > LARGEST_REGION)
        return false;
    Endgame endgame;
    bool proved = endgame_solve(&endgame, engine->board, request->color, &settled,
                                engine_moment(engine, ENDGAME_SHARE), NULL) &&
                  endgame_is_proved(&endgame);
    double lead = endgame.least - terms_compensation(&request->terms);
    Point move = endgame.move;
    endgame_free(&endgame);
    /* When to pass or resign is left to the count and the search. */
    if (!proved || move == PASS || (request->may_resign && lead_sign(request->color) * lead < 0) ||
        !is_free_to_play(&engine->decision.candidates, move))
        return false;
    engine_choose(engine, move, CHOSEN_BY_ENDGAME);
    return true;
}
