#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/base/parallel.h"
#include "runtime/engine/mcts/mcts_state.h"

/* Set by hand. A kept tree with so many visits knows the lead better than a first look does, and a
 * first look of so many playouts can show that an owner is beyond doubt. */
enum { TRUSTED_VISITS = 200, TELLING_PLAYOUTS = 100 };

static bool add_searcher(Mcts *mcts)
{
    Searcher *searcher = calloc(1, sizeof *searcher);
    if (!searcher)
        return false;
    mcts->searchers[mcts->thread_count++] = searcher;
    searcher->board = board_clone(mcts->board);
    searcher->ranker = ranker_new(mcts->setup.model, RANK_QUICK);
    searcher->proposer = mcts->thread_count == 1 ? mcts->setup.proposer : NULL;
    return searcher->board && searcher->ranker;
}

Mcts *mcts_new(const MctsSetup *setup)
{
    Mcts *mcts = calloc(1, sizeof *mcts);
    if (!mcts)
        return NULL;
    mcts->setup = *setup;
    bool made = tree_init(&mcts->tree, setup->memory) &&
                (mcts->board = board_new((BoardSize){MIN_BOARD_SIZE, MIN_BOARD_SIZE})) &&
                (mcts->searchers = calloc((size_t)setup->threads, sizeof *mcts->searchers));
    while (made && mcts->thread_count < setup->threads)
        made = add_searcher(mcts);
    if (made)
        return mcts;
    mcts_free(mcts);
    return NULL;
}

void mcts_free(Mcts *mcts)
{
    if (!mcts)
        return;
    for (int i = 0; mcts->searchers && i < mcts->setup.threads && mcts->searchers[i]; i++) {
        board_free(mcts->searchers[i]->board);
        ranker_free(mcts->searchers[i]->ranker);
        candidates_free(&mcts->searchers[i]->candidates);
        if (i > 0)
            proposer_free(mcts->searchers[i]->proposer);
        free(mcts->searchers[i]);
    }
    free(mcts->searchers);
    board_free(mcts->board);
    tree_free(&mcts->tree);
    free(mcts);
}

void mcts_forget(Mcts *mcts)
{
    tree_clear(&mcts->tree);
    mcts->utility = (Utility){0};
}

/* The node of the present tree that stands for the board, or NULL. */
static const TreeNode *find_position(const Mcts *mcts, const Board *board, const Terms *terms)
{
    const Board *root = mcts->board;
    size_t start = root->turns.count;
    if (board->turns.count < start || memcmp(&root->size, &board->size, sizeof root->size) != 0 ||
        terms->counting != mcts->terms.counting ||
        terms_compensation(terms) != terms_compensation(&mcts->terms))
        return NULL;
    const BoardState *then =
        start < board->turns.count ? &board->turns.items[start].before : &board->state;
    if (then->hash != root->state.hash || then->ko != root->state.ko ||
        memcmp(then->captures, root->state.captures, sizeof then->captures) != 0)
        return NULL;
    const TreeNode *node = mcts->tree.nodes;
    Color color = root->state.to_move;
    for (size_t i = start; node && i < board->turns.count; i++, color = opponent(color)) {
        Move move = board->turns.items[i].move;
        node = move.color == color ? tree_child(&mcts->tree, node, move.point) : NULL;
    }
    return color == board->state.to_move ? node : NULL;
}

static double black_lead(const Mcts *mcts, const TreeNode *root)
{
    return -color_sign(mcts->board->state.to_move) * (double)LOAD(root->lead);
}

/* Keeps the tree below `node` if its values still serve. */
static void plant(Mcts *mcts, const TreeNode *node, Utility wanted)
{
    if (!node || !utilities_agree(mcts->utility, wanted)) {
        mcts->utility = wanted;
        tree_clear(&mcts->tree);
        node = mcts->tree.nodes;
    }
    tree_keep(&mcts->tree, node, mcts->root_moves, mcts->root_move_count);
}

static bool lies_in_sure_area(const Board *board, const PlayoutStats *stats, Point point,
                              float clarity)
{
    float sign = playout_stats_owner(stats, point) > 0 ? 1 : -1;
    bool sure = sign * playout_stats_owner(stats, point) > clarity;
    FOR_EACH_NEIGHBOUR (next, point)
        sure &=
            board_at(board, next) == OFF_BOARD || sign * playout_stats_owner(stats, next) > clarity;
    return sure;
}

/* A move inside a sure area is good only as a ko threat. Otherwise the search would play it to put
 * off bad news. */
