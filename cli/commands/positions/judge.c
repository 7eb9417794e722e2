#include "cli/options/player.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/forecast.h"
#include "cli/views/judgement.h"

/* `forecast` may be NULL. */
static void report(const Arguments *arguments, const Appraisal *appraisal,
                   const OwnerForecast *forecast, const Board *board, const Terms *terms)
{
    if (option_given(arguments, "json")) {
        json_t *json = json_appraisal(appraisal, board, terms);
        if (forecast)
            json_object_set_new(json, "forecast", json_forecast(forecast, board->size));
        json_print_line(json);
        return;
    }
    print_appraisal(appraisal, board, terms);
    if (forecast)
        print_forecast(forecast, board);
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], &error))
        return report_error(&error);
    Terms terms = terms_from(arguments, &position.info);
    Player player;
    Appraisal appraisal;
    OwnerForecast forecast;
    bool forecasts = option_given(arguments, "forecast");
    bool done =
        player_open(&player, arguments, &error) &&
        (!forecasts || forecast_position(&forecast, player.library, position.board, &error)) &&
        engine_appraise(player.engine, position.board, &terms, &appraisal, &error);
    if (done)
        report(arguments, &appraisal, forecasts ? &forecast : NULL, position.board, &terms);
    player_close(&player);
    position_free(&position);
    return done ? EXIT_DONE : report_error(&error);
}

const Command judge_command = {
    .name = "judge",
    .operands = "POSITION",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw a position's groups, influence, territory and score",
    .description = "The rules, komi and handicap are the record's unless they are given.",
    .examples = "katachi judge game.sgf --move 120\n"
                "katachi judge finished.sgf --rules japanese --json",
    .options =
        (const Option[]){
            OPTION_MOVE,
            OPTION_GAME,
            OPTION_ENCODING,
            OPTION_RULES,
            OPTION_KOMI,
            {"forecast", .help = "also draw who will own each point, by the learned network"},
            OPTION_DB,
            OPTION_JSON,
            {0}},
    .run = run,
};
