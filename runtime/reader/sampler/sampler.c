#include "runtime/reader/sampler/sampler_state.h"

#include <math.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/reader/site/glance.h"

static const float EXPLORATION = 2;
static const float ROOT_EXPLORATION = 4;
static const float EVEN_SHARE =
    0.25F;                          /* of the policy's attention, which all hot moves get alike */
static const float COLD_LIFT = 300; /* the tree looks at the fringe more than games do */
static const float HINT_WEIGHT = 2; /* beside 1 for the policy */
static const float COLD_HINT = 0.2F;
static const float GREATEST_VARIANCE = 0.25F; /* of games that are won or lost */
static const float LEAST_SPREAD = 0.12F;

enum {
    NODES_A_GAME = 8,
    EXPAND_AT = 2, /* games, as are the next two */
    ADVICE_AT = 10,
    WEIGH_EVERY = 6,  /* the policy changes slowly, and asking it is most of the work */
    REVIEW_EVERY = 3, /* games, one of which picks its first move by the priors alone */
    GLANCE_EVERY = 4, /* moves */
};

typedef struct {
    int length;
    uint32_t nodes[DEEPEST_PATH], edges[DEEPEST_PATH];
    Spot moves[DEEPEST_PATH];
} Path;

Sampler *sampler_new(size_t memory)
{
    Sampler *sampler = calloc(1, sizeof *sampler);
    if (sampler)
        sampler->memory = memory;
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    if (!sampler)
        return;
    VECTOR_FREE(&sampler->nodes);
    VECTOR_FREE(&sampler->edges);
    map_free(&sampler->places);
    free(sampler);
}

Policy *sampler_policy(Sampler *sampler)
{
    return &sampler->policy;
}

static bool is_over(const Sampler *sampler)
{
    const Stake *stake = sampler->brief.stake;
    const LocalBoard *local = &sampler->trial.local;
    return local->passes >= 2 ||
           sampler->trial.length >= MIN(3 * local->site->count, LONGEST_GAME) ||
           stake_winner(stake, local->taken, local->safe);
}

float sampler_owner(const Sampler *sampler, Spot spot)
{
    const LocalBoard *local = &sampler->trial.local;
    if (local->colors[spot] != EMPTY)
        return side_sign(local->colors[spot]);
    int seen[OFF_BOARD + 1] = {0};
    for (int i = 0; i < 4; i++)
        seen[local->colors[local->site->sides[spot][i]]] = 1;
    return (float)(seen[BLACK] - seen[WHITE]);
}

int sampler_threats_spent(const Sampler *sampler)
{
    return OPPONENT_THREATS - sampler->trial.local.threats[opponent(sampler->start.to_move)];
}

bool sampler_starter_won(const Sampler *sampler)
{
    return (sampler->winner ? sampler->winner
                            : stake_holder(sampler->brief.stake, &sampler->trial.local)) ==
           sampler->start.to_move;
}

/* Black's, at the end of the trial. */
static float reward(const Sampler *sampler)
{
    const Stake *stake = sampler->brief.stake;
    const LocalBoard *local = &sampler->trial.local;
    float sign = side_sign(sampler->start.to_move);
    float paid = sampler->brief.threat_price *
                 (float)MIN(sampler_threats_spent(sampler), STARTER_THREATS + 1);
    if (stake->stones)
        return sign * (sampler_starter_won(sampler) ? 1 : paid);
    float owned = 0;
    for (int spot = 0; spot < local->site->count; spot++)
        owned += stake->worth[spot] * sampler_owner(sampler, (Spot)spot);
    return owned / 2 + sign * paid;
}

/* The node of the trial's position, made if need be. 0 if there is no room for it. */
static uint32_t find_node(Sampler *sampler, const Odds *odds, float value)
{
    const LocalBoard *local = &sampler->trial.local;
    /* A line that comes back to a position is longer, so the graph has no cycle. */
    uint64_t key = local_key(local, sampler->brief.stake->stones) + (uint64_t)sampler->trial.length;
    const uint32_t *known = map_find(&sampler->places, key);
    if (known)
        return *known;
    size_t used = sampler->nodes.capacity * sizeof(Node) + sampler->edges.capacity * sizeof(Edge) +
                  sampler->places.capacity * sizeof(MapSlot);
    uint32_t index = (uint32_t)sampler->nodes.count;
    if ((index && 2 * used > sampler->memory) || !VECTOR_RESERVE(&sampler->nodes, 1) ||
        !VECTOR_RESERVE(&sampler->edges, (size_t)odds->count) ||
        !map_put(&sampler->places, key, index))
        return 0;
    sampler->nodes.items[sampler->nodes.count++] =
        (Node){(uint32_t)sampler->edges.count, .value = value, .variance = GREATEST_VARIANCE,
               .edge_count = odds->count};
    for (int i = 0; i < odds->count; i++)
        sampler->edges.items[sampler->edges.count++] = (Edge){.move = odds->moves[i]};
    return index;
}

