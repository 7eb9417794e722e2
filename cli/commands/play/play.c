#include <string.h>

#include "cli/commands/play/terminal_game.h"
#include "cli/options/destination.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "runtime/base/file.h"
#include "runtime/record/game_record.h"

/* Whether the file holds this game as `play` saved it and no more, so that saving loses nothing. */
static bool is_saved_game(const char *path, const TerminalGame *game, const GameInfo *info)
{
    GameHeading heading = {{NULL, info->players[BLACK], info->players[WHITE]},
                           .result = info->result};
    Buffer saved = {0};
    Buffer found = {0};
    bool same = game_write(game->board, &game->terms, &heading, &saved) &&
                file_read(path, saved.size, &found, NULL) &&
                strcmp(buffer_text(&saved), buffer_text(&found)) == 0;
    buffer_free(&saved);
    buffer_free(&found);
    return same;
}

/* A new game, or the position that is to be played on from. */
static bool set_up(const Arguments *arguments, TerminalGame *game, Error *error)
{
    if (arguments->operand_count == 0) {
        game->terms = terms_from(arguments, NULL);
        return destination_takes_text(arguments, error) &&
               (game->board = board_from(arguments, &game->terms, error));
    }
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], error))
        return false;
    game->terms = terms_from(arguments, &position.info);
    game->board = board_clone(position.board);
    bool ok =
        (game->board || FAIL_MEMORY(error)) && (destination_takes_text(arguments, error) ||
                                                is_saved_game(game->path, game, &position.info));
    position_free(&position);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    if (arguments->operand_count &&
        (option_given(arguments, "size") || option_given(arguments, "handicap")))
        return usage_error(arguments->command,
                           "--size and --handicap are for a new game, not a position");
    if (destination_is_stdout(arguments))
        return usage_error(arguments->command, "-o needs a file, since the game is on the screen");
    Error error;
    Player player = {0};
    TerminalGame game = {&player, .path = option_text(arguments, "output", NULL)};
    bool done = set_up(arguments, &game, &error) && player_open(&player, arguments, &error);
    if (done) {
        Color usual = arguments->operand_count ? game.board->state.to_move : BLACK;
        game.person = color_parse(option_text(arguments, "color", color_letter(usual)));
        done = terminal_game_play(&game, &error);
    }
    player_close(&player);
    board_free(game.board);
    return done ? EXIT_DONE : report_error(&error);
}

const Command play_command = {
    .name = "play",
    .operands = "[POSITION]",
    .most_operands = 1,
    .summary = "Play against the engine in the terminal",
    .description =
        "The engine says why it plays each move. Type a point such as E5, or pass, undo, hint,\n"
        "judge, save FILE, resign or quit.",
    .examples = "katachi play\n"
                "katachi play --size 19 --handicap 4 -o game.sgf\n"
                "katachi play game.sgf --move 80 --color W",
    .options = (const Option[]){OPTION_SIZE,
                                OPTION_HANDICAP,
                                OPTION_KOMI,
                                {"color", OPTION_COLOR, "B|W",
                                 .help = "your colour (default: Black, or whose turn it is)"},
                                {"output", OPTION_TEXT, "FILE",
                                 "save the game as SGF after every move", .letter = 'o'},
                                OPTION_MOVE,
                                OPTION_GAME,
                                OPTION_ENCODING,
                                ENGINE_OPTIONS,
                                {0}},
    .runs_long = true,
    .run = run,
};
