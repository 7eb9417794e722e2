#include <math.h>

#include "runtime/base/clock.h"
#include "runtime/search/best_first_tree.h"

enum { VISITS_BETWEEN_CLOCKS = 16 };

/* Chosen on half of the regression questions. */
static const float PUCT_C = 0.7F, FIRST_PLAY_REDUCTION = 0.25F, FLAT_VISITS = 400;

/* How certain a position's win, and its loss, must be to need no more search. */
typedef struct {
    float win, loss;
} Needs;

static Needs needs_after(Needs needs, const TreeEdge *edge)
{
    const float rounding = 0.001F;
    return (Needs){MAX(needs.loss - tree_losing_step(edge) + rounding, LEAST_CERTAINTY),
                   MAX(needs.win - WINNING_STEP + rounding, LEAST_CERTAINTY)};
}

static bool is_settled(const Outlook *outlook, Needs needs)
{
    return outlook->certainty >= needs.win || -outlook->certainty >= needs.loss;
}

/* The longer a position is searched, the less its priors are believed: a tesuji is by its nature
 * an unlikely move. */
static float flattened(float prior, float flattening)
{
    return prior + flattening * sqrtf(prior);
}

/* PUCT among the moves that are not yet refuted. A player who is winning needs only one move, and
 * so explores less. Gives 0 if the position has turned out to be settled. */
static uint32_t select_edge(BestFirst *search, uint32_t index, Needs needs)
{
    const BestFirstNode *node = &search->nodes.items[index];
    float chance = node->outlook.chance;
    float doubt = sqrtf(1 - chance + 0.01F);
    float exploration = PUCT_C * doubt * sqrtf((float)node->outlook.visits);
    float flattening = MIN(sqrtf((float)node->outlook.visits / FLAT_VISITS), 1);
    uint32_t best = 0;
    float best_score = -INFINITY;
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next) {
        const TreeEdge *edge = &search->edges.items[i];
        const Outlook *child = &search->nodes.items[edge->child].outlook;
        if (is_settled(child, needs_after(needs, edge))) {
            if (child->certainty < 0)
                return 0;
            continue;
        }
        float score = 1 - child->chance +
                      exploration * flattened(edge->prior, flattening) / (float)(1 + edge->visits);
        if (score > best_score) {
            best_score = score;
            best = i;
        }
    }
    if (!node->untried_count ||
        (chance < 0.5F && tree_untried_certainty(node) >= needs.loss && (!best || chance < 0.1F)))
        return best;
    float prior = expf((float)search->moves.items[node->untried].log_prior / LOGIT_UNIT);
    float first_play =
        chance - FIRST_PLAY_REDUCTION * doubt * sqrtf(MAX(1 - node->untried_prior, 0));
    if (first_play + exploration * flattened(prior, flattening) > best_score)
        return tree_widen(search, index, 0);
    return best;
}

static uint32_t edge_of_move(BestFirst *search, uint32_t index, int move)
{
    const BestFirstNode *node = &search->nodes.items[index];
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next)
        if (search->edges.items[i].listed.move == move)
            return i;
    for (int i = 0; i < node->untried_count; i++)
        if (search->moves.items[node->untried + (uint32_t)i].move == move)
            return tree_widen(search, index, i);
    return 0;
}

/* Goes down by an edge to a new or settled position, and backs its result up. False if it cannot.
 */
static bool visit(BestFirst *search, const Game *game, uint32_t index, uint32_t through,
                  Needs needs, int ply)
{
    if (ply == MOST_PLIES || !game->play(game->state, search->edges.items[through].listed.move))
        return false;
    uint32_t child = search->edges.items[through].child;
    bool went = true;
    if (!child) {
        child = search->edges.items[through].child = tree_reach(search, game);
        went = child != 0;
    } else {
        tree_reconsider(search, game, child);
        uint32_t next = select_edge(search, child, needs);
        if (next)
            went = visit(search, game, child, next, needs_after(needs, &search->edges.items[next]),
                         ply + 1);
        else
            tree_back_up(search, &search->nodes.items[child]);
    }
    game->undo(game->state);
    if (!went)
        return false;
    search->edges.items[through].visits++;
    BestFirstNode *node = &search->nodes.items[index];
    node->outlook.visits++;
    tree_back_up(search, node);
    return true;
}

