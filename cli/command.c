#include "cli/command.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output.h"
#include "dsl/diagnostics.h"
#include "runtime/base/encoding.h"
#include "runtime/board/point.h"

static bool is_choice(const char *choices, const char *text)
{
    for (size_t wanted = strlen(text); *choices;) {
        size_t length = strcspn(choices, "|");
        if (length == wanted && strncmp(choices, text, length) == 0)
            return true;
        choices += length + (choices[length] != '\0');
    }
    return false;
}

static bool is_identifier(const char *text)
{
    for (const char *at = text; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '-')
            return false;
    return isalpha((unsigned char)*text);
}

static bool check_number(const Option *option, const char *text, Error *error)
{
    char *end = NULL;
    bool whole = option->type == OPTION_INTEGER;
    errno = 0;
    double value = whole ? (double)strtoll(text, &end, 10) : strtod(text, &end);
    if (end != text && !*end && !errno && value >= option->least && value <= option->most)
        return true;
    const char *kind = whole ? "a whole number" : "a number";
    if (option->most >= 1e9)
        return FAIL(error, "--%s takes %s, %.10g or more, not '%s'", option->name, kind,
                    option->least, text);
    return FAIL(error, "--%s takes %s from %.10g to %.10g, not '%s'", option->name, kind,
                option->least, option->most, text);
}

static bool check_value(const Option *option, const char *text, Error *error)
{
    switch (option->type) {
    case OPTION_INTEGER:
    case OPTION_NUMBER:
        return check_number(option, text, error);
    case OPTION_COLOR:
        return color_parse(text) != EMPTY ||
               FAIL(error, "--%s takes B or W, not '%s'", option->name, text);
    case OPTION_IDENTIFIER:
        return is_identifier(text) ||
               FAIL(error, "--%s takes a letter, then letters, digits and hyphens, not '%s'",
                    option->name, text);
    case OPTION_ENCODING_NAME:
        return encoding_named(text).name[0] ||
               FAIL(error, "--%s takes a name that 'iconv -l' lists, not '%s'", option->name, text);
    case OPTION_CHOICE:
        return is_choice(option->value, text) ||
               FAIL(error, "--%s takes %s, not '%s'", option->name, option->value, text);
    default:
        return true;
    }
}

static bool spells(const char *name, const char *text, size_t length)
{
    return name && strlen(name) == length && strncmp(name, text, length) == 0;
}

static bool is_called(const Option *option, const char *text, size_t length)
{
    return spells(option->name, text, length) || spells(option->alias, text, length) ||
           (option->type == OPTION_COLOR && spells("colour", text, length));
}

/* The option that a word names. `*value` is what follows in the same word, or NULL. */
static const Option *find_option(const Command *command, const char *word, const char **value)
{
    size_t length = strcspn(word, "=");
    for (const Option *option = command->options; option && option->name; option++) {
        if (word[1] == '-' && is_called(option, word + 2, length - 2)) {
            *value = word[length] ? word + length + 1 : NULL;
            return option;
        }
        if (word[1] == option->letter) {
            *value = word[2] ? word + 2 : NULL;
            return option;
        }
    }
    return NULL;
}

static bool no_such_option(const Command *command, const char *word, Error *error)
{
    char name[32];
    const char *start = word + strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    Suggestion suggestion = {.typed = name};
    for (const Option *option = command->options; option && option->name; option++)
        suggestion_offer(&suggestion, option->name);
    return suggestion.best
               ? FAIL(error, "there is no option '%s'; did you mean '--%s'?", word, suggestion.best)
               : FAIL(error, "there is no option '%s'", word);
}

/* Takes the option at `words[*at]`, and its value if that is the next word. */
static bool take_option(Arguments *arguments, int count, char **words, int *at, Error *error)
{
    const char *value = NULL;
    const Option *option = find_option(arguments->command, words[*at], &value);
    if (!option)
        return no_such_option(arguments->command, words[*at], error);
    if (option->type == OPTION_FLAG && value)
        return FAIL(error, "--%s takes no value", option->name);
    if (option->type != OPTION_FLAG && !value) {
        if (*at + 1 == count)
            return FAIL(error, "--%s needs a value (%s)", option->name, option->value);
        value = words[++*at];
    }
    arguments->given[arguments->given_count++] = (GivenOption){option, value ? value : ""};
    return !value || check_value(option, value, error);
}

static bool parse(Arguments *arguments, int count, char **words, Error *error)
{
    const Command *command = arguments->command;
    bool only_operands = false;
    for (int at = 0; at < count; at++) {
        if (only_operands || words[at][0] != '-' || !words[at][1])
            arguments->operands[arguments->operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            only_operands = true;
        else if (!take_option(arguments, count, words, &at, error))
            return false;
    }
    if (arguments->operand_count < command->least_operands)
        return FAIL(error, "%s needs %s", command->name, command->operands);
    if (arguments->operand_count > command->most_operands)
        return FAIL(error, "'%s' is one argument too many",
                    arguments->operands[command->most_operands]);
    for (const Option *option = command->options; option && option->name; option++)
        if (option->required && !option_given(arguments, option->name))
            return FAIL(error, "%s needs --%s %s", command->name, option->name, option->value);
    return true;
}

ExitStatus command_run(const Command *command, int count, char **words)
{
    for (int at = 0; at < count && strcmp(words[at], "--") != 0; at++) {
        if (strcmp(words[at], "--help") == 0 || strcmp(words[at], "-h") == 0) {
            command_print_help(command, stdout);
            return EXIT_DONE;
        }
    }
    Arguments arguments = {
        .command = command,
        .operands = calloc((size_t)count + 1, sizeof *arguments.operands),
        .given = calloc((size_t)count + 1, sizeof *arguments.given),
        .words = words,
        .word_count = count,
    };
    Error error;
    ExitStatus status;
    if (!arguments.operands || !arguments.given)
        status = report_error(&(Error){"out of memory"});
    else if (parse(&arguments, count, words, &error))
        status = command->run(&arguments);
    else
        status = usage_error(command, "%s", error.message);
    free(arguments.operands);
    free(arguments.given);
    return status;
}

const char *option_nth(const Arguments *arguments, const char *name, int index)
{
    for (int i = 0; i < arguments->given_count; i++)
        if (strcmp(arguments->given[i].option->name, name) == 0 && index-- == 0)
            return arguments->given[i].text;
    return NULL;
}

bool option_given(const Arguments *arguments, const char *name)
{
    return option_nth(arguments, name, 0) != NULL;
}

const char *option_text(const Arguments *arguments, const char *name, const char *fallback)
{
    for (int i = arguments->given_count; i--;)
        if (strcmp(arguments->given[i].option->name, name) == 0)
            return arguments->given[i].text;
    return fallback;
}

int64_t option_integer(const Arguments *arguments, const char *name, int64_t fallback)
{
    const char *text = option_text(arguments, name, NULL);
    return text ? strtoll(text, NULL, 10) : fallback;
}

double option_number(const Arguments *arguments, const char *name, double fallback)
{
    const char *text = option_text(arguments, name, NULL);
    return text ? strtod(text, NULL) : fallback;
}
