#include "cli/output.h"
#include "cli/workbench/server.h"

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Workbench workspace;
    Server server;
    int port = (int)option_integer(arguments, "port", USUAL_PORT);
    bool ok =
        workspace_open(&workspace, arguments, &error) &&
        (server_start(&server, &workspace, port, &error) ||
         (!option_given(arguments, "port") && server_start(&server, &workspace, ANY_PORT, &error)));
    if (ok) {
        printf("http://127.0.0.1:%d/\n", server.port);
        fflush(stdout);
        fputs("Open that address in a browser. Ctrl-C stops the workbench. Its files are in ",
              stderr);
        print_text(stderr, workspace.folder.root);
        fputc('\n', stderr);
        server_run(&server);
    }
    workspace_close(&workspace);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command serve_command = {
    .name = "serve",
    .operands = "[FOLDER]",
    .most_operands = 1,
    .summary = "Open the workbench: draw patterns on a board in a browser, and watch them match",
    .description =
        "It prints its address, and answers only this computer. It opens and saves games and\n"
        "pattern files in FOLDER (default: the current one), and uses the patterns found there.",
    .examples = "katachi serve\n"
                "katachi serve my-patterns --games games.db --port 8000",
    .options =
        (const Option[]){
            {"port", OPTION_INTEGER, "N", "0 is any free one (default: 4619 if that is free)",
             .most = 65535},
            {"games", OPTION_TEXT, "GAMES.db",
             .help = "the game database to search (default: one in FOLDER)"},
            OPTION_DB,
            OPTION_THREADS,
            {0},
        },
    .run = run,
};
