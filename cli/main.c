#include <errno.h>
#include <string.h>

#include "cli/output.h"
#include "cli/signals.h"
#include "dsl/diagnostics.h"

static const struct {
    const char *heading;
    const Command *command;
} ENTRIES[] = {
#define HEADING(text) {.heading = (text)},
#define COMMAND(name) {.command = &name##_command},
#include "cli/commands.def"
#undef HEADING
#undef COMMAND
};

static void print_overview(FILE *stream)
{
    fputs("usage: katachi COMMAND [ARGUMENT...]\n"
          "       katachi --version\n\n"
          "Katachi compiles drawings of Go shapes, finds them in games, and plays by them.\n\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        const Command *command = ENTRIES[i].command;
        if (command)
            fprintf(stream, "  %-12s%s\n", command->name, command->summary);
        else
            fprintf(stream, " %s%s%s\n", style(stream, STYLE_BOLD), ENTRIES[i].heading,
                    style(stream, STYLE_PLAIN));
    }
    fputs("\nExamples:\n  katachi match game.sgf --move 50\n  katachi match --help\n", stream);
}

static const Command *find_command(const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        const Command *command = ENTRIES[i].command;
        if (command && strcmp(command->name, name) == 0)
            return command;
        if (command)
            suggestion_offer(&suggestion, command->name);
    }
    Error error;
    if (suggestion.best)
        error_format(&error, "there is no command '%s'; did you mean '%s'?", name, suggestion.best);
    else
        error_format(&error, "there is no command '%s'; 'katachi --help' lists them", name);
    report_error(&error);
    return NULL;
}

static ExitStatus run_help(const Arguments *arguments)
{
    if (arguments->operand_count == 0) {
        print_overview(stdout);
        return EXIT_DONE;
    }
    const Command *command = find_command(arguments->operands[0]);
    if (command)
        command_print_help(command, stdout);
    return command ? EXIT_DONE : EXIT_BAD_USAGE;
}

const Command help_command = {
    .name = "help",
    .operands = "[COMMAND]",
    .most_operands = 1,
    .summary = "List the commands, or explain one",
    .examples = "katachi help match",
    .run = run_help,
};

static ExitStatus dispatch(int count, char **words)
{
    if (count == 0) {
        print_overview(stderr);
        return EXIT_BAD_USAGE;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("katachi " KATACHI_VERSION);
        return EXIT_DONE;
    }
    bool help = strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0;
    const Command *command = help ? &help_command : find_command(words[0]);
    return command ? command_run(command, count - 1, words + 1) : EXIT_BAD_USAGE;
}

int main(int argc, char **argv)
{
    signals_prepare();
    ExitStatus status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        Error error;
        error_format(&error, "cannot write the output: %s", strerror(errno));
        status = report_error(&error);
    }
    return (int)status;
}
