#include "cli/commands/positions/whole_board.h"

#include <inttypes.h>

#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/board.h"
#include "cli/views/json.h"
#include "runtime/exact/whole_board.h"
#include "runtime/judge/count.h"

enum { DEFAULT_NODES = 200000000 };

static const char *const LOCAL_OPTIONS[] = {"capture", "save",   "kill", "live",   "connect", "cut",
                                            "either",  "region", "try",  "forbid", "output"};

static json_t *result_json(const WholeBoardResult *result, BoardSize size, Color mover)
{
    bool proved = result->least == result->most;
    return json_pack("{so so so sb si si si sI}", "move", json_point(size, result->move), "score",
                     proved ? json_integer(result->least) : json_null(), "color", json_color(mover),
                     "proved", proved, "least", result->least, "most", result->most, "depth",
                     result->depth, "nodes", (json_int_t)result->nodes);
}

static void print_result(const WholeBoardResult *result, const Board *board, Color mover)
{
    BoardView view;
    board_view_begin(&view, board);
    if (result->move > PASS)
        board_view_label(&view, result->move, "*");
    board_view_print(&view, stdout);
    Vertex move = vertex(board->size, result->move);
    if (result->least == result->most) {
        printf("\n%s to play: %s. With perfect play the result is %s.\n", color_name(mover),
               move.text, result->least ? lead_text(result->least).text : "a draw");
    } else {
        printf(
            "\nNot solved: the search stopped after depth %d. Proved: the result lies between %s "
            "and %s.\n",
            result->depth, lead_text(result->least).text, lead_text(result->most).text);
        if (result->move)
            printf("%s's best move so far is %s. --time or --nodes allows more.\n",
                   color_name(mover), move.text);
    }
    printf("Area scoring, positional superko, no komi; %" PRIu64 " position%s searched.\n",
           result->nodes, plural(result->nodes));
}

ExitStatus run_whole_board(const Arguments *arguments)
{
    for (size_t i = 0; i < COUNT_OF(LOCAL_OPTIONS); i++)
        if (option_given(arguments, LOCAL_OPTIONS[i]))
            return usage_error(arguments->command, "--%s does not go with --whole-board",
                               LOCAL_OPTIONS[i]);
    Error error;
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], &error))
        return report_error(&error);
    const Board *board = position.board;
    Color mover = color_parse(option_text(arguments, "color", color_letter(board->state.to_move)));
    ProgressBar bar;
    progress_bar_start(&bar);
    int64_t nodes = option_given(arguments, "time") ? 0 : DEFAULT_NODES;
    WholeBoardPlan plan = {
        {(uint64_t)option_integer(arguments, "nodes", nodes), option_number(arguments, "time", 0)},
        (size_t)option_integer(arguments, "memory", 0),
        &bar.progress};
    WholeBoardResult result;
    bool done = whole_board_solve(board, mover, &plan, &result, &error);
    progress_bar_clear(&bar);
    if (!done)
        error_format(&error, "%s: %s", position.record->name, error.message);
    else if (option_given(arguments, "json"))
        json_print_line(result_json(&result, board->size, mover));
    else
        print_result(&result, board, mover);
    position_free(&position);
    return done ? EXIT_DONE : report_error(&error);
}
