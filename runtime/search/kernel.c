#include "runtime/search/kernel.h"

#include "runtime/base/clock.h"
#include "runtime/base/random.h"

enum { NODES_BETWEEN_CLOCKS = 64 };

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
