/* katachi.h: choosing a move, and counting the game. */
#include <math.h>

#include "runtime/api/engine_handle.h"
#include "runtime/engine/explain.h"

static const char *const *reasons_for(KatachiEngine *engine, const ProposedMove *chosen)
{
    const char **reasons =
        answer_items(engine, (size_t)chosen->proposal_count + 1, sizeof *reasons);
    for (int i = 0, count = 0; reasons && i < chosen->proposal_count; i++) {
        const Proposal *proposal = &chosen->proposals[i];
        if (proposal->check == CHECK_FAILED || proposal->value < 0)
            continue;
        Buffer text = {0};
        explain_proposal(proposal, &text);
        reasons[count++] = answer_take_text(engine, &text);
    }
    return reasons;
}

static const KatachiChoice *choice_of(KatachiEngine *engine, const Decision *decision)
{
    const ProposedMove *chosen = decision->candidates.items;
    KatachiChoice *choice = answer_begin(engine, sizeof *choice);
    if (!choice)
        return NULL;
    Buffer summary = {0};
    PointsText line;
    explain_decision(decision, &summary);
    *choice = (KatachiChoice){
        .move = answer_text(engine, vertex(decision->size, decision->move).text),
        .summary = answer_take_text(engine, &summary),
        .reasons = reasons_for(engine, chosen),
        .line = answer_text(engine,
                            line_text(&line, decision->size, chosen->line, chosen->line_length)),
        .visits = chosen->visits,
        .win_rate = chosen->visits ? chosen->win_rate : NAN,
        .lead = chosen->visits ? chosen->lead : NAN,
    };
    return choice;
}

const KatachiChoice *katachi_engine_choose(KatachiEngine *engine, const KatachiBoard *board,
                                           KatachiColor color, int playouts, double seconds,
                                           KatachiError *error)
{
    if (!check_color(color, error))
        return NULL;
    MoveRequest request = {.board = (const Board *)board,
                           .color = (Color)color,
                           .terms = engine->terms,
                           .seconds = seconds > 0 ? seconds : INFINITY,
                           .playouts = playouts < 0 ? ANY_PLAYOUTS : playouts};
    Error cause = {"the search needs a limit of playouts or of seconds"};
    const Decision *decision = playouts >= 0 || isfinite(request.seconds)
                                   ? engine_decide(engine->engine, &request, &cause)
                                   : NULL;
    if (decision)
        return answer_end(engine, choice_of(engine, decision), error);
    export_error(error, &cause);
    return NULL;
}

bool katachi_engine_score(KatachiEngine *engine, const KatachiBoard *board, double *lead,
                          KatachiError *error)
{
    Error cause;
    Count count;
    if (!engine_count(engine->engine, (const Board *)board, &engine->terms, INFINITY, &count,
                      &cause))
        return export_error(error, &cause);
    *lead = count.lead;
    return true;
}
