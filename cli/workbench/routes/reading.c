/* Asking the reader, and trying a move against it. Its lines come back as game records. */
#include <string.h>

#include "cli/views/solution.h"
#include "cli/workbench/request.h"
#include "runtime/solve/problem.h"

static const double USUAL_SECONDS = 3;
static const double MOST_SECONDS = 600;

static const char *const GOAL_NAMES[] = {
    [GOAL_CAPTURE] = "capture", [GOAL_SAVE] = "save", [GOAL_CONNECT] = "connect",
    [GOAL_CUT] = "cut",         [GOAL_KILL] = "kill", [GOAL_LIVE] = "live",
};

static bool read_goal(RouteRequest *request, const char *name, Goal *goal)
{
    size_t kind = 0;
    while (kind < COUNT_OF(GOAL_NAMES) && !(GOAL_NAMES[kind] && !strcmp(GOAL_NAMES[kind], name)))
        kind++;
    if (kind == COUNT_OF(GOAL_NAMES))
        return FAIL(&request->error, "a goal is capture, save, connect, cut, kill or live");
    *goal = (Goal){(GoalKind)kind, .a = request_place(request, "stone")};
    return goal->a && ((kind != GOAL_CONNECT && kind != GOAL_CUT) ||
                       (goal->b = request_place(request, "other")));
}

static bool read_out(RouteRequest *request, const Goal *goal, Move first, Solution *solution)
{
    Reader *reader = request->workspace->analyst->reader;
    double seconds = field_number(request, "time", USUAL_SECONDS, 0.01, MOST_SECONDS);
    *reader_steering(reader) =
        (Steering){.budget = {.seconds = seconds},
                   .first = first.point,
                   .region = problem_region(request->record, request->replay.node)};
    request_report(request, "Reading", 0, 0);
    return solve(reader, request->replay.board, goal, first.color, solution, &request->error);
}

/* The goal in the fields that ask for it, so that a move can be tried against the same one. */
static json_t *json_question(const RouteRequest *request, const Goal *goal,
                             const Solution *solution)
{
    BoardSize size = request->record->size;
    goal = goal ? goal : &solution->found;
    if (!solution->side)
        return json_null();
    return json_pack("{so so so}", "goal", json_text(GOAL_NAMES[goal->kind]), "stone",
                     json_point(size, goal->a), "other", json_point(size, goal->b));
}

json_t *route_solve(RouteRequest *request)
{
    const Board *board = request_position(request);
    const char *name = field_text(request, "goal", NULL);
    Goal named;
    if (!board || (name && !read_goal(request, name, &named)))
        return NULL;
    const Goal *goal = name ? &named : NULL;
    Color starter = color_parse(field_text(request, "color", ""));
    if (!starter)
        starter = goal ? goal_side(goal, board) : board->state.to_move;
    Solution solution;
    if (!read_out(request, goal, (Move){starter, NO_POINT}, &solution))
        return NULL;
    Record *proof = solution_record(&solution, board);
    Buffer verdict = {0};
    solution_describe(&solution, board->size, &verdict);
    if (solution.technique.kind)
        buffer_add_char(&verdict, ' ');
    technique_describe(&solution, board->size, &verdict);
    Buffer certainty = {0};
    if (solution.side)
        certainty_describe(&solution, board->size, &certainty);
    json_t *answer =
        json_pack("{so so so so so}", "solution", solution_json(&solution, board, NULL), "verdict",
                  json_from_buffer(&verdict), "certainty", json_from_buffer(&certainty), "question",
                  json_question(request, goal, &solution), "proof",
                  proof ? json_record(proof, proof->root) : NULL);
    record_free(proof);
    solution_free(&solution);
    return answer;
}

/* The same solution, as the opponent sees it after its first move. */
static void turn_round(Solution *solution)
{
    Answer *answer = &solution->answer;
    solution->starter = opponent(solution->starter);
    answer->result = result_reversed(answer->result);
    answer->guess = result_reversed(answer->guess);
    answer->line_length = MAX(answer->line_length - 1, 0);
    memmove(answer->line, answer->line + 1, (size_t)answer->line_length * sizeof *answer->line);
    answer->move = answer->line_length ? answer->line[0] : NO_POINT;
}

/* Adds the opponent's best line below the move that was tried. Gives its first node. */
static RecordNode *add_reply(Record *record, RecordNode *tried, const Solution *solution)
{
    static const char *const outcomes[] = {[RESULT_UNKNOWN] = "is not settled",
                                           [RESULT_FAILS] = "works",
                                           [RESULT_KO_SECOND] = "leads to a ko",
                                           [RESULT_KO_FIRST] = "leads to a ko",
                                           [RESULT_WORKS] = "fails"};
    const Answer *answer = &solution->answer;
    RecordNode *first = tried;
    RecordNode *node = tried;
    for (int ply = 0; ply < answer->line_length; ply++) {
        Color color = ply % 2 ? tried->move.color : solution->starter;
        node = record_play(record, node, (Move){color, answer->line[ply]});
        first = ply ? first : node;
    }
    Buffer text = {0};
    solution_describe(solution, record->size, &text);
    buffer_add_char(&text, '\n');
    certainty_describe(solution, record->size, &text);
    record_set(record, first, "C", "%s %s. %s", vertex(record->size, tried->move.point).text,
               outcomes[answer->guess], buffer_text(&text));
    node_remove_property(first ? first : tried, "TR");
    record_add_points(record, first, "TR", &solution->stones);
    buffer_free(&text);
    return first;
}

json_t *route_solve_try(RouteRequest *request)
{
    Board *board = request_position(request);
    Goal goal;
    RecordNode *tried = board && read_goal(request, field_text(request, "goal", ""), &goal)
                            ? request_play(request)
                            : NULL;
    if (!tried)
        return NULL;
    /* The goal is about the stones as they stood, whatever the move has joined to them. */
    board_undo(board);
    if (!goal_side(&goal, board)) {
        record_set(request->record, tried, "C", "The stones in question are off the board.");
        return json_record(request->record, tried);
    }
    Solution solution;
    if (!read_out(request, &goal, tried->move, &solution))
        return NULL;
    turn_round(&solution);
    const RecordNode *reply = add_reply(request->record, tried, &solution);
    solution_free(&solution);
    return json_record(request->record, reply);
}
