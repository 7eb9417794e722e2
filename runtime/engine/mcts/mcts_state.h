/* What mcts.c, which looks after the tree between moves, shares with descent.c, which grows it. */
#ifndef RUNTIME_ENGINE_MCTS_MCTS_STATE_H
#define RUNTIME_ENGINE_MCTS_MCTS_STATE_H

#include "runtime/engine/mcts/mcts.h"

/* One thread's own. */
typedef struct {
    Board *board; /* at the root, except while a leaf is expanded */
    Ranker *ranker;
    Random random;
    PlayoutStats stats;
    QuickBoard quick;
    Replies replies;
    Proposer *proposer; /* NULL until it is needed */
    Candidates candidates;
} Searcher;

struct Mcts {
    MctsSetup setup;
    Tree tree;
    Board *board;
    QuickBoard quick;
    Terms terms;
    double lead_offset;
    Utility utility;
    float interest[GRID_POINTS]; /* scales the priors down where the owner is already clear */
    bool futile[GRID_POINTS];    /* for the root's moves */
    float lateness;              /* from 0 to 1, as the open points run out */
    bool learns_replies;
    RatedMove root_moves[MAX_BOARD_AREA + 1];
    int root_move_count;
    int thread_count;
    Searcher **searchers;
    double deadline, reading_seconds;
    _Atomic int playouts_left;
};

/* Lists the moves whose prior is not 0, likeliest first, at most `most` of them and PASS. */
int mcts_rank_moves(const Mcts *mcts, const float priors[GRID_POINTS], int most, RatedMove *moves);
/* These take the nodes from the root on, and the searcher's quick board must show the last. The
 * first gives it children. The second rates them again, if it has become worth more study. */
void mcts_expand(Mcts *mcts, Searcher *searcher, TreeNode *const *path, int depth);
void mcts_study(Mcts *mcts, Searcher *searcher, TreeNode *const *path, int depth);
/* Walks down the tree, plays the game out from there, and notes the result on the way back. */
void mcts_descend(Mcts *mcts, Searcher *searcher);

#endif
