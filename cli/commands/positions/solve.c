#include "cli/commands/positions/whole_board.h"
#include "cli/options/destination.h"
#include "cli/options/knowledge.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/solution.h"
#include "runtime/engine/analyst.h"
#include "runtime/problems/aim.h"
#include "runtime/study/naming.h"

static const struct {
    const char *option;
    GoalKind kind;
} GOAL_OPTIONS[] = {{"capture", GOAL_CAPTURE}, {"save", GOAL_SAVE},       {"kill", GOAL_KILL},
                    {"live", GOAL_LIVE},       {"connect", GOAL_CONNECT}, {"cut", GOAL_CUT}};

static bool read_goals(const Arguments *arguments, BoardSize size, Goals *goals, Error *error)
{
    goals->either = option_given(arguments, "either");
    for (size_t i = 0; i < COUNT_OF(GOAL_OPTIONS); i++) {
        const char *name = GOAL_OPTIONS[i].option;
        const char *text;
        for (int nth = 0; (text = option_nth(arguments, name, nth)); nth++)
            if (!goals_add(goals, GOAL_OPTIONS[i].kind, size, text, error))
                return FAIL(error, "--%s: %s", name, error->message);
    }
    return true;
}

static bool read_points(const Arguments *arguments, const char *name, BoardSize size,
                        PointSet *points, Error *error)
{
    const char *text;
    for (int nth = 0; (text = option_nth(arguments, name, nth)); nth++)
        if (!points_parse(size, text, points, error))
            return FAIL(error, "--%s: %s", name, error->message);
    return true;
}

static bool steer(const Arguments *arguments, const Board *board, Steering *steering, Error *error)
{
    steering->budget = (Budget){(uint64_t)option_integer(arguments, "nodes", 0),
                                option_number(arguments, "time", 0)};
    if (!read_points(arguments, "region", board->size, &steering->region, error) ||
        !read_points(arguments, "try", board->size, &steering->tried, error) ||
        !read_points(arguments, "forbid", board->size, &steering->forbidden, error))
        return false;
    FOR_EACH_IN_SET (point, &steering->tried)
        if (board_at(board, point) != EMPTY)
            return FAIL(error, "--try: there is a stone at %s", vertex(board->size, point).text);
    return true;
}

static bool save_tree(const Arguments *arguments, const Solution *solution, const Board *board,
                      Error *error)
{
    Record *record = solution_record(solution, board);
    Buffer sgf = {0};
    if (record)
        sgf_write(record, &sgf);
    bool ok =
        record && !sgf.failed ? destination_write(arguments, &sgf, error) : FAIL_MEMORY(error);
    buffer_free(&sgf);
    record_free(record);
    return ok;
}

static bool report(const Arguments *arguments, Finder *finder, const Solution *solution,
                   Board *board, Error *error)
{
    Matches names = {0};
    const Answer *answer = &solution->answer;
    bool plays = answer->guess > RESULT_FAILS && answer->move > PASS;
    bool ok = !plays || name_move(finder, board, (Move){solution->starter, answer->move}, &names) ||
              FAIL_MEMORY(error);
    const Match *tesuji = names.count && is_tesuji(names.items) ? names.items : NULL;
    if (ok && option_given(arguments, "json"))
        json_print_line(solution_json(solution, board, tesuji));
    else if (ok)
        solution_print(solution, board, tesuji);
    VECTOR_FREE(&names);
    return ok;
}

static bool solve_position(const Arguments *arguments, const Analyst *analyst,
                           const Position *position, Error *error)
{
    Reader *reader = analyst->reader;
    Board *board = position->board;
    Goals goals = {0};
    Solution solution;
    bool ok = read_goals(arguments, board->size, &goals, error) &&
              steer(arguments, board, reader_steering(reader), error);
    if (ok && !goals.count && position->board->state.move_number == 0)
        ok = goals_from_node(&goals, position->record->root, board->size, error);
    if (!option_given(arguments, "region"))
        reader_steering(reader)->region = problem_region(position->record, position->replay.node);
    const Goal *goal = goals_whole(&goals);
    Color starter = color_parse(option_text(arguments, "color", ""));
    if (!starter)
        starter = goal ? goal_side(goal, board) : board->state.to_move;
    if (!ok || !solve(reader, board, goal, starter, &solution, error))
        return FAIL(error, "%s: %s", position->record->name, error->message);
    ok = (destination_is_stdout(arguments) ||
          report(arguments, analyst->finder, &solution, board, error)) &&
         (!option_given(arguments, "output") || save_tree(arguments, &solution, board, error));
    solution_free(&solution);
    return ok;
}

