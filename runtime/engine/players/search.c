/* Choosing by tree search: its priors, its use of time, and when to pass or resign. */
#include <limits.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/engine/players/strategy.h"

/* Set by hand. */
static const float LEAST_PRIOR = 1e-4F;
enum { FEWEST_FIRST_PLAYOUTS = 8, MOST_FIRST_PLAYOUTS = 200, RESIGN_VISITS = 400 };
/* A thread plays this many playouts, over the area of the board, between looks at the search. */
enum { SLICE_POINTS = 40000 };

static void set_priors(Engine *engine, float priors[GRID_POINTS])
{
    ProposedMoves *candidates = &engine->decision.candidates;
    const ProposedMove *best = candidates->items;
    bool bound = best->standing == STANDING_REQUIRED;
    bool restricted = !set_is_empty(&engine->request.allowed);
    candidates_priors(candidates, engine->candidates.policy, &engine->tuning, priors);
    int open = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        const ProposedMove *candidate = &candidates->items[i];
        Point move = candidate->move;
        float prior = priors[move];
        priors[move] = 0;
        if (candidate->standing < (bound ? STANDING_REQUIRED : STANDING_FREE) ||
            (restricted && !set_has(&engine->request.allowed, move)))
            continue;
        /* Whoever names a few moves wants them compared. */
        priors[move] = restricted ? powf(prior + LEAST_PRIOR, 0.25F) : prior + LEAST_PRIOR;
        open++;
    }
    if (open == 0)
        priors[PASS] = 1;
}

/* How much of the request's time or playouts is used, from 0 to 1. */
static double share_used(const Engine *engine)
{
    int limit = engine->request.playouts;
    double time = engine->deadline - engine->started;
    double of_time = time > 0 ? (wall_seconds() - engine->started) / time : 1;
    double of_playouts = engine->decision.playouts / (double)(limit > 0 ? limit : INT_MAX / 2);
    return MAX(of_time, of_playouts);
}

/* Whether the most visited move could be overtaken no more. */
static bool choice_is_clear(const Engine *engine, double used)
{
    const Tree *tree = mcts_tree(engine->mcts);
    const TreeNode *best = tree_most_visited(tree, tree->nodes);
    const TreeNode *children = tree_children(tree, tree->nodes);
    int second = 0;
    for (int i = 0; i < tree->nodes->child_count; i++)
        if (&children[i] != best)
            second = MAX(second, LOAD(children[i].visits));
    return (LOAD(best->visits) - second) * used > engine->decision.playouts * (1 - used);
}

/* Searches until that share is used. False if the watcher, or a clear choice, ended the search. */
static bool search_until(Engine *engine, double share, bool may_stop_early)
{
    const MoveRequest *request = &engine->request;
    BoardSize size = engine->board->size;
    for (double used; (used = share_used(engine)) < share;) {
        int slice = SLICE_POINTS / (size.width * size.height) * engine->options.threads;
        if (request->playouts > 0)
            slice = MIN(slice, (int)ceil(share * request->playouts) - engine->decision.playouts);
        if (may_stop_early && !request->thorough && choice_is_clear(engine, used))
            return false;
        engine->decision.playouts +=
            mcts_run(engine->mcts, MAX(slice, 1), engine_moment(engine, share));
        if (request->watch && !request->watch(request->context, engine))
            return false;
    }
    return true;
}

static bool take_root(Engine *engine, const float priors[GRID_POINTS], PlayoutStats *stats)
{
    const MoveRequest *request = &engine->request;
    int playouts = MOST_FIRST_PLAYOUTS;
    if (request->playouts > 0)
        playouts = MIN(playouts, FEWEST_FIRST_PLAYOUTS + (int)(engine->tuning.first_look_share *
                                                               (double)request->playouts));
    *stats = (PlayoutStats){0};
    playout_stats_run(stats, engine->board, &request->terms, engine->shapes, playouts,
                      wall_seconds() +
                          engine->tuning.first_look_share * (engine->deadline - engine->started),
                      &engine->random);
    if (!mcts_set_root(engine->mcts, engine->board, &request->terms, priors, stats,
                       &engine->random))
        return false;
    mcts_use_knowledge(engine->mcts, &engine->known, engine_reading_seconds(engine));
    return true;
}

static int most_visited_first(const void *left, const void *right)
{
    const ProposedMove *one = left, *other = right;
    int order = COMPARE(other->visits, one->visits);
    order = order ? order : COMPARE(other->prior, one->prior);
    return order ? order : COMPARE(one->move, other->move);
}

