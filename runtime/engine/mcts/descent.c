/* One playout's way down the tree and back. */
#include "runtime/engine/mcts/mcts_state.h"

enum { DEEPEST = 128 };
/* Where RAVE has results to spare it takes a sample, so that threads seldom write to the same
 * nodes. */
enum { BUSY_VISITS = 2000, BUSY_SAMPLING = 8 };

/* How many of the likeliest moves a position with so many visits looks at. */
static inline int width_at(const Tuning *tuning, const TreeNode *node)
{
    int width = (int)(tuning->first_width + tuning->widening * sqrtf((float)LOAD(node->visits)));
    return MIN(width, node->child_count);
}

static TreeNode *select_child(const Mcts *mcts, const TreeNode *node)
{
    TreeNode *children = tree_children(&mcts->tree, node);
    const Tuning *tuning = mcts->setup.tuning;
    bool is_root = node == mcts->tree.nodes;
    float visits = (float)LOAD(node->visits);
    float first_play = tuning->first_play_visits * (visits > 0 ? 1 - LOAD(node->value) : 0.5F);
    float exploration = tuning->puct_c * sqrtf(visits + 1);
    float bias = tuning->progressive_bias *
                 sqrtf(tuning->bias_fade_visits / (tuning->bias_fade_visits + visits));
    float faded = mcts->lateness * visits / (tuning->rave_fade_visits + mcts->lateness * visits);
    float rave_equivalence = (1 - faded) * tuning->rave_equivalence;
    TreeNode *best = children;
    float best_score = -INFINITY;
    for (TreeNode *child = children, *end = children + width_at(tuning, node); child < end;
         child++) {
        float begun = (float)LOAD(child->begun);
        float rave = LOAD(child->rave_visits);
        rave = rave * rave_equivalence / (rave + rave_equivalence);
        float sum = (float)LOAD(child->visits) * LOAD(child->value) +
                    rave * LOAD(child->rave_value) + first_play;
        float score = sum / (begun + rave + tuning->first_play_visits) + bias * child->log_prior +
                      exploration * child->prior / (1 + begun);
        if (is_root && mcts->futile[child->move])
            score -= tuning->futile_penalty;
        best = score > best_score ? child : best;
        best_score = MAX(score, best_score);
    }
    return best;
}

static inline void add_to_mean(_Atomic float *mean, float result, float share)
{
    float old = LOAD(*mean);
    STORE(*mean, old + (result - old) * share);
}

/* Credits the children that `color` went on to play before the opponent did. */
static void add_rave(const Mcts *mcts, const TreeNode *node, Color color, const Playout *playout,
                     float value)
{
    const Tuning *tuning = mcts->setup.tuning;
    TreeNode *children = tree_children(&mcts->tree, node);
    /* Those about to be looked at should have results by then. */
    int width = MIN(2 * width_at(tuning, node), node->child_count);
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
            add_rave(mcts, node, opponent(mover), playout, 1 - value);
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
        if ((float)LOAD(node->visits) >= mcts->setup.tuning->expanding_visit &&
            LOAD(node->children) == NO_CHILDREN)
            mcts_expand(mcts, searcher, path, depth);
        if (node_is_leaf(node))
            break;
        if (depth > 0)
            mcts_study(mcts, searcher, path, depth);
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