static bool may_start_with(const Brief *brief, Spot move)
{
    if (move != PASS_SPOT && spots_have(brief->illegal, move))
        return false;
    if (!brief->first && !brief->first_pass)
        return true;
    return move == PASS_SPOT ? brief->first_pass : spots_have(brief->first, move);
}

/* Each move's share of the attention. The square root keeps unlikely moves in sight. */
static void find_priors(const Trial *trial, const Odds *odds, float priors[SPOT_NAMES])
{
    int hot = 0;
    float total = 0;
    for (int i = 0; i < odds->count; i++) {
        bool is_hot = trial_is_hot(trial, odds->moves[i]);
        hot += is_hot;
        total += priors[odds->moves[i]] = sqrtf(odds->weights[i] * (is_hot ? 1 : COLD_LIFT));
    }
    float scale = (1 - EVEN_SHARE) / total;
    float even = EVEN_SHARE / (float)hot;
    for (int i = 0; i < odds->count; i++) {
        Spot move = odds->moves[i];
        priors[move] = priors[move] * scale + (trial_is_hot(trial, move) ? even : 0);
    }
}

static void count_edge(Node *node, const Edge *edge, double times)
{
    node->weights += times * edge_weight(edge);
    node->weighted_values += times * edge_weight(edge) * edge->value;
}

static void renew_priors(Sampler *sampler, uint32_t index, const Odds *odds)
{
    Node *node = &sampler->nodes.items[index];
    float priors[SPOT_NAMES] = {0};
    find_priors(&sampler->trial, odds, priors);
    if (index == 0)
        FOR_EACH_SPOT (spot, sampler->brief.tried)
            priors[spot] += priors[spot] > 0;
    for (int i = 0; i < node->edge_count; i++) {
        Edge *edge = &sampler->edges.items[node->first_edge + (uint32_t)i];
        bool is_open =
            priors[edge->move] > 0 && (index || may_start_with(&sampler->brief, edge->move));
        edge->prior =
            is_open ? priors[edge->move] + (float)edge->hint * (HINT_WEIGHT / HINT_UNITS) : 0;
        if (edge->child) { /* another order of moves may have been there since */
            count_edge(node, edge, -1);
            edge->value = sampler->nodes.items[edge->child].value;
            count_edge(node, edge, 1);
        }
    }
}

static uint32_t choose_edge(const Sampler *sampler, uint32_t index)
{
    const Node *node = &sampler->nodes.items[index];
    float sign = side_sign(sampler->trial.local.to_move);
    uint32_t best = node->first_edge + (uint32_t)node->edge_count - 1;
    /* Where nearly all games end alike, a small difference between moves means much. */
    float spread = LEAST_SPREAD + (1 - LEAST_SPREAD) * node->variance / GREATEST_VARIANCE;
    float curiosity =
        (index ? EXPLORATION : ROOT_EXPLORATION) * sqrtf(((float)node->games + 1) * spread);
    /* What was seen of a first move early on, with a poor policy, must not settle its fate. */
    float trust = index || node->games % REVIEW_EVERY ? sign : 0;
    float best_urge = -INFINITY;
    for (uint32_t i = node->first_edge; i < node->first_edge + (uint32_t)node->edge_count; i++) {
        const Edge *edge = &sampler->edges.items[i];
        float lead = trust * (edge->games ? edge->value : node->value);
        float urge = lead + curiosity * edge->prior / ((float)edge->games + 1);
        if (urge > best_urge && edge->prior > 0) {
            best = i;
            best_urge = urge;
        }
    }
    return best;
}

static void begin_trial(Sampler *sampler)
{
    trial_start(&sampler->trial, &sampler->policy, &sampler->start);
}

static void take_advice(Sampler *sampler, const Node *node, const Path *path)
{
    float hints[SPOT_NAMES] = {0};
    sampler->brief.advise(sampler->brief.context, &sampler->trial, path->moves, path->length,
                          hints);
    Edge *edges = &sampler->edges.items[node->first_edge];
    float total = 0;
    for (int i = 0; i < node->edge_count; i++) {
        float *hint = &hints[edges[i].move];
        *hint = sqrtf(*hint * sqrtf(*hint));
        total += *hint *= trial_is_hot(&sampler->trial, edges[i].move) ? 1 : COLD_HINT;
    }
    for (int i = 0; total > 0 && i < node->edge_count; i++)
        edges[i].hint = (uint16_t)(hints[edges[i].move] / total * HINT_UNITS);
}

/* Plays the most urgent move of a node, and adds it to the path. `odds` is NULL if the policy has
 * not been asked. Otherwise it will learn how that move did beside one of its own. */
