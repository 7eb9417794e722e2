#include "runtime/db/verify.h"
#include "cli/output.h"
#include "cli/views/json.h"

static ExitStatus run(const Arguments *arguments)
{
    ExitStatus status = EXIT_DONE;
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        Error error;
        Verified found;
        bool sound = verify_database(path, &found, &STDERR_WARNINGS, &error);
        if (!sound)
            status = report_error(&error);
        if (option_given(arguments, "json")) {
            json_print_line(json_pack("{so sb so}", "file", json_text(path), "sound", sound,
                                      "error", json_text(sound ? NULL : error.message)));
        } else if (sound) {
            print_text(stdout, path);
            printf(": a sound %s database of %zu %s%s\n", found.holds_games ? "game" : "pattern",
                   found.count, found.holds_games ? "game" : "segment", plural(found.count));
        }
    }
    return status;
}

static const Option OPTIONS[] = {OPTION_JSON, {0}};

const Command verify_command = {
    .name = "verify",
    .operands = "DATABASE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Check every byte of a game database or a pattern database",
    .description = "The exit status is 1 if any is damaged.",
    .examples = "katachi verify games.db tesuji.kdb",
    .options = OPTIONS,
    .run = run,
};
