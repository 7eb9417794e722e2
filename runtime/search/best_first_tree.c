#include "runtime/search/best_first_tree.h"

#include <math.h>
#include <string.h>

#include "runtime/base/random.h"

enum { FEWEST_SLOTS = 128, LOWEST_LOG_PRIOR = -20 * LOGIT_UNIT };

/* How fast a move loses weight as it falls behind the best, and the share of a certainty that
 * counts toward the chance. Chosen on half of the regression questions. */
static const float GAP_PENALTY = 1.5F, CERTAINTY_TRUST = 0.5F;

BestFirst *best_first_new(size_t memory)
{
    BestFirst *search = calloc(1, sizeof *search);
    if (search)
        search->memory = memory;
    return search;
}

void best_first_free(BestFirst *search)
{
    if (!search)
        return;
    VECTOR_FREE(&search->nodes);
    VECTOR_FREE(&search->edges);
    VECTOR_FREE(&search->moves);
    free(search->slots);
    free(search);
}

void best_first_clear(BestFirst *search)
{
    search->nodes.count = search->edges.count = search->moves.count = 0;
    free(search->slots);
    search->slots = NULL;
    search->slot_count = 0;
}

double best_first_fullness(const BestFirst *search)
{
    size_t used =
        search->nodes.count * sizeof(BestFirstNode) + search->edges.count * sizeof(TreeEdge) +
        search->moves.count * sizeof(BestFirstMove) + search->slot_count * sizeof(uint32_t);
    return (double)used / (double)search->memory;
}

static uint32_t *slot_of(const BestFirst *search, uint64_t key)
{
    size_t slot = scramble(key) & (search->slot_count - 1);
    while (search->slots[slot] && search->nodes.items[search->slots[slot]].key != key)
        slot = (slot + 1) & (search->slot_count - 1);
    return &search->slots[slot];
}

uint32_t tree_find(const BestFirst *search, const Game *game)
{
    return search->slots ? *slot_of(search, game->key(game->state)) : 0;
}

static bool make_room(BestFirst *search)
{
    if (best_first_fullness(search) >= 1 || !VECTOR_RESERVE(&search->nodes, 2) ||
        !VECTOR_RESERVE(&search->moves, MOST_CHOICES))
        return false;
    if (search->nodes.count == 0)
        search->nodes.items[search->nodes.count++] = (BestFirstNode){0};
    if (2 * search->nodes.count < search->slot_count)
        return true;
    size_t count = MAX(2 * search->slot_count, FEWEST_SLOTS);
    uint32_t *slots = calloc(count, sizeof *slots);
    if (!slots)
        return false;
    free(search->slots);
    search->slots = slots;
    search->slot_count = count;
    for (uint32_t i = 1; i < search->nodes.count; i++)
        *slot_of(search, search->nodes.items[i].key) = i;
    return true;
}

static float prior_of(BestFirstMove move)
{
    return expf((float)move.log_prior / LOGIT_UNIT);
}

static void put_likeliest_first(BestFirstMove *moves, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (moves[i].log_prior > moves[best].log_prior)
            best = i;
    if (best) {
        BestFirstMove first = moves[0];
        moves[0] = moves[best];
        moves[best] = first;
    }
}

/* Raises the move that was searched most in a like position, unless it was hopeless there. */
static void follow_twin(const BestFirst *search, const BestFirstNode *twin, Choices *choices,
                        int *highest)
{
    const TreeEdge *best = NULL;
    for (uint32_t i = twin->first_edge; i && twin->outlook.chance > 0.3F;
         i = search->edges.items[i].next) {
        const TreeEdge *edge = &search->edges.items[i];
        if (search->nodes.items[edge->child].outlook.chance < 0.7F &&
            (!best || edge->visits > best->visits))
            best = edge;
    }
    for (int i = 0; best && i < choices->count; i++)
        if (choices->items[i].move == best->listed.move)
            *highest = choices->items[i].priority =
                (int16_t)MIN(*highest + LOGIT_UNIT / 2, INT16_MAX);
}

