/* Giving a position of the tree its moves and their priors: from the model at first, and from
 * patterns and reading as its visits grow. */
#include "runtime/base/clock.h"
#include "runtime/engine/mcts/mcts_state.h"

/* Set by hand. */
enum { MOST_CHILDREN = 40, CHECKED_MOVES = 2 };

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
    /* The moves that are listed keep their share of the whole. */
    float listed = 0, flattened = 0;
    for (int i = 0; i < count; i++) {
        listed += moves[i].prior;
        flattened += moves[i].prior = powf(moves[i].prior, mcts->setup.tuning->policy_exponent);
    }
    for (int i = 0; i < count; i++)
        moves[i].prior *= listed / (total * flattened);
    return count;
}

/* Gives how many of the moves were played, which is all unless memory ran out. */
static int follow(Board *board, TreeNode *const *path, int depth)
{
    int played = 0;
    while (played < depth && board_force(board, board->state.to_move, path[played + 1]->move))
        played++;
    return played;
}

static bool has_room(const Mcts *mcts)
{
    return LOAD(mcts->tree.used) + MOST_CHILDREN < mcts->tree.capacity;
}

/* If memory runs out the leaf stays one, and playouts go on from it. */
void mcts_expand(Mcts *mcts, Searcher *searcher, TreeNode *const *path, int depth)
{
    uint32_t leaf = NO_CHILDREN;
    if (!has_room(mcts) ||
        !atomic_compare_exchange_strong(&path[depth]->children, &leaf, BEING_EXPANDED))
        return;
    const Tuning *tuning = mcts->setup.tuning;
    int played = follow(searcher->board, path, depth);
    float priors[GRID_POINTS];
    if (played == depth &&
        rate_moves(searcher->ranker, searcher->board, &searcher->quick, tuning, priors)) {
        RatedMove moves[MOST_CHILDREN + 1];
        add_known_moves(&searcher->quick, tuning, priors);
        STORE(path[depth]->studied, STUDY_MODEL);
        tree_expand(&mcts->tree, path[depth], moves,
                    mcts_rank_moves(mcts, priors, MOST_CHILDREN, moves));
    }
    while (played-- > 0)
        board_undo(searcher->board);
}

static StudyDepth depth_earned(const Mcts *mcts, const TreeNode *node)
{
    const Tuning *tuning = mcts->setup.tuning;
    float visits = (float)LOAD(node->visits), all = (float)LOAD(mcts->tree.nodes->visits);
    if (visits >= tuning->reading_visit && visits >= tuning->reading_share * all)
        return STUDY_FIGHTS;
    float needed = MIN(tuning->matching_visit, tuning->matching_share * all);
    return visits >= needed ? STUDY_PATTERNS : STUDY_MODEL;
}

static bool has_proposer(const Mcts *mcts, Searcher *searcher)
{
    if (!searcher->proposer)
        searcher->proposer = proposer_new(&mcts->setup.proposer->setup, NULL);
    return searcher->proposer != NULL;
}

/* `always` and `never` bind only the move that the engine is to make. */
static void rerate(Mcts *mcts, Searcher *searcher, TreeNode *node, StudyDepth depth)
{
    const Tuning *tuning = mcts->setup.tuning;
    ProposalRequest request = {
        searcher->board, &searcher->quick, depth, depth >= STUDY_FIGHTS ? CHECKED_MOVES : 0,
        .deadline = MIN(wall_seconds() + mcts->reading_seconds, mcts->deadline)};
    Candidates *candidates = &searcher->candidates;
    if (!has_proposer(mcts, searcher) || !proposer_run(searcher->proposer, &request, candidates))
        return;
    if (depth < STUDY_FIGHTS)
        add_known_moves(&searcher->quick, tuning, candidates->policy);
    float priors[GRID_POINTS];
    RatedMove moves[MOST_CHILDREN + 1];
    candidates_priors(&candidates->moves, candidates->policy, tuning, priors);
    if (mcts_rank_moves(mcts, priors, MOST_CHILDREN, moves) == node->child_count)
        tree_rerate(&mcts->tree, node, moves);
}

void mcts_study(Mcts *mcts, Searcher *searcher, TreeNode *const *path, int depth)
{
    TreeNode *node = path[depth];
    uint8_t studied = LOAD(node->studied);
    StudyDepth earned = depth_earned(mcts, node);
    if (earned <= studied || !mcts->setup.proposer || !has_room(mcts) ||
        !atomic_compare_exchange_strong(&node->studied, &studied, (uint8_t)earned))
        return;
    int played = follow(searcher->board, path, depth);
    if (played == depth)
        rerate(mcts, searcher, node, earned);
    while (played-- > 0)
        board_undo(searcher->board);
}
