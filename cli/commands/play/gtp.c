#include "cli/gtp/loop.h"
#include "cli/options/player.h"
#include "cli/output.h"

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Session *session = session_new(arguments, &error);
    if (!session)
        return report_error(&error);
    gtp_serve(session);
    session_free(session);
    return EXIT_DONE;
}

const Command gtp_command = {
    .name = "gtp",
    .summary = "Be an engine for Sabaki, Lizzie, GoGui or KGS",
    .description = "Speaks the Go Text Protocol, version 2, on standard input and output.",
    .examples = "katachi gtp --time 5\n"
                "katachi gtp --db mine.kdb --playouts 0",
    .options =
        (const Option[]){ENGINE_OPTIONS,
                         {"verbose", .help = "say on standard error why each move was chosen"},
                         {"ponder", .help = "go on thinking in the opponent's time"},
                         {"no-resign", .help = "play every game to its end"},
                         {"lizzie", .help = "give a version number that Lizzie accepts"},
                         {0}},
    .runs_long = true,
    .run = run,
};
