/* What the sampler has found: its move, its lines, and how its games end. */
#include <string.h>

#include "runtime/reader/sampler/sampler_state.h"

enum { WELL_TRIED = 24, FORECAST_GAMES = 200 };

/* The edge with this move, or with NO_SPOT the one most tried. NULL if there is none. */
static const Edge *find_edge(const Sampler *sampler, uint32_t index, Spot move)
{
    const Node *node = &sampler->nodes.items[index];
    const Edge *found = NULL;
    for (int i = 0; i < node->edge_count; i++) {
        const Edge *edge = &sampler->edges.items[node->first_edge + (uint32_t)i];
        if (move == NO_SPOT ? !found || edge->games > found->games : edge->move == move)
            found = edge;
    }
    return found;
}

void sampler_findings(const Sampler *sampler, Finding moves[SPOT_NAMES])
{
    memset(moves, 0, SPOT_NAMES * sizeof *moves);
    for (int i = 0; i < sampler->nodes.items[0].edge_count; i++) {
        const Edge *edge = &sampler->edges.items[i];
        moves[edge->move] =
            (Finding){(float)edge->games, side_sign(sampler->start.to_move) * edge->value,
                      (float)edge->hint / HINT_UNITS};
    }
}

int sampler_line(const Sampler *sampler, Spot first, Spot *line, int most)
{
    int length = 0;
    for (const Edge *edge = find_edge(sampler, 0, first); edge && length < most;) {
        line[length++] = edge->move;
        edge = edge->child && edge->games >= WELL_TRIED ? find_edge(sampler, edge->child, NO_SPOT)
                                                        : NULL;
    }
    return length;
}

static void add_branches(const Sampler *sampler, const Edge *edge, int ply, uint32_t least,
                         size_t most, ProofTree *tree)
{
    ProofStep step = {(int16_t)sampler->start.site->points[edge->move], (int16_t)ply};
    if (tree->steps.count >= most || !VECTOR_PUSH(&tree->steps, step) || !edge->child ||
        edge->games < least)
        return;
    const Node *node = &sampler->nodes.items[edge->child];
    const Edge *best = find_edge(sampler, edge->child, NO_SPOT);
    add_branches(sampler, best, ply + 1, least, most, tree);
    for (int i = 0; ply % 2 == 0 && i < node->edge_count; i++) {
        const Edge *other = &sampler->edges.items[node->first_edge + (uint32_t)i];
        if (other != best && other->games >= least)
            add_branches(sampler, other, ply + 1, least, most, tree);
    }
}

void sampler_tree(const Sampler *sampler, Spot first, size_t most, ProofTree *tree)
{
    enum { LEAST_SHARE = 100 };
    const Edge *edge = find_edge(sampler, 0, first);
    tree->steps.count = 0;
    tree->cut_short = true;
    if (edge)
        add_branches(sampler, edge, 0, MAX(edge->games / LEAST_SHARE, WELL_TRIED), most, tree);
}

/* One of the node's moves, as often as it counts towards the node's value. */
static const Edge *draw_edge(Sampler *sampler, uint32_t index)
{
    const Node *node = &sampler->nodes.items[index];
    double left = random_fraction(&sampler->random) * node->weights;
    for (int i = 0; i < node->edge_count; i++) {
        const Edge *edge = &sampler->edges.items[node->first_edge + (uint32_t)i];
        left -= edge_weight(edge);
        if (left < 0)
            return edge;
    }
    return NULL;
}

void sampler_forecast(Sampler *sampler, Spot first, Forecast *forecast)
{
    *forecast = (Forecast){0};
    int games = (int)MIN(sampler->nodes.items[0].games / 8 + 1, FORECAST_GAMES);
    float share = 1 / (float)games;
    for (int game = 0; game < games; game++) {
        trial_start(&sampler->trial, &sampler->policy, &sampler->start);
        for (const Edge *edge = find_edge(sampler, 0, first); edge;
             edge = edge->child ? draw_edge(sampler, edge->child) : NULL)
            trial_advance(&sampler->trial, edge->move);
        sampler_play_out(sampler, 0);
        if (sampler->brief.stake->stones && sampler_starter_won(sampler))
            forecast->wins += share;
        else
            forecast->spent[MIN(sampler_threats_spent(sampler), STARTER_THREATS + 1)] += share;
        for (int spot = 0; spot < sampler->start.site->count; spot++)
            forecast->owner[spot] += share * sampler_owner(sampler, (Spot)spot);
    }
}