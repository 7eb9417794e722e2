/* The engine's view of a position, and its move with the reasons. */
#include "cli/options/player.h"
#include "cli/views/decision.h"
#include "cli/views/judgement.h"
#include "cli/workbench/request.h"
#include "runtime/base/clock.h"

static const double USUAL_SECONDS = 2;
static const double MOST_SECONDS = 600;

static Engine *start_engine(RouteRequest *request, Terms *terms)
{
    const Workbench *workspace = request->workspace;
    if (!request_position(request))
        return NULL;
    GameInfo info = record_info(request->record);
    *terms = terms_from(workspace->arguments, &info);
    EngineOptions options = {
        .threads = (int)option_integer(workspace->arguments, "threads", core_count()),
        .seed = (uint64_t)field_number(request, "seed", wall_seconds() * 1e3, 0, 0x1p53)};
    return engine_new(workspace->library, &options, &request->error);
}

json_t *route_judge(RouteRequest *request)
{
    Terms terms;
    Engine *engine = start_engine(request, &terms);
    const Board *board = request->replay.board;
    Appraisal appraisal;
    json_t *answer = engine && engine_appraise(engine, board, &terms, &appraisal, &request->error)
                         ? json_appraisal(&appraisal, board, &terms)
                         : NULL;
    engine_free(engine);
    return answer;
}

typedef struct {
    RouteRequest *request;
    double start, seconds;
} SearchProgress;

static bool report_thinking(void *context, Engine *engine)
{
    (void)engine;
    const SearchProgress *thinking = context;
    return request_report(thinking->request, "Thinking",
                          (size_t)(1e3 * (wall_seconds() - thinking->start)),
                          (size_t)(1e3 * thinking->seconds));
}

json_t *route_explain(RouteRequest *request)
{
    Terms terms;
    Engine *engine = start_engine(request, &terms);
    if (!engine)
        return NULL;
    const Board *board = request->replay.board;
    SearchProgress thinking = {request, wall_seconds(),
                               field_number(request, "time", USUAL_SECONDS, 0.01, MOST_SECONDS)};
    MoveRequest question = {board,
                            board->state.to_move,
                            terms,
                            thinking.seconds,
                            (int)field_number(request, "playouts", ANY_PLAYOUTS, 0, 1e9),
                            .may_resign = true,
                            .watch = report_thinking,
                            .context = &thinking};
    const Decision *decision = engine_decide(engine, &question, &request->error);
    json_t *answer = decision ? json_decision(decision, USUAL_CANDIDATES_SHOWN) : NULL;
    if (answer)
        json_object_set_new(answer, "resigns", json_boolean(decision->resigns));
    engine_free(engine);
    return answer;
}