static bool load(const Arguments *arguments, Position *position, Error *error)
{
    const char *path = arguments->operands[0];
    return option_given(arguments, "move")
               ? position_from_operand(position, arguments, path, error)
               : problem_from_record(position, record_from_operand(arguments, path, error),
                                     &STDERR_WARNINGS, error);
}

static ExitStatus run(const Arguments *arguments)
{
    if (option_given(arguments, "whole-board"))
        return run_whole_board(arguments);
    Error error;
    Position position;
    if (!destination_takes_text(arguments, &error) || !load(arguments, &position, &error))
        return report_error(&error);
    Library *library = open_knowledge(arguments, &error);
    size_t megabytes = (size_t)option_integer(arguments, "memory", 0);
    Analyst *analyst = library ? analyst_new(library, NULL, megabytes, &error) : NULL;
    if (analyst && option_given(arguments, "prune"))
        reader_be_hasty(analyst->reader);
    bool ok = analyst && solve_position(arguments, analyst, &position, &error);
    analyst_free(analyst);
    library_close(library);
    position_free(&position);
    return ok ? EXIT_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    {"capture", OPTION_TEXT, "POINTS", .help = "capture the blocks at these points"},
    {"save", OPTION_TEXT, "POINTS", .help = "keep them from being captured"},
    {"kill", OPTION_TEXT, "POINTS", .help = "kill the groups at these points"},
    {"live", OPTION_TEXT, "POINTS", .help = "make them live"},
    {"connect", OPTION_TEXT, "A,B", .help = "connect two stones"},
    {"cut", OPTION_TEXT, "A,B", .help = "cut them apart"},
    {"either", .help = "one of the goals is enough (default: all)"},
    {"color", OPTION_COLOR, "B|W",
     .help = "who starts (default: the goal's side, or whose turn it is)"},
    {"region", OPTION_TEXT, "POINTS",
     .help = "play only here; A1:F6 is a rectangle (default: a record's VW)"},
    {"try", OPTION_TEXT, "POINTS",
     .help = "look at these moves first, and say what becomes of them"},
    {"forbid", OPTION_TEXT, "POINTS", .help = "the side that starts never plays here"},
    {"whole-board", .help = "prove the score of a small board (default: 200000000 nodes)"},
    {"time", OPTION_NUMBER, "SECONDS", "think no longer than this", .least = 0.001, .most = 1e6},
    {"nodes", OPTION_INTEGER, "N", "think no further than this (default: 1000000, without --time)",
     .least = 1, .most = 1e15},
    {"output", OPTION_TEXT, "FILE", "save the proof tree as SGF", .letter = 'o'},
    {"move", OPTION_INTEGER, "N", "after N moves (default: a problem's start, or a game's end)",
     .most = 1e9},
    OPTION_GAME,
    OPTION_ENCODING,
    OPTION_PRUNE,
    OPTION_MEMORY,
    OPTION_DB,
    OPTION_JSON,
    {0},
};

const Command solve_command = {
    .name = "solve",
    .operands = "POSITION",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Solve a life-and-death or tesuji problem",
    .description =
        "With no goal, it works out what is at stake. A solution that the file holds is ignored.\n"
        "POINTS are separated by commas.",
    .examples = "katachi solve problem.sgf -o answer.sgf\n"
                "katachi solve game.sgf --move 120 --kill R3 --time 10\n"
                "katachi solve corner.txt --connect C3,G2 --try E1\n"
                "katachi solve four-by-four.sgf --whole-board",
    .options = OPTIONS,
    .run = run,
};
