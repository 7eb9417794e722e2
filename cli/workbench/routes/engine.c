/* The engine's view of a position, and its move with the reasons. */
#include "cli/options/player.h"
#include "cli/views/decision.h"
#include "cli/views/judgement.h"
#include "cli/workbench/request.h"
#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"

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
        .threads = request_threads(request),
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

/* The stones of `dead`, as whole blocks; without that field, those that the engine takes for dead.
 */
static bool find_dead(RouteRequest *request, Terms *terms, PointSet *dead)
{
    if (json_is_array(json_object_get(request->body, "dead"))) {
        const Board *board = request_position(request);
        if (!board)
            return false;
        GameInfo info = record_info(request->record);
        *terms = terms_from(request->workspace->arguments, &info);
        PointSet named = field_points(request, "dead");
        set_subtract(&named, &board->points[EMPTY]);
        FOR_EACH_IN_SET (point, &named)
            FOR_EACH_STONE (stone, board, point)
                set_add(dead, stone);
        return true;
    }
    Engine *engine = start_engine(request, terms);
    Appraisal appraisal;
    bool ok = engine &&
              engine_appraise(engine, request->replay.board, terms, &appraisal, &request->error);
    if (ok)
        *dead = appraisal.count.dead;
    engine_free(engine);
    return ok;
}

json_t *route_score(RouteRequest *request)
{
    Terms terms;
    PointSet dead = {0};
    if (!find_dead(request, &terms, &dead))
        return NULL;
    Board *board = request->replay.board;
    BoardSize size = board->size;
    Point toggled = vertex_parse(size, field_text(request, "toggle", ""));
    if (toggled > PASS && board_at(board, toggled) != EMPTY) {
        PointSet block = block_stone_set(board, block_at(board, toggled));
        (set_has(&dead, toggled) ? set_subtract : set_unite)(&dead, &block);
    }
    Count count = count_agreed(board, &terms, &dead);
    return json_pack("{ss si si sf so so so}", "result", lead_text(count.lead).text, "black_points",
                     count.points[BLACK], "white_points", count.points[WHITE], "compensation",
                     terms_compensation(&terms), "dead", json_points(size, &dead),
                     "black_territory", json_points(size, &count.territory[BLACK]),
                     "white_territory", json_points(size, &count.territory[WHITE]));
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
