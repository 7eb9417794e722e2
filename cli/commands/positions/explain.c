#include "cli/options/player.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/decision.h"

static bool explain(const Arguments *arguments, Player *player, const Position *position,
                    Error *error)
{
    const Board *board = position->board;
    Color color = color_parse(option_text(arguments, "color", color_letter(board->state.to_move)));
    Terms terms = terms_from(arguments, &position->info);
    MoveRequest question = player_question(player, board, color, &terms, INFINITY);
    question.thorough = true;
    const Decision *decision = engine_decide(player->engine, &question, error);
    int most = (int)option_integer(arguments, "top", USUAL_CANDIDATES_SHOWN);
    if (decision && option_given(arguments, "json"))
        json_print_line(json_decision(decision, most));
    else if (decision)
        print_decision(decision, board, most);
    return decision != NULL;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], &error))
        return report_error(&error);
    Player player;
    bool done =
        player_open(&player, arguments, &error) && explain(arguments, &player, &position, &error);
    player_close(&player);
    position_free(&position);
    return done ? EXIT_DONE : report_error(&error);
}

const Command explain_command = {
    .name = "explain",
    .operands = "POSITION",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Show the engine's move and its rivals, with the reasons for each",
    .description =
        "Lists the candidates with their patterns, their reading and the search's result.",
    .examples = "katachi explain game.sgf --move 50\n"
                "katachi explain position.txt --db mine.kdb --playouts 0",
    .options =
        (const Option[]){
            OPTION_MOVE,
            OPTION_GAME,
            OPTION_ENCODING,
            {"color", OPTION_COLOR, "B|W", .help = "who is to play (default: whose turn it is)"},
            {"top", OPTION_INTEGER, "N", "how many candidates to list (default: 6)", .least = 1,
             .most = 1000},
            OPTION_KOMI,
            ENGINE_OPTIONS,
            OPTION_JSON,
            {0}},
    .run = run,
};