const Decision *engine_progress(Engine *engine)
{
    Decision *decision = &engine->decision;
    const Tree *tree = mcts_tree(engine->mcts);
    for (size_t i = 0; i < decision->candidates.count; i++) {
        ProposedMove *candidate = &decision->candidates.items[i];
        const TreeNode *node = tree_child(tree, tree->nodes, candidate->move);
        if (!node)
            continue;
        candidate->visits = LOAD(node->visits);
        candidate->prior = node->prior;
        candidate->win_rate = LOAD(node->win_rate);
        candidate->lead = LOAD(node->lead);
        candidate->line_length = 0;
        for (; node && LOAD(node->visits) && candidate->line_length < SHOWN_LINE;
             node = tree_most_visited(tree, node))
            candidate->line[candidate->line_length++] = node->move;
    }
    VECTOR_SORT(&decision->candidates, most_visited_first);
    mcts_playout_stats(engine->mcts, &decision->stats);
    decision->move = decision->candidates.items->move;
    return decision;
}

/* The search has supposed that the engine plays on. This gives the opponent the move instead, and
 * asks whether the count stands: a weakness inside the engine's territory shows only so. */
static bool count_survives_a_pass(Engine *engine, const Count *now)
{
    Board *board = engine->board;
    if (!board_force(board, board->state.to_move, PASS))
        return false;
    QuickBoard quick;
    float priors[GRID_POINTS];
    quick_board_load(&quick, board, engine->shapes);
    PlayoutStats stats;
    bool searched = rate_moves(engine->ranker, board, &quick, &engine->tuning, priors) &&
                    take_root(engine, priors, &stats);
    bool (*watch)(void *, Engine *) = engine->request.watch;
    engine->request.watch = NULL;
    if (searched)
        search_until(engine, 0.9, false);
    engine->request.watch = watch;
    board_undo(board);
    Count after;
    mcts_playout_stats(engine->mcts, &stats);
    return searched && looks_finished(engine, &stats, &after) && after.lead == now->lead;
}

/* While something is left to settle, a move that loses nothing is better than a pass. */
static Point instead_of_passing(const Engine *engine)
{
    const ProposedMoves *candidates = &engine->decision.candidates;
    const ProposedMove *pass = candidates->items;
    float tolerance = engine->request.terms.counting == COUNT_AREA ? 1.5F : 0.6F;
    for (size_t i = 1; i < candidates->count; i++)
        if (candidates->items[i].visits && candidates->items[i].lead >= pass->lead - tolerance)
            return candidates->items[i].move;
    return PASS;
}

static bool is_hopeless(const Engine *engine)
{
    const Decision *decision = &engine->decision;
    const ProposedMove *best = decision->candidates.items;
    int area = decision->size.width * decision->size.height;
    /* White starts a handicap game far behind, and counts on mistakes. */
    int patience = engine->request.terms.handicap ? 2 * area / 3 : area / 3;
    return engine->board->state.move_number > patience && best->visits >= RESIGN_VISITS &&
           best->win_rate < engine->tuning.resign_rate &&
           best->lead <
               -engine->tuning.resign_deviations * playout_stats_deviation(&decision->stats);
}

bool choose_by_search(Engine *engine)
{
    const MoveRequest *request = &engine->request;
    Decision *decision = &engine->decision;
    float priors[GRID_POINTS];
    set_priors(engine, priors);
    PlayoutStats first_look;
    if (!take_root(engine, priors, &first_look) || !prepare_known_moves(engine, &first_look))
        return false;
    decision->reused = LOAD(mcts_tree(engine->mcts)->nodes->visits);
    bool going = search_until(engine, engine->tuning.reconsider_at, false);
    if (going) {
        mcts_reconsider(engine->mcts);
        going = search_until(engine, engine->tuning.pass_check_at, false);
    }
    Count count;
    bool finished = going && priors[PASS] > 0 &&
                    looks_finished(engine, &engine_progress(engine)->stats, &count);
    if (going && !finished)
        search_until(engine, 1, true);
    Point move = engine_progress(engine)->move;
    if (finished && count_survives_a_pass(engine, &count))
        move = PASS;
    else if (move == PASS)
        move = instead_of_passing(engine);
    bool bound = decision->candidates.items->standing == STANDING_REQUIRED;
    decision->resigns = request->may_resign && move != PASS && !bound && is_hopeless(engine);
    engine_choose(engine, move, bound ? CHOSEN_BY_ALWAYS : CHOSEN_BY_SEARCH);
    return true;
}
