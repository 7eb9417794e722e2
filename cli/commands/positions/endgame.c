#include "cli/views/endgame.h"
#include "cli/options/player.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "runtime/base/clock.h"
#include "runtime/judge/settled.h"

enum { DEFAULT_SECONDS = 60 };

/* Judgement is the fallback, for when what is certain leaves a region too large. */
static bool find_settled(const Arguments *arguments, const Board *board, const Terms *terms,
                         Settled *settled, Error *error)
{
    *settled = settled_for_certain(board);
    if (option_given(arguments, "strict") ||
        settled_largest_region(settled, board) <= MOST_OPEN_POINTS)
        return true;
    Player player;
    Appraisal appraisal;
    bool done = player_open(&player, arguments, error) &&
                engine_appraise(player.engine, board, terms, &appraisal, error);
    if (done)
        *settled = settled_by_judgement(board, appraisal.judgement, &appraisal.count);
    player_close(&player);
    return done;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], &error))
        return report_error(&error);
    Board *board = position.board;
    Color mover = color_parse(option_text(arguments, "color", color_letter(board->state.to_move)));
    board_set_to_move(board, mover);
    Terms terms = terms_from(arguments, &position.info);
    terms.counting = COUNT_AREA;
    Settled settled;
    Endgame endgame = {0};
    double deadline = wall_seconds() + option_number(arguments, "time", DEFAULT_SECONDS);
    bool done = find_settled(arguments, board, &terms, &settled, &error) &&
                endgame_solve(&endgame, board, mover, &settled, deadline, &error);
    if (!done)
        error_format(&error, "%s: %s", position.record->name, error.message);
    else if (option_given(arguments, "json"))
        json_print_line(json_endgame(&endgame, board->size, mover, terms_compensation(&terms)));
    else
        print_endgame(&endgame, board, mover, terms_compensation(&terms));
    endgame_free(&endgame);
    position_free(&position);
    return done ? EXIT_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    {"color", OPTION_COLOR, "B|W", .help = "who starts (default: whose turn it is)"},
    {"strict", .help = "take only invincible stones as safe, and assume nothing"},
    {"time", OPTION_NUMBER, "SECONDS", "think no longer than this (default: 60)", .least = 0.001,
     .most = 1e6},
    OPTION_MOVE,
    OPTION_GAME,
    OPTION_ENCODING,
    OPTION_KOMI,
    OPTION_DB,
    OPTION_JSON,
    {0},
};

const Command endgame_command = {
    .name = "endgame",
    .operands = "POSITION",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Solve a late endgame region by region",
    .description =
        "Shows each region's value, temperature and sente or gote, then the best move and\n"
        "the result. It counts by area, so a neutral point has temperature 1.",
    .examples = "katachi endgame game.sgf --move 240\n"
                "katachi endgame study.txt --color W --strict --json",
    .options = OPTIONS,
    .run = run,
};
