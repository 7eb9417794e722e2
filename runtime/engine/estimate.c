#include "runtime/engine/estimate.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum { PLAYOUTS = 1500, TREE_BYTES = 2 << 20, SEED = 19 };
/* A game is in progress if more than so many points, and this part of the board, are open. */
enum { FEWEST_OPEN_POINTS = 8, OPEN_PART = 16 };

/* Stones that have the board to themselves enclose all of it, and yet own little. */
static void give_up_unopposed_room(Count *count, const Board *board, const PlayoutStats *stats)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        if (!set_is_empty(&board->points[opponent(color)]))
            continue;
        PointSet claimed = count->territory[color];
        FOR_EACH_IN_SET (point, &claimed) {
            if ((float)color_sign(color) * playout_stats_owner(stats, point) >= LIKELY_OWNER)
                continue;
            set_remove(&count->territory[color], point);
            set_add(&count->neutral, point);
            count->points[color]--;
        }
    }
}

/* The neutral points that are more than a seam between two walls. */
static int count_open_points(const Count *count, const Board *board)
{
    PointSet seam = count->neutral;
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet beside = set_dilate(&board->points[color], &count->neutral);
        set_intersect(&seam, &beside);
    }
    return set_count(&count->neutral) - set_count(&seam);
}

/* Black's. It keeps what it is given if the time is up. */
static bool search_for_lead(Engine *engine, const Terms *terms, const PlayoutStats *stats,
                            double *lead)
{
    Board *board = engine->board;
    QuickBoard quick;
    float priors[GRID_POINTS];
    Random random = {SEED};
    quick_board_load(&quick, board, engine->shapes);
    Mcts *mcts =
        mcts_new(&(MctsSetup){engine->model, engine->shapes, &engine->tuning, 1, TREE_BYTES, NULL});
    bool ok = mcts && rate_moves(engine->ranker, board, &quick, &engine->tuning, priors) &&
              mcts_set_root(mcts, board, terms, priors, stats, &random);
    if (ok && mcts_run(mcts, PLAYOUTS, engine->deadline) > PLAYOUTS / 10) {
        const Tree *tree = mcts_tree(mcts);
        *lead = color_sign(board->state.to_move) *
                (double)LOAD(tree_most_visited(tree, tree->nodes)->lead);
    }
    mcts_free(mcts);
    return ok;
}

bool estimate_open_game(Engine *engine, const Terms *terms, const PlayoutStats *stats, Count *count)
{
    const Board *board = engine->board;
    bool has_ended =
        board_last_move(board, 0).point == PASS && board_last_move(board, 1).point == PASS;
    if (count->finished || has_ended)
        return true;
    Count open = *count;
    give_up_unopposed_room(&open, board, stats);
    if (count_open_points(&open, board) <=
        MAX(FEWEST_OPEN_POINTS, board->size.width * board->size.height / OPEN_PART))
        return true;
    double lead = playout_stats_lead(stats);
    if (!search_for_lead(engine, terms, stats, &lead))
        return false;
    /* The open points go to whoever is ahead of what has been counted. */
    double counted = open.points[BLACK] - open.points[WHITE] - terms_compensation(terms);
    int more = (int)lround(lead - counted);
    open.points[more > 0 ? BLACK : WHITE] += abs(more);
    open.lead = counted + more;
    *count = open;
    return true;
}
