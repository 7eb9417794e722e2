#include "runtime/review/outcome.h"

#include "runtime/engine/mcts/mcts.h"

enum { FIRST_LOOK = 10, TREE_BYTES = 1 << 20, VISITS_TO_SHOW = 60, LONGEST_SHOWN = 5 };
/* A move bears on the blocks so many steps away, and on the points a margin beyond those. */
enum { REACH = 2, MARGIN = 2 };

/* Of the priors, shared among the urged moves. */
static const float URGED_SHARE = 0.5F;

/* The review's weights were chosen with these settings, and its searches are too short to look
 * round as the engine's do. */
static Tuning review_tuning(void)
{
    Tuning tuning = USUAL_TUNING;
    tuning.policy_exponent = 1;
    tuning.settled_interest = 0.25F;
    tuning.puct_c = 0.35F;
    tuning.progressive_bias = 0.025F;
    tuning.least_score_share = 0.3F;
    tuning.scale_in_deviations = 0.5F;
    return tuning;
}

static void read_outcome(const Mcts *mcts, BoardSize size, Outcome *outcome)
{
    PlayoutStats stats;
    mcts_playout_stats(mcts, &stats);
    *outcome = (Outcome){.lead = (float)playout_stats_lead(&stats)};
    FOR_EACH_POINT (point, size)
        outcome->owners[point] = playout_stats_owner(&stats, point);
    const Tree *tree = mcts_tree(mcts);
    Variation *line = &outcome->line;
    for (const TreeNode *node = tree_most_visited(tree, tree->nodes);
         node && node->move != PASS && line->length < LONGEST_SHOWN &&
         LOAD(node->visits) >= (line->length ? VISITS_TO_SHOW : 1);
         node = tree_most_visited(tree, node))
        line->points[line->length++] = node->move;
}

bool outcome_by_search(const Estimator *estimator, Board *board, const PointSet *urged,
                       int playouts, Outcome *outcome)
{
    Tuning tuning = review_tuning();
    QuickBoard quick;
    float priors[GRID_POINTS];
    quick_board_load(&quick, board, estimator->shapes);
    if (!rate_moves(estimator->ranker, board, &quick, &tuning, priors))
        return false;
    FOR_EACH_IN_SET (point, urged)
        if (priors[point] > 0)
            priors[point] += URGED_SHARE / (float)set_count(urged);
    Random random = {board->state.hash + (uint64_t)playouts};
    PlayoutStats stats = {0};
    playout_stats_run(&stats, board, &estimator->terms, estimator->shapes, FIRST_LOOK, INFINITY,
                      &random);
    Mcts *mcts =
        mcts_new(&(MctsSetup){estimator->model, estimator->shapes, &tuning, 1, TREE_BYTES, NULL});
    bool ok = mcts && mcts_set_root(mcts, board, &estimator->terms, priors, &stats, &random);
    if (ok) {
        mcts_run(mcts, playouts, INFINITY);
        read_outcome(mcts, board->size, outcome);
    }
    mcts_free(mcts);
    return ok;
}

float estimated_cost(const Board *board, const Mistake *mistake, const Outcome *played,
                     const Outcome *better)
{
    PointSet all = set_of_board(board->size), near = {0};
    set_add(&near, mistake->played.point);
    set_add(&near, mistake->better);
    set_intersect(&near, &all);
    for (int step = 0; step < REACH; step++)
        near = set_dilate(&near, &all);
    PointSet region = near;
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = near;
        set_intersect(&stones, &board->points[color]);
        stones = set_flood(&stones, &board->points[color]);
        set_unite(&region, &stones);
    }
    for (int step = 0; step < MARGIN; step++)
        region = set_dilate(&region, &all);
    float sum = 0;
    FOR_EACH_IN_SET (point, &region)
        sum += better->owners[point] - played->owners[point];
    return (float)color_sign(mistake->played.color) * (sum + better->lead - played->lead) / 2;
}
