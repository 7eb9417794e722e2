#include "cli/tournament/tournament.h"
#include "cli/output.h"

enum { USUAL_GAMES = 20, MOST_GAMES = 100000, USUAL_TIMEOUT = 600 };

/* "100" is games 1 to 100, and "21-40" those. */
static bool read_range(const char *text, int *first, int *last)
{
    char *end = NULL;
    long from = 1, to = strtol(text, &end, 10);
    if (end > text && *end == '-') {
        from = to;
        to = strtol(end + 1, &end, 10);
    }
    *first = (int)from;
    *last = (int)to;
    return *end == '\0' && from >= 1 && from <= to && to <= MOST_GAMES;
}

static ExitStatus run(const Arguments *arguments)
{
    int first = 1, last = USUAL_GAMES;
    const char *games = option_text(arguments, "games", NULL);
    if (games && !read_range(games, &first, &last))
        return usage_error(arguments->command,
                           "--games takes a count such as 100, or a range such as 21-40, up to %d",
                           MOST_GAMES);
    Error error;
    Tournament tournament = {
        arguments,
        .folder = option_text(arguments, "output", NULL),
        .referee = option_text(arguments, "referee", NULL),
        .terms = terms_from(arguments, NULL),
        .opening_moves = (int)option_integer(arguments, "opening", 0),
        .timeout = option_number(arguments, "timeout", USUAL_TIMEOUT),
    };
    tournament.start = board_from(arguments, &tournament.terms, &error);
    bool done = tournament.start && tournament_run(&tournament, first, last, &error);
    player_close(&tournament.counter);
    board_free(tournament.start);
    return done ? EXIT_DONE : report_error(&error);
}

const Command tournament_command = {
    .name = "tournament",
    .operands = "FIRST SECOND",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Play two GTP engines, or two libraries, against each other",
    .description =
        "A player is a GTP engine's command line; or a compiled database or a simple player, such\n"
        "as gobble, which Katachi plays with --time, --playouts and --threads. The colours\n"
        "alternate. Games that the folder already holds are not played again, so the same command\n"
        "resumes.",
    .examples =
        "katachi tournament new.kdb old.kdb --playouts 500 --games 100 -o games\n"
        "katachi tournament mine.kdb gobble --playouts 1000 -o games\n"
        "katachi tournament 'katachi gtp --time 1' 'gnugo --mode gtp --chinese-rules' -o games\n"
        "parallel katachi tournament new.kdb old.kdb --threads 1 -o games --games ::: 1-50 51-100",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "FOLDER", "where the games are saved", .letter = 'o',
             .required = true},
            {"games", OPTION_TEXT, "N|A-B", .help = "games 1 to N, or A to B (default: 20)"},
            OPTION_SIZE,
            OPTION_KOMI,
            OPTION_HANDICAP,
            OPTION_RULES,
            {"opening", OPTION_INTEGER, "N", "begin each pair of games with N random moves",
             .most = 100},
            {"referee", OPTION_TEXT, "COMMAND",
             .help = "a GTP engine that checks the moves and counts"},
            {"timeout", OPTION_NUMBER, "SECONDS",
             "an engine silent for so long loses (default: 600)", .least = 0.01, .most = 1e6},
            EFFORT_OPTIONS,
            OPTION_JSON,
            {0}},
    .runs_long = true,
    .run = run,
};
