#include "runtime/search/kernel.h"

#include "runtime/base/self_check.h"
#include <string.h>

enum { SMALLEST_RING = 4 * MOST_CHOICES };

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
