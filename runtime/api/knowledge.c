/* katachi.h: what an engine knows without searching, which is joseki and the ranking of moves. */
#include "runtime/api/engine_handle.h"

static const KatachiJosekiMove *joseki_move(KatachiEngine *engine, BoardSize size,
                                            const JosekiMove *known)
{
    const char *texts = known->from.graph->texts;
    KatachiJosekiMove *move = answer_items(engine, 1, sizeof *move);
    if (move)
        *move = (KatachiJosekiMove){
            .move = answer_text(engine, vertex(size, known->move.point).text),
            .corner = corner_name(known->corner),
            .kind = joseki_kind_name(known->kind),
            .title = texts + known->edge->title,
            .comment = texts + known->edge->comment,
            .games = known->edge->count,
        };
    return move;
}

const KatachiJosekiMove *const *katachi_engine_joseki(KatachiEngine *engine, KatachiBoard *board,
                                                      KatachiColor color, KatachiError *error)
{
    Board *own = (Board *)board;
    JosekiLookup *lookup = &engine->lookup;
    if (!check_color(color, error))
        return NULL;
    bool found =
        joseki_lookup(lookup, &engine->book, own, &engine_analyst(engine->engine)->predicates);
    const KatachiJosekiMove **list = answer_begin(engine, (lookup->moves.count + 1) * sizeof *list);
    engine->failed |= !found;
    for (size_t i = 0, count = 0; !engine->failed && i < lookup->moves.count; i++) {
        const JosekiMove *known = &lookup->moves.items[i];
        if (known->move.color == (Color)color && !known->spoiler)
            list[count++] = joseki_move(engine, own->size, known);
    }
    return answer_end(engine, list, error);
}

/* The names of the written patterns and joseki that speak for it. */
static const char *patterns_for(KatachiEngine *engine, int index)
{
    RankReasons reasons = {0};
    Buffer names = {.failed = !ranker_explain(engine_ranker(engine->engine), index, &reasons)};
    for (size_t i = 0; i < reasons.count; i++) {
        const RankReason *reason = &reasons.items[i];
        if ((reason->kind == REASON_PATTERN || reason->kind == REASON_JOSEKI) && reason->weight > 0)
            buffer_printf(&names, "%s%s", names.size ? " " : "", reason->name);
    }
    VECTOR_FREE(&reasons);
    return answer_take_text(engine, &names);
}

const KatachiRankedMove *const *katachi_engine_rank(KatachiEngine *engine, KatachiBoard *board,
                                                    KatachiColor color, size_t most,
                                                    KatachiError *error)
{
    Board *own = (Board *)board;
    if (!check_color(color, error))
        return NULL;
    int best[MAX_BOARD_AREA];
    const Ranking *ranking = ranker_rank(engine_ranker(engine->engine), own, (Color)color);
    int count = ranking && most ? ranking_best(ranking, (int)MIN(most, COUNT_OF(best)), best) : 0;
    const KatachiRankedMove **list = answer_begin(engine, ((size_t)count + 1) * sizeof *list);
    KatachiRankedMove *moves = answer_items(engine, (size_t)count, sizeof *moves);
    engine->failed |= !ranking;
    for (int i = 0; !engine->failed && i < count; i++) {
        moves[i] = (KatachiRankedMove){
            .move = answer_text(engine, vertex(own->size, ranking->points[best[i]]).text),
            .probability = ranking->probabilities[best[i]],
            .patterns = patterns_for(engine, best[i]),
        };
        list[i] = &moves[i];
    }
    return answer_end(engine, list, error);
}
