#include "cli/options/position.h"
#include "cli/output.h"
#include "compiler/edit/cutting.h"

static bool cut_from(const Arguments *arguments, Position *position, Error *error)
{
    Board *board = position->board;
    Point centre = NO_POINT;
    if (!point_option(arguments, "around", position, &centre, error))
        return false;
    /* The move that was just played there is the one to make a pattern of. */
    Move last = board_last_move(board, 0);
    bool undone = last.point == centre && board_undo(board);
    bool empty = board_at(board, centre) == EMPTY;
    Color color = color_parse(option_text(arguments, "color", ""));
    if (!color)
        color = undone ? last.color : empty ? board->state.to_move : board_at(board, centre);
    Buffer origin = {0};
    buffer_printf(&origin, "%s after move %d, around %s. X is %s.", position->record->name,
                  board->state.move_number, vertex(board->size, centre).text, color_name(color));
    Cutting cutting = {
        .name = option_text(arguments, "name", "new-pattern"),
        .origin = buffer_text(&origin),
        .area = square_around(board->size, centre, (int)option_integer(arguments, "radius", 2)),
        .color = color,
        .move = empty ? centre : NO_POINT,
    };
    Buffer text = {0};
    cut_pattern(board, &cutting, &text);
    bool ok = write_result(NULL, &text, error);
    buffer_free(&text);
    buffer_free(&origin);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], &error))
        return report_error(&error);
    bool ok = cut_from(arguments, &position, &error);
    position_free(&position);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command new_command = {
    .name = "new",
    .operands = "POSITION",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Cut a new pattern out of a position",
    .description = "An empty point, or the point of the last move, becomes the pattern's move.\n"
                   "Around any other stone the pattern is a fact.",
    .examples = "katachi new game.sgf --move 57 --around Q12 --name my-net >> tesuji.pat",
    .options =
        (const Option[]){
            {"around", OPTION_TEXT, "POINT", "the middle of the diagram", .required = true},
            {"radius", OPTION_INTEGER, "N", "how many lines each way (default: 2)", .least = 1,
             .most = MAX_BOARD_SIZE},
            {"name", OPTION_IDENTIFIER, "NAME", .help = "what to call it (default: new-pattern)"},
            {"color", OPTION_COLOR, "B|W", .help = "the side that becomes X (default: the mover)"},
            OPTION_MOVE,
            OPTION_GAME,
            OPTION_ENCODING,
            {0},
        },
    .run = run,
};
