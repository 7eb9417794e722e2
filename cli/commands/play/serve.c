/* The workbench is a program of its own (cli/workbench/main.c). Its libmicrohttpd brings GnuTLS,
 * and loading that would nearly double the time in which every other command starts. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/output.h"
#include "runtime/db/standard.h"

#define WORKBENCH_PROGRAM "katachi-serve"

static ExitStatus run(const Arguments *arguments)
{
    char *program = installed_path(WORKBENCH_PROGRAM);
    char **words = calloc((size_t)arguments->word_count + 2, sizeof *words);
    if (program && words) {
        words[0] = program;
        memcpy(words + 1, arguments->words, (size_t)arguments->word_count * sizeof *words);
        execv(program, words);
    }
    Error error;
    error_format(&error, "cannot start " WORKBENCH_PROGRAM ", which belongs beside the program: %s",
                 strerror(errno));
    free(words);
    free(program);
    return report_error(&error);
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
    .runs_long = true,
    .run = run,
};