static bool visit_from_root(BestFirst *search, const Game *game, const BestFirstPlan *plan,
                            uint32_t root)
{
    Needs needs = {plan->certainty, plan->certainty};
    if (plan->only_move) {
        uint32_t edge = edge_of_move(search, root, plan->only_move);
        return edge &&
               !is_settled(&search->nodes.items[search->edges.items[edge].child].outlook, needs) &&
               visit(search, game, root, edge, needs, 0);
    }
    tree_reconsider(search, game, root);
    const BestFirstNode *node = &search->nodes.items[root];
    /* A win without a move would be of no use. */
    if (is_settled(&node->outlook, needs) && (node->first_edge || !node->untried_count))
        return false;
    uint32_t edge =
        node->first_edge ? select_edge(search, root, needs) : tree_widen(search, root, 0);
    if (edge)
        return visit(search, game, root, edge, needs_after(needs, &search->edges.items[edge]), 0);
    tree_back_up(search, &search->nodes.items[root]);
    return false;
}

uint64_t best_first_run(BestFirst *search, const Game *game, const BestFirstPlan *plan)
{
    double deadline = plan->budget.seconds > 0 ? wall_seconds() + plan->budget.seconds : 0;
    search->twin = plan->twin;
    uint64_t visits = !tree_find(search, game);
    uint32_t root = tree_reach(search, game);
    if (root)
        tree_back_up(search, &search->nodes.items[root]);
    while (root && (!plan->budget.nodes || visits < plan->budget.nodes) &&
           visit_from_root(search, game, plan, root)) {
        if (++visits % VISITS_BETWEEN_CLOCKS == 0 && deadline > 0 && wall_seconds() >= deadline)
            break;
    }
    search->twin = 0;
    return root ? visits : 0;
}

Outlook best_first_outlook(BestFirst *search, const Game *game)
{
    uint32_t index = tree_find(search, game);
    if (!index)
        return (Outlook){0};
    tree_back_up(search, &search->nodes.items[index]);
    return search->nodes.items[index].outlook;
}

void best_first_adopt(BestFirst *search, const Game *game, int move)
{
    uint32_t index = tree_reach(search, game);
    uint32_t through = index ? edge_of_move(search, index, move) : 0;
    if (!through || !game->play(game->state, move))
        return;
    uint32_t child = tree_reach(search, game);
    game->undo(game->state);
    TreeEdge *edge = &search->edges.items[through];
    uint32_t visits = MAX(edge->visits, search->nodes.items[child].outlook.visits);
    search->nodes.items[index].outlook.visits += visits - edge->visits;
    edge->child = child;
    edge->visits = visits;
}

/* A sure win first and a sure loss last; otherwise by a lower confidence bound on the chance. */
static float merit(const MoveOutlook *move)
{
    const Outlook *outlook = &move->outlook;
    if (isinf(outlook->certainty))
        return outlook->certainty > 0 ? 3 + move->prior - (float)(outlook->caveats != 0)
                                      : -2 - 1 / (float)(1 + outlook->visits);
    float spread = sqrtf(outlook->chance * (1 - outlook->chance)) + 0.05F;
    return outlook->chance - 1.5F * spread / sqrtf((float)(1 + outlook->visits));
}

static int compare_merits(const void *one, const void *other)
{
    const MoveOutlook *a = one;
    const MoveOutlook *b = other;
    int order = COMPARE(merit(b), merit(a));
    return order ? order : COMPARE(a->move, b->move);
}

bool best_first_report(BestFirst *search, const Game *game, PositionReport *report)
{
    uint32_t index = tree_find(search, game);
    if (!index)
        return false;
    BestFirstNode *node = &search->nodes.items[index];
    tree_back_up(search, node);
    report->outlook = node->outlook;
    report->first_chance = 1 / (1 + expf(-node->logit));
    report->over = isinf(node->logit);
    report->closing_move = node->closing_move;
    int count = 0;
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next) {
        const TreeEdge *edge = &search->edges.items[i];
        const Outlook *child = &search->nodes.items[edge->child].outlook;
        Outlook outlook = {edge->child ? 1 - child->chance : 0, -child->certainty, edge->visits,
                           child->caveats};
        report->moves[count++] = (MoveOutlook){edge->listed.move, edge->prior, outlook};
    }
    qsort(report->moves, (size_t)count, sizeof *report->moves, compare_merits);
    report->tried = count;
    for (uint32_t i = 0; i < node->untried_count; i++) {
        BestFirstMove move = search->moves.items[node->untried + i];
        report->moves[count++] =
            (MoveOutlook){.move = move.move, .prior = expf((float)move.log_prior / LOGIT_UNIT)};
    }
    report->count = count;
    return true;
}
