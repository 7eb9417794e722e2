#include "runtime/engine/engine_state.h"

#include <string.h>

void engine_choose(Engine *engine, Point move, ChosenBy chosen_by)
{
    Decision *decision = &engine->decision;
    ProposedMove *candidates = decision->candidates.items;
    size_t index = 0;
    while (candidates[index].move != move)
        index++;
    ProposedMove chosen = candidates[index];
    memmove(candidates + 1, candidates, index * sizeof *candidates);
    candidates[0] = chosen;
    decision->move = move;
    decision->chosen_by = move == PASS ? CHOSEN_TO_PASS : chosen_by;
}

bool looks_finished(Engine *engine, const PlayoutStats *stats, Count *count)
{
    const MoveRequest *request = &engine->request;
    *count = count_game(engine->board, &request->terms, stats, engine->analyst->reader,
                        engine->deadline);
    bool left_to_take = sets_meet(&count->dead, &engine->board->points[opponent(request->color)]);
    PointSet ataris = count_open_ataris(count, engine->board);
    return count->finished && !(request->cleanup && left_to_take) && set_is_empty(&ataris) &&
           !count_free_neutral(count, engine->board, request->color);
}
