/* Choosing without a tree search: the coordinator's best candidate, until the game is over. */
#include "runtime/board/blocks.h"
#include "runtime/engine/players/strategy.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* A candidate below this may be no more than a habit of shape, so the game is counted first. */
static const float WORTH_PLAYING = 7.5F;
/* Next to nothing speaks for one below this. */
static const float WORTH_A_LOOK = 1;
/* Before this share of the board is filled, it is not worth asking whether the game is over. */
static const double FULL_ENOUGH = 0.35;

static bool is_open(const ProposedMove *candidate)
{
    return candidate->move != PASS && candidate->standing != STANDING_FORBIDDEN;
}

static bool has_reason(const ProposedMove *candidate)
{
    for (int i = 0; i < candidate->proposal_count; i++) {
        const Proposal *proposal = &candidate->proposals[i];
        const PatternWeight *pattern = proposal->pattern_weight;
        if (proposal->weight > 0 &&
            (pattern ? !pattern->is_learned : proposal->check == CHECK_PASSED))
            return candidate->lift > 0;
    }
    return false;
}

/* Whether the move can still change the count, or helps to take dead stones off. */
static bool is_useful(const Engine *engine, const Count *count, const PointSet *ataris,
                      const ProposedMove *candidate)
{
    const Board *board = engine->board;
    Color color = engine->request.color;
    Point move = candidate->move;
    if (set_has(ataris, move) && move_captures(board, color, move))
        return true;
    if (candidate->unsafe || move_liberties(board, color, move, 2) < 2)
        return false;
    bool beside_dead = false;
    FOR_EACH_NEIGHBOUR (next, move)
        beside_dead |= set_has(&count->dead, next) && board_at(board, next) != color;
    return set_has(&count->neutral, move) || set_has(ataris, move) ||
           (beside_dead && (engine->request.cleanup || !count->finished));
}

bool choose_by_knowledge(Engine *engine)
{
    const ProposedMoves *candidates = &engine->decision.candidates;
    const ProposedMove *best = candidates->items;
    const Board *board = engine->board;
    int area = board->size.width * board->size.height;
    bool early = set_count(&board->points[EMPTY]) > (1 - FULL_ENOUGH) * area &&
                 board_last_move(board, 0).point != PASS;
    bool restricted = !set_is_empty(&engine->request.allowed);
    if (is_open(best) && (best->standing == STANDING_REQUIRED || has_reason(best) || restricted ||
                          ((early || best->priority > WORTH_PLAYING) &&
                           best->priority > WORTH_A_LOOK && !best->unsafe))) {
        engine_choose(engine, best->move,
                      best->standing == STANDING_REQUIRED ? CHOSEN_BY_ALWAYS : CHOSEN_BY_KNOWLEDGE);
        return true;
    }
    /* The judge's own view tells cheaply whether any border is still open. */
    const Judgement *judgement = judge_follow(engine->analyst->judge, engine->board);
    if (!judgement)
        return false;
    for (const ProposedMove *next = best;
         is_open(next) && next->checked && next->priority > WORTH_A_LOOK; next++) {
        if (!next->unsafe && !set_has(&judgement->territory[BLACK], next->move) &&
            !set_has(&judgement->territory[WHITE], next->move)) {
            engine_choose(engine, next->move, CHOSEN_BY_KNOWLEDGE);
            return true;
        }
    }
    PlayoutStats stats;
    Count count;
    count_from_playouts(&stats, engine->board, &engine->request.terms, engine->shapes,
                        engine_moment(engine, 0.9));
    bool finished = looks_finished(engine, &stats, &count);
    PointSet ataris = count_open_ataris(&count, board);
    while (!finished && is_open(best) && !is_useful(engine, &count, &ataris, best))
        best++;
    engine_choose(engine, !finished && is_open(best) ? best->move : PASS, CHOSEN_TO_FINISH);
    return true;
}
