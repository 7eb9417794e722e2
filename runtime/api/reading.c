/* katachi.h: reading a goal. */
#include "runtime/api/engine_handle.h"
#include "runtime/solve/problem.h"
#include "runtime/solve/solve.h"

static bool state_goal(Goals *goals, KatachiGoal goal, const char *points, BoardSize size,
                       Error *error)
{
    static const GoalKind KINDS[] = {[KATACHI_CAPTURE] = GOAL_CAPTURE, [KATACHI_SAVE] = GOAL_SAVE,
                                     [KATACHI_KILL] = GOAL_KILL,       [KATACHI_LIVE] = GOAL_LIVE,
                                     [KATACHI_CONNECT] = GOAL_CONNECT, [KATACHI_CUT] = GOAL_CUT};
    if ((size_t)goal >= COUNT_OF(KINDS))
        return FAIL(error, "%d is not a KatachiGoal", (int)goal);
    return goal == KATACHI_WHAT_IS_AT_STAKE ||
           goals_add(goals, KINDS[goal], size, points ? points : "", error);
}

static KatachiResult public_result(Result result)
{
    return result == RESULT_WORKS     ? KATACHI_WORKS
           : result == RESULT_FAILS   ? KATACHI_FAILS
           : result == RESULT_UNKNOWN ? KATACHI_UNKNOWN
                                      : KATACHI_KO;
}

static const KatachiReading *public_reading(KatachiEngine *engine, const Solution *solution,
                                            BoardSize size)
{
    const Answer *answer = &solution->answer;
    KatachiReading *reading = answer_begin(engine, sizeof *reading);
    if (!reading)
        return NULL;
    Buffer verdict = {0};
    PointsText text;
    solution_describe(solution, size, &verdict);
    reading->result = public_result(answer->result);
    reading->proved = answer->proved;
    if (answer->move != NO_POINT && answer->move != PASS)
        reading->move = answer_text(engine, vertex(size, answer->move).text);
    reading->line = answer_text(engine, line_text(&text, size, answer->line, answer->line_length));
    reading->stones = answer_text(engine, points_text(&text, size, &solution->stones));
    reading->verdict = answer_take_text(engine, &verdict);
    return reading;
}

const KatachiReading *katachi_engine_read(KatachiEngine *engine, KatachiBoard *board,
                                          KatachiColor starter, KatachiGoal goal,
                                          const char *points, double seconds, KatachiError *error)
{
    Board *own = (Board *)board;
    Reader *reader = engine_analyst(engine->engine)->reader;
    if (!check_color(starter, error))
        return NULL;
    Error cause;
    Goals goals = {0};
    Solution solution;
    Steering before = *reader_steering(reader);
    *reader_steering(reader) = (Steering){.budget = {.seconds = seconds > 0 ? seconds : 0}};
    bool solved = state_goal(&goals, goal, points, own->size, &cause) &&
                  solve(reader, own, goals_whole(&goals), (Color)starter, &solution, &cause);
    *reader_steering(reader) = before;
    if (!solved) {
        export_error(error, &cause);
        return NULL;
    }
    const KatachiReading *reading = public_reading(engine, &solution, own->size);
    solution_free(&solution);
    return answer_end(engine, reading, error);
}
