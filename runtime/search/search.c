#include "runtime/base/clock.h"
#include "runtime/base/random.h"
#include "runtime/search/kernel.h"

#include "runtime/base/self_check.h"
#include <string.h>

enum { NODES_BETWEEN_CLOCKS = 64, SMALLEST_RING = 4 * MOST_CHOICES };

Search *search_new(size_t memory)
{
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->workspaces = malloc(MOST_PLIES * sizeof(Workspace));
    if (!transpositions_init(&search->table, memory / 2) || !search->workspaces) {
        search_free(search);
        return NULL;
    }
    size_t cap = 1;
    while (cap < SMALLEST_RING || cap <= MIN(memory / (8 * sizeof(Branch)), UINT32_MAX / 8))
        cap *= 2;
    search->expansions.cap = cap;
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    transpositions_free(&search->table);
    VECTOR_FREE(&search->expansions.branches);
    free(search->workspaces);
    free(search);
}

void search_clear(Search *search)
{
    transpositions_clear(&search->table);
    search->expansions.branches.count = search->expansions.written = 0;
    memset(search->levels, 0, sizeof search->levels);
    memset(search->history, 0, sizeof search->history);
}

void search_forget(Search *search, unsigned caveats)
{
    for (size_t i = 0; i < search->table.size; i++) {
        Entry *entry = &search->table.entries[i];
        entry->forgotten |= (entry->caveats & caveats) != 0;
    }
    search->expansions.branches.count = search->expansions.written = 0;
}

size_t search_memory(const Search *search)
{
    return search->table.allocated * sizeof(Entry) +
           search->expansions.branches.count * sizeof(Branch);
}

void kernel_begin(Search *search, const Game *game, const SearchPlan *plan)
{
    search->game = game;
    search->plan = *plan;
    search->nodes = 0;
    search->stopped = false;
    search->fruitless_visits = 0;
    search->deadline = plan->budget.seconds > 0 ? wall_seconds() + plan->budget.seconds : 0;
}

void kernel_count_node(Search *search)
{
    if (++search->nodes == search->plan.budget.nodes ||
        (search->deadline > 0 && search->nodes % NODES_BETWEEN_CLOCKS == 0 &&
         wall_seconds() >= search->deadline))
        search->stopped = true;
}

void kernel_enter(Search *search, int ply, uint64_t key)
{
    search->levels[ply].key = key;
    search->levels[ply].path = scramble(~key + (ply ? search->levels[ply - 1].path : 0));
}

uint64_t kernel_key(const Search *search)
{
    return scramble(search->game->key(search->game->state)) + search->plan.method;
}

bool kernel_line_ends(const Search *search, int ply, uint64_t key, Standing *standing)
{
    int earlier = ply - 2;
    while (earlier >= 0 && search->levels[earlier].key != key)
        earlier -= 2;
    if (earlier < 0 && ply < MOST_PLIES)
        return false;
    int score = search->game->repetition_score;
    *standing = (Standing){.score = ply % 2 ? -score : score,
                           .anchor = (uint8_t)MAX(earlier, 0),
                           .caveats = (uint8_t)(earlier < 0 ? CAVEAT_PRUNED : 0)};
    return true;
}

Choices *kernel_list_moves(Search *search, int ply, int depth)
{
    Choices *choices = &search->workspaces[ply].choices;
    choices->depth = depth;
    choices->count = 0;
    choices->caveats = 0;
    choices->depends_on_path = false;
    search->game->list_moves(search->game->state, choices);
    for (int i = 1; i < choices->count; i++) {
        Choice choice = choices->items[i];
        int to = i;
        for (; to && choices->items[to - 1].priority < choice.priority; to--)
            choices->items[to] = choices->items[to - 1];
        choices->items[to] = choice;
    }
    return choices;
}

void kernel_note_killer(Search *search, int ply, int move)
{
    int16_t *killers = search->levels[ply].killers;
    if (killers[0] != move) {
        killers[1] = killers[0];
        killers[0] = (int16_t)move;
    }
}

static SearchResult result_of(Standing standing, bool finished, int depth)
{
    return (SearchResult){finished, standing.score, standing.move, standing.caveats, depth, 0};
}

static SearchResult deepen(Search *search)
{
    const SearchPlan *plan = &search->plan;
    SearchResult result = {.caveats = CAVEAT_HORIZON};
    int last = plan->depth ? plan->depth : ANY_DEPTH - 1;
    while (!result.finished) {
        int depth = MIN(result.depth + MAX(plan->depth_step, 1), last);
        search->met_horizon = false;
        Standing standing = alpha_beta(search, 0, depth);
        if (search->stopped)
            break;
        /* Round a cycle, old entries could hand the horizon on to each other for ever. */
        if (standing.caveats & CAVEAT_HORIZON && !search->met_horizon)
            search_forget(search, CAVEAT_HORIZON);
        result = result_of(standing, depth == last || !(standing.caveats & CAVEAT_HORIZON), depth);
    }
    return result;
}

SearchResult search_run(Search *search, const Game *game, const SearchPlan *plan)
{
    kernel_begin(search, game, plan);
    uint64_t root = KATACHI_SELF_CHECKS ? kernel_key(search) : 0;
    SearchResult result;
    if (plan->method == SEARCH_ALPHA_BETA) {
        result = deepen(search);
    } else {
        Standing standing = proof_search(search, 0);
        result = result_of(standing, !standing.to_win || !standing.to_lose, 0);
    }
    SELF_CHECK(kernel_key(search) == root ? NULL : "a search did not restore its game");
    result.nodes = search->nodes;
    return result;
}