static void mark_futile_moves(Mcts *mcts, const PlayoutStats *stats)
{
    const Tuning *tuning = mcts->setup.tuning;
    memset(mcts->futile, 0, sizeof mcts->futile);
    if (mcts->quick.ko || stats->playouts < TELLING_PLAYOUTS)
        return;
    for (int i = 0; i < mcts->root_move_count; i++) {
        RatedMove rated = mcts->root_moves[i];
        mcts->futile[rated.move] =
            rated.move != PASS && rated.prior < tuning->expected_prior &&
            lies_in_sure_area(mcts->board, stats, rated.move, tuning->beyond_doubt);
    }
}

static void suit_the_stage(Mcts *mcts, const PlayoutStats *stats)
{
    BoardSize size = mcts->board->size;
    float open = playout_stats_open_points(stats, size), area = (float)(size.width * size.height);
    const Tuning *tuning = mcts->setup.tuning;
    float lateness = 1 - (open - tuning->few_open_points) / tuning->closing_points;
    mcts->learns_replies = open <= tuning->recurring_share * area;
    mcts->lateness = mcts->learns_replies ? MIN(MAX(lateness, 0), 1) : 0;
}

bool mcts_set_root(Mcts *mcts, const Board *board, const Terms *terms,
                   const float priors[GRID_POINTS], const PlayoutStats *stats, Random *random)
{
    const TreeNode *node = find_position(mcts, board, terms);
    bool copied = board_copy(mcts->board, board);
    for (int i = 0; i < mcts->thread_count; i++) {
        Searcher *searcher = mcts->searchers[i];
        copied = copied && board_copy(searcher->board, board);
        searcher->random = (Random){random_next(random)};
        searcher->stats = (PlayoutStats){0};
        memset(&searcher->quick, 0, sizeof searcher->quick);
        replies_forget(&searcher->replies);
    }
    if (!copied) {
        tree_clear(&mcts->tree);
        return false;
    }
    quick_board_load(&mcts->quick, board, mcts->setup.policy);
    mcts->reading_seconds = INFINITY;
    mcts->terms = *terms;
    mcts->lead_offset = playout_lead_offset(board, terms);
    for (Point point = 0; point < GRID_POINTS; point++) {
        float owner = playout_stats_owner(stats, point);
        mcts->interest[point] = 1 - (1 - mcts->setup.tuning->settled_interest) * owner * owner;
    }
    mcts->root_move_count = mcts_rank_moves(mcts, priors, MAX_BOARD_AREA, mcts->root_moves);
    mark_futile_moves(mcts, stats);
    suit_the_stage(mcts, stats);
    bool trusted = node && LOAD(node->visits) >= TRUSTED_VISITS;
    double shift = trusted ? black_lead(mcts, node) - playout_stats_lead(stats) : 0;
    plant(mcts, node, utility_for(stats, shift, mcts->setup.tuning));
    return true;
}

void mcts_use_knowledge(Mcts *mcts, const KnownMoves *known, double reading_seconds)
{
    mcts->quick.known = known;
    mcts->reading_seconds = reading_seconds;
}

void mcts_reconsider(Mcts *mcts)
{
    PlayoutStats stats;
    mcts_playout_stats(mcts, &stats);
    Utility wanted = utility_for(&stats, 0, mcts->setup.tuning);
    if (fabsf(wanted.par - mcts->utility.par) > 1.5F * mcts->utility.scale)
        plant(mcts, NULL, wanted);
}

static bool search(void *context, size_t index, int thread)
{
    (void)thread;
    Mcts *mcts = context;
    while (wall_seconds() < mcts->deadline && atomic_fetch_sub(&mcts->playouts_left, 1) > 0)
        mcts_descend(mcts, mcts->searchers[index]);
    return true;
}

int mcts_run(Mcts *mcts, int playouts, double deadline)
{
    STORE(mcts->playouts_left, playouts);
    mcts->deadline = deadline;
    parallel_run((size_t)mcts->thread_count, mcts->thread_count, search, mcts);
    return playouts - MAX(LOAD(mcts->playouts_left), 0);
}

const Tree *mcts_tree(const Mcts *mcts)
{
    return &mcts->tree;
}

void mcts_playout_stats(const Mcts *mcts, PlayoutStats *stats)
{
    *stats = (PlayoutStats){0};
    for (int i = 0; i < mcts->thread_count; i++)
        playout_stats_merge(stats, &mcts->searchers[i]->stats);
}
