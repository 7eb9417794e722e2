/* A subcommand: its options, its help, and the arguments that it is run with. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdio.h>

#include "runtime/base/common.h"
#include "runtime/base/error.h"

typedef enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 } ExitStatus;

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_INTEGER, /* from `least` to `most` */
    OPTION_NUMBER,  /* the same, with a fraction */
    OPTION_COLOR,
    OPTION_CHOICE,     /* one of the words of `value`: "chinese|japanese" */
    OPTION_IDENTIFIER, /* a name for a pattern or a joseki */
    OPTION_ENCODING_NAME,
} OptionType;

/* Any option may be repeated. Values are checked before the command runs. */
typedef struct {
    const char *name; /* without the dashes */
    OptionType type;
    const char *value; /* what the help calls the value */
    const char *help;
    double least, most;
    char letter; /* a short form, if any */
    bool required;
    const char *alias; /* an older name, which still works and which the help leaves out */
} Option;

typedef struct Arguments Arguments;

enum { ANY_NUMBER = 1 << 30 };

typedef struct {
    const char *name;
    const char *operands; /* "POSITION", or NULL if it takes none */
    int least_operands, most_operands;
    const char *summary;     /* one line, for the list of commands */
    const char *description; /* optional paragraphs for --help, already broken into lines */
    const char *examples;    /* command lines, one a line */
    const Option *options;   /* ends with a zeroed one */
    bool runs_long;          /* so it works on snapshots of its pattern databases */
    ExitStatus (*run)(const Arguments *arguments);
} Command;

typedef struct {
    const Option *option;
    const char *text;
} GivenOption;

struct Arguments {
    const Command *command;
    const char **operands;
    int operand_count;
    GivenOption *given;
    int given_count;
    char **words; /* as they were typed, after the name of the command */
    int word_count;
};

/* Options that mean the same in every command. */
/* clang-format off */
#define OPTION_JSON {"json", .help = "print JSON, one object a line"}
#define OPTION_DB \
    {"db", OPTION_TEXT, "DB", .help = "use this pattern database, not the standard one (may be repeated)"}
#define OPTION_ENCODING \
    {"encoding", OPTION_ENCODING_NAME, "NAME", .help = "read text as this, such as EUC-KR, whatever it declares"}
#define OPTION_MOVE \
    {"move", OPTION_INTEGER, "N", "the position after N moves (default: the last)", .most = 1e9}
#define OPTION_THREADS \
    {"threads", OPTION_INTEGER, "N", "how many threads (default: one a core)", .least = 1, .most = 256}
#define OPTION_MEMORY \
    {"memory", OPTION_INTEGER, "MB", "the most memory for reading (default: 256)", .least = 1, .most = 1e6}
#define OPTION_BOARD_SIZE \
    {"size", OPTION_INTEGER, "N", "only games on an NxN board", .least = 2, .most = 25}
#define OPTION_PRUNE \
    {"prune", .help = "let the reader drop more moves: quicker, and less sure"}
#define OPTION_SEED \
    {"seed", OPTION_INTEGER, "N", "the seed of the random numbers", .most = 0x1p63}
/* clang-format on */

/* Parses the words after the command's name, then runs it or prints its help. */
ExitStatus command_run(const Command *command, int count, char **words);
void command_print_help(const Command *command, FILE *stream);

bool option_given(const Arguments *arguments, const char *name);
/* The last value given, or the fallback. */
const char *option_text(const Arguments *arguments, const char *name, const char *fallback);
int64_t option_integer(const Arguments *arguments, const char *name, int64_t fallback);
double option_number(const Arguments *arguments, const char *name, double fallback);
/* The values of a repeated option in turn, and NULL after the last. */
const char *option_nth(const Arguments *arguments, const char *name, int index);

/* Prints the mistake and where to find help, and gives EXIT_BAD_USAGE. */
ExitStatus usage_error(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);

#define HEADING(text)
#define COMMAND(name) extern const Command name##_command;
#include "cli/commands.def"
#undef HEADING
#undef COMMAND

#endif