static void list_moves(BestFirst *search, const Game *game, BestFirstNode *node)
{
    Choices *choices = &search->choices;
    choices->depth = ANY_DEPTH;
    choices->count = 0;
    choices->caveats = 0;
    game->list_moves(game->state, choices);
    int highest = INT16_MIN;
    for (int i = 0; i < choices->count; i++)
        highest = MAX(highest, choices->items[i].priority);
    if (search->twin)
        follow_twin(search, &search->nodes.items[*slot_of(search, node->key ^ search->twin)],
                    choices, &highest);
    float sum = 0;
    for (int i = 0; i < choices->count; i++)
        sum += expf((float)(choices->items[i].priority - highest) / LOGIT_UNIT);
    int log_sum = choices->count ? highest + (int)(logf(sum) * LOGIT_UNIT) : 0;
    BestFirstMove *moves = search->moves.items + search->moves.count;
    for (int i = 0; i < choices->count; i++) {
        int log_prior = MAX(choices->items[i].priority - log_sum, LOWEST_LOG_PRIOR);
        moves[i] = (BestFirstMove){choices->items[i].move, (int16_t)log_prior};
    }
    put_likeliest_first(moves, choices->count);
    node->untried = (uint32_t)search->moves.count;
    node->untried_count = (uint16_t)choices->count;
    node->untried_prior = choices->count ? 1 : 0;
    node->list_caveats = (uint8_t)choices->caveats;
    search->moves.count += (size_t)choices->count;
}

uint32_t tree_reach(BestFirst *search, const Game *game)
{
    uint32_t known = tree_find(search, game);
    if (known || !make_room(search))
        return known;
    BestFirstNode node = {.key = game->key(game->state), .outlook.visits = 1};
    Assessment assessment = {0};
    game->assess(game->state, &assessment);
    if (assessment.over) {
        node.logit = assessment.score > 0 ? INFINITY : -INFINITY;
        node.closing_move = (int16_t)assessment.move;
        node.outlook = (Outlook){assessment.score > 0, node.logit, 1, assessment.caveats};
    } else {
        node.logit = (float)assessment.score / LOGIT_UNIT;
        node.reconsider_at = assessment.reconsider_at;
        list_moves(search, game, &node);
        tree_back_up(search, &node);
    }
    uint32_t index = (uint32_t)search->nodes.count++;
    search->nodes.items[index] = node;
    return *slot_of(search, node.key) = index;
}

uint32_t tree_widen(BestFirst *search, uint32_t index, int place)
{
    if (!VECTOR_RESERVE(&search->edges, 2))
        return 0;
    search->edges.count = MAX(search->edges.count, 1);
    BestFirstNode *node = &search->nodes.items[index];
    BestFirstMove *moves = &search->moves.items[node->untried];
    TreeEdge edge = {
        .next = node->first_edge, .prior = prior_of(moves[place]), .listed = moves[place]};
    moves[place] = moves[--node->untried_count];
    put_likeliest_first(moves, node->untried_count);
    /* Subtracting would soon leave only the rounding errors. */
    if (edge.prior < node->untried_prior * 0.9F && node->untried_prior > 0.1F) {
        node->untried_prior -= edge.prior;
    } else {
        node->untried_prior = 0;
        for (int i = 0; i < node->untried_count; i++)
            node->untried_prior += prior_of(moves[i]);
    }
    node->first_edge = (uint32_t)search->edges.count++;
    search->edges.items[node->first_edge] = edge;
    return node->first_edge;
}

static Choice choice_of(BestFirstMove move)
{
    return (Choice){.move = move.move, .priority = move.log_prior};
}

static int16_t log_prior_of(const Choice *choice)
{
    return (int16_t)MIN(MAX(choice->priority, LOWEST_LOG_PRIOR), 0);
}