static Edge *step_down(Sampler *sampler, uint32_t index, const Odds *odds, Path *path)
{
    const Node *node = &sampler->nodes.items[index];
    if (odds)
        renew_priors(sampler, index, odds);
    uint32_t chosen = choose_edge(sampler, index);
    Edge *edge = &sampler->edges.items[chosen];
    path->nodes[path->length] = index;
    path->edges[path->length] = chosen;
    path->moves[path->length++] = edge->move;
    if (odds)
        trial_compare(&sampler->trial, edge->move, odds_draw(odds, &sampler->random), node->value);
    trial_advance(&sampler->trial, edge->move);
    return edge;
}

/* Walks down the tree until a move is tried for the first time. Gives Black's hopes there. */
static float descend(Sampler *sampler, Path *path)
{
    Odds odds;
    bool is_weighed = false;
    for (uint32_t index = 0;;) {
        Node node = sampler->nodes.items[index];
        bool wants_advice = node.games == (index ? ADVICE_AT : 0) && sampler->brief.advise;
        if (!is_weighed && (wants_advice || node.games % WEIGH_EVERY == 0)) {
            trial_weigh(&sampler->trial, &odds);
            is_weighed = true;
        }
        if (wants_advice)
            take_advice(sampler, &node, path);
        Edge edge = *step_down(sampler, index, is_weighed ? &odds : NULL, path);
        if (edge.games < EXPAND_AT || is_over(sampler) || path->length == DEEPEST_PATH)
            return node.value;
        index = edge.child;
        is_weighed = !index;
        if (!index) {
            trial_weigh(&sampler->trial, &odds);
            index = find_node(sampler, &odds, edge.value);
            sampler->edges.items[path->edges[path->length - 1]].child = index;
        }
        if (!index)
            return node.value;
    }
}

float sampler_play_out(Sampler *sampler, float expected)
{
    trial_hurry(&sampler->trial);
    sampler->winner = EMPTY;
    while (!is_over(sampler)) {
        if (sampler->brief.stake->count && sampler->trial.length % GLANCE_EVERY == 0 &&
            (sampler->winner =
                 winner_at_a_glance(sampler->brief.stake, &sampler->trial.local, false)))
            break;
        Odds odds;
        trial_weigh(&sampler->trial, &odds);
        Spot move = odds_draw(&odds, &sampler->random);
        trial_compare(&sampler->trial, move, odds_draw(&odds, &sampler->random), expected);
        trial_advance(&sampler->trial, move);
    }
    return reward(sampler);
}

static void back_up(Sampler *sampler, const Path *path, float reward)
{
    enum { FIRST_GUESS_GAMES = 4, LATEST_GAMES = 200 }; /* for the variance */
    static const double INERTIA = 0.5;                  /* the weight of a node's own last value */
    float value = reward;
    for (int i = path->length - 1; i >= 0; i--) {
        Node *node = &sampler->nodes.items[path->nodes[i]];
        Edge *edge = &sampler->edges.items[path->edges[i]];
        count_edge(node, edge, -1);
        edge->games++;
        edge->value += (value - edge->value) / (i == path->length - 1 ? (float)edge->games : 1);
        count_edge(node, edge, 1);
        node->games++;
        float surprise = reward - node->value;
        node->variance += (surprise * surprise - node->variance) /
                          (float)MIN(node->games + FIRST_GUESS_GAMES, LATEST_GAMES);
        value = node->value =
            (float)((node->weighted_values + INERTIA * node->value) / (node->weights + INERTIA));
    }
}

bool sampler_start(Sampler *sampler, const Brief *brief)
{
    sampler->brief = *brief;
    sampler->random = (Random){brief->seed};
    sampler->nodes.count = sampler->edges.count = 0;
    map_free(&sampler->places);
    local_copy(&sampler->start, brief->start);
    Color starter = brief->start->to_move;
    sampler->start.threats[starter] = STARTER_THREATS;
    sampler->start.threats[opponent(starter)] = OPPONENT_THREATS;
    sampler->trial.forbidden[starter] = brief->forbidden;
    sampler->trial.forbidden[opponent(starter)] = 0;
    begin_trial(sampler);
    Odds odds;
    trial_weigh(&sampler->trial, &odds);
    find_node(sampler, &odds, 0);
    if (sampler->nodes.count)
        sampler->nodes.items[0].value = sampler_play_out(sampler, 0);
    return sampler->nodes.count == 1;
}

uint64_t sampler_run(Sampler *sampler, Budget budget)
{
    double deadline = budget.seconds > 0 ? wall_seconds() + budget.seconds : 0;
    uint64_t nodes = 0;
    for (; !budget.nodes || nodes < budget.nodes; nodes += NODES_A_GAME) {
        if (deadline > 0 && nodes && wall_seconds() > deadline)
            break;
        Path path;
        path.length = 0;
        begin_trial(sampler);
        float value = sampler_play_out(sampler, descend(sampler, &path));
        back_up(sampler, &path, value);
        trial_learn(&sampler->trial, value);
    }
    return nodes;
}
