/* One playout's way down the tree and back. */
#include "runtime/engine/mcts/mcts_state.h"

/* The constants below were set by hand. Those for the late game were chosen with GNU Go's
 * regression suites in view (tests/bench/bench_engine_suites.sh). */

enum { DEEPEST = 128, MOST_CHILDREN = 40 };
/* Where RAVE has results to spare it takes a sample, so that threads seldom write to the same
 * nodes. */
enum { BUSY_VISITS = 2000, BUSY_SAMPLING = 8 };

/* A leaf gets children at this visit, since rating its moves costs as much as a playout. */
static const int EXPANDING_VISIT = 6;
/* RAVE's results count for at most this many of a move's own. */
static const float RAVE_EQUIVALENCE = 600;
/* A move starts with this many results equal to its position's. */
static const float FIRST_PLAY_VISITS = 12;
/* The prior acts twice: it makes the search try a move, and its logarithm is added to the move's
 * value, fading as the position's visits pass BIAS_FADE_VISITS. */
static const float PUCT_C = 0.35F;
static const float PROGRESSIVE_BIAS = 0.025F;
static const float BIAS_FADE_VISITS = 1000;

/* Every move within the width is tried now and then, whatever its prior. */
static const float PRIOR_FLOOR = 0.02F;

/* In the last few fights the order of moves is all that matters, and RAVE is blind to it. There its
 * worth halves once a position has this many visits, and as it fades each move gets the benefit of
 * the doubt. */
static const float RAVE_FADE_VISITS = 500, LATE_UCB_C = 0.1F;
/* What a futile move's value is lowered by at the root. */
static const float FUTILE_PENALTY = 0.5F;

static const float WIDENING = 0.7F;

/* How many of the likeliest moves a position with so many visits looks at. */
static inline int width_at(const TreeNode *node)
{
    int width = 6 + (int)(WIDENING * sqrtf((float)LOAD(node->visits)));
    return MIN(width, node->child_count);
}

static TreeNode *select_child(const Mcts *mcts, const TreeNode *node)
{
    TreeNode *children = tree_children(&mcts->tree, node);
    bool is_root = node == mcts->tree.nodes;
    float visits = (float)LOAD(node->visits);
    float first_play = FIRST_PLAY_VISITS * (visits > 0 ? 1 - LOAD(node->value) : 0.5F);
    float exploration = PUCT_C * sqrtf(visits + 1);
    float bias = PROGRESSIVE_BIAS * sqrtf(BIAS_FADE_VISITS / (BIAS_FADE_VISITS + visits));
    float faded = mcts->lateness * visits / (RAVE_FADE_VISITS + mcts->lateness * visits);
    float rave_equivalence = (1 - faded) * RAVE_EQUIVALENCE;
    float ucb = faded > 0 ? faded * LATE_UCB_C * sqrtf(logf(visits + 1)) : 0;
    TreeNode *best = children;
    float best_score = -INFINITY;
    for (TreeNode *child = children, *end = children + width_at(node); child < end; child++) {
        float begun = (float)LOAD(child->begun);
        float rave = LOAD(child->rave_visits);
        rave = rave * rave_equivalence / (rave + rave_equivalence);
        float sum = (float)LOAD(child->visits) * LOAD(child->value) +
                    rave * LOAD(child->rave_value) + first_play;
        float score = sum / (begun + rave + FIRST_PLAY_VISITS) + bias * child->log_prior +
                      exploration * (child->prior + PRIOR_FLOOR) / (1 + begun);
        if (ucb > 0)
            score += ucb / sqrtf(begun + FIRST_PLAY_VISITS);
        if (is_root && mcts->futile[child->move])
            score -= FUTILE_PENALTY;
        best = score > best_score ? child : best;
        best_score = MAX(score, best_score);
    }
    return best;
}

int mcts_rank_moves(const Mcts *mcts, const float priors[GRID_POINTS], int most, RatedMove *moves)
{
    int count = 0;
    float total = 0, least = 0;
    /* PASS comes last and is given one more place, so that it is always there. */
    for (Point point = point_at(0, mcts->board->size.height); point >= PASS; point--) {
        float prior = priors[point] * mcts->interest[point];
        total += prior;
        if (prior <= (point == PASS ? 0 : least))
            continue;
        int place = count < most || point == PASS ? count++ : count - 1;
        for (; place > 0 && moves[place - 1].prior < prior; place--)
            moves[place] = moves[place - 1];
        moves[place] = (RatedMove){point, prior};
        least = count == most ? moves[count - 1].prior : 0;
    }
    for (int i = 0; i < count; i++)
        moves[i].prior /= total;
    return count;
}