void tree_reconsider(BestFirst *search, const Game *game, uint32_t index)
{
    const float winning = 0.88F;
    BestFirstNode *node = &search->nodes.items[index];
    if (!node->reconsider_at || node->outlook.visits < node->reconsider_at ||
        node->outlook.chance > winning)
        return;
    node->reconsider_at = 0;
    Choices *choices = &search->choices;
    BestFirstMove *untried = &search->moves.items[node->untried];
    for (choices->count = 0; choices->count < node->untried_count; choices->count++)
        choices->items[choices->count] = choice_of(untried[choices->count]);
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next)
        choices->items[choices->count++] = choice_of(search->edges.items[i].listed);
    game->reconsider(game->state, choices);
    const Choice *choice = choices->items;
    node->untried_prior = 0;
    for (int i = 0; i < node->untried_count; i++) {
        untried[i].log_prior = log_prior_of(choice++);
        node->untried_prior += prior_of(untried[i]);
    }
    put_likeliest_first(untried, node->untried_count);
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next) {
        TreeEdge *edge = &search->edges.items[i];
        edge->listed.log_prior = log_prior_of(choice++);
        edge->prior = prior_of(edge->listed);
    }
    tree_back_up(search, node);
}

float tree_untried_certainty(const BestFirstNode *node)
{
    if (node->untried_count == 0)
        return INFINITY;
    return -node->logit - (node->first_edge ? logf(node->untried_prior) : 0);
}

static void back_up_certainty(const BestFirst *search, BestFirstNode *node)
{
    float win = node->first_edge || !node->untried_count ? 0 : node->logit;
    float loss = INFINITY;
    unsigned win_caveats = 0;
    unsigned loss_caveats = node->list_caveats;
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next) {
        const TreeEdge *edge = &search->edges.items[i];
        const Outlook *child = &search->nodes.items[edge->child].outlook;
        if (child->certainty > 0) {
            loss = MIN(loss, child->certainty + tree_losing_step(edge));
            loss_caveats |= child->caveats;
            continue;
        }
        loss = 0;
        float certainty = child->certainty < 0 ? WINNING_STEP - child->certainty : 0;
        if (certainty > win || (certainty == win && !child->caveats)) {
            win = certainty;
            win_caveats = child->caveats;
        }
    }
    if (loss > 0) {
        float untried = tree_untried_certainty(node);
        loss = MIN(loss, untried);
    }
    node->outlook.certainty = win >= LEAST_CERTAINTY ? win : loss >= LEAST_CERTAINTY ? -loss : 0;
    node->outlook.caveats = win >= LEAST_CERTAINTY ? win_caveats : loss_caveats;
}

/* The mean of the children's chances by their visits, in which those that are clearly worse than
 * the best count for little. The node's own estimate counts as a visit, and its odds fall with the
 * priors of the moves that fail. */
static float back_up_chance(const BestFirst *search, const BestFirstNode *node)
{
    float best = 0;
    float best_visits = 1;
    float hope = node->untried_prior;
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next) {
        const TreeEdge *edge = &search->edges.items[i];
        float chance = edge->child ? 1 - search->nodes.items[edge->child].outlook.chance : 0;
        hope += edge->prior * chance;
        if (chance > best) {
            best = chance;
            best_visits = (float)edge->visits;
        }
    }
    float odds = expf(MIN(node->logit, 30)) * MIN(1, hope * 2);
    float total = odds / (1 + odds);
    float weights = 1;
    for (uint32_t i = node->first_edge; i; i = search->edges.items[i].next) {
        const TreeEdge *edge = &search->edges.items[i];
        const Outlook *child = &search->nodes.items[edge->child].outlook;
        if (!edge->child || child->certainty == INFINITY)
            continue;
        float visits = (float)edge->visits;
        float gap = 1 + GAP_PENALTY * (best - 1 + child->chance) * sqrtf(MIN(visits, best_visits));
        float weight = visits / (gap * gap);
        total += weight * (1 - child->chance);
        weights += weight;
    }
    return total / weights;
}

void tree_back_up(const BestFirst *search, BestFirstNode *node)
{
    if (isinf(node->logit))
        return;
    back_up_certainty(search, node);
    float certainty = node->outlook.certainty;
    if (isinf(certainty)) {
        node->outlook.chance = (float)(certainty > 0);
        return;
    }
    /* A settled line gets no more visits, so the mean would keep its first, wrong estimates. */
    float mean = back_up_chance(search, node);
    float bound = 1 / (1 + expf(-CERTAINTY_TRUST * certainty));
    node->outlook.chance = certainty > 0   ? MAX(mean, bound)
                           : certainty < 0 ? MIN(mean, bound)
                                           : mean;
}
