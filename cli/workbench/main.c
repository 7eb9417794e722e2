/* katachi-serve, the program that `katachi serve` starts. */
#include "cli/output.h"
#include "cli/signals.h"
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

int main(int argc, char **argv)
{
    signals_prepare();
    Command command = serve_command;
    command.run = run;
    return (int)command_run(&command, argc - 1, argv + 1);
}