/* If memory runs out the leaf stays one, and playouts go on from it. */
static void expand(Mcts *mcts, Searcher *searcher, TreeNode *const *path, int depth)
{
    uint32_t leaf = NO_CHILDREN;
    if (LOAD(mcts->tree.used) + MOST_CHILDREN >= mcts->tree.capacity ||
        !atomic_compare_exchange_strong(&path[depth]->children, &leaf, BEING_EXPANDED))
        return;
    Board *board = searcher->board;
    int played = 0;
    while (played < depth && board_force(board, board->state.to_move, path[played + 1]->move))
        played++;
    float priors[GRID_POINTS];
    if (played == depth && rate_moves(searcher->ranker, board, &searcher->quick, priors)) {
        RatedMove moves[MOST_CHILDREN + 1];
        tree_expand(&mcts->tree, path[depth], moves,
                    mcts_rank_moves(mcts, priors, MOST_CHILDREN, moves));
    }
    while (played-- > 0)
        board_undo(board);
}

static inline void add_to_mean(_Atomic float *mean, float result, float share)
{
    float old = LOAD(*mean);
    STORE(*mean, old + (result - old) * share);
}

/* Credits the children that `color` went on to play before the opponent did. */
static void add_rave(const TreeNode *node, TreeNode *children, Color color, const Playout *playout,
                     float value)
{
    /* Those about to be looked at should have results by then. */
    int width = MIN(2 * width_at(node), node->child_count);
    for (TreeNode *child = children; child < children + width; child++) {
        float played = (float)(playout->first_player[child->move] == color);
        float visits = LOAD(child->rave_visits);
        STORE(child->rave_visits, visits + played);
        add_to_mean(&child->rave_value, value, played / (visits + 1));
    }
}

static void back_up(Mcts *mcts, TreeNode *const *path, int depth, Playout *playout, float lead)
{
    float black_value = utility_of(mcts->utility, lead);
    for (int i = depth; i >= 0; i--) {
        TreeNode *node = path[i];
        Color mover = i % 2 ? mcts->quick.to_move : opponent(mcts->quick.to_move);
        float value = mover == BLACK ? black_value : 1 - black_value;
        float own_lead = mover == BLACK ? lead : -lead;
        int visits = atomic_fetch_add(&node->visits, 1) + 1;
        /* Later results come from better play, and late in the game they weigh more. */
        float share = (1 + mcts->lateness) / ((float)visits + mcts->lateness);
        add_to_mean(&node->value, value, share);
        add_to_mean(&node->win_rate, lead_wins(own_lead), share);
        add_to_mean(&node->lead, own_lead, share);
        playout->first_player[PASS] = EMPTY;
        if (!node_is_leaf(node) && (visits < BUSY_VISITS || visits % BUSY_SAMPLING == 0))
            add_rave(node, tree_children(&mcts->tree, node), opponent(mover), playout, 1 - value);
        playout->first_player[node->move] = (uint8_t)mover;
    }
}

void mcts_descend(Mcts *mcts, Searcher *searcher)
{
    QuickBoard *quick = &searcher->quick;
    quick_board_copy(quick, &mcts->quick);
    TreeNode *path[DEEPEST + 1];
    path[0] = mcts->tree.nodes;
    int depth = 0, passes = 0;
    double offset = mcts->lead_offset;
    while (depth < DEEPEST && passes < 2) {
        TreeNode *node = path[depth];
        if (LOAD(node->visits) >= EXPANDING_VISIT && LOAD(node->children) == NO_CHILDREN)
            expand(mcts, searcher, path, depth);
        if (node_is_leaf(node))
            break;
        TreeNode *child = path[++depth] = select_child(mcts, node);
        atomic_fetch_add(&child->begun, 1);
        passes = child->move == PASS && !quick->ko ? passes + 1 : 0;
        if (child->move != PASS && mcts->terms.counting == COUNT_TERRITORY)
            offset -= color_sign(quick->to_move);
        quick_board_play(quick, child->move);
    }
    Playout playout;
    playout_run(quick, mcts->learns_replies ? &searcher->replies : NULL, &searcher->random,
                &playout);
    double lead = playout_lead(&playout, quick, &mcts->terms) + offset;
    playout_stats_add(&searcher->stats, quick->size, &playout, lead);
    back_up(mcts, path, depth, &playout, (float)lead);
}
