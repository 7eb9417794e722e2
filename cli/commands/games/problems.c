#include "cli/lessons/pages.h"
#include "cli/lessons/review_json.h"
#include "cli/options/destination.h"
#include "cli/options/game_filter.h"
#include "cli/options/knowledge.h"
#include "cli/options/selection.h"
#include "cli/output.h"
#include "runtime/db/games/members.h"
#include "runtime/problems/gathering.h"

enum { USUAL_COUNT = 20 };

/* Gives the title of the one pattern that is chosen, or NULL if there are several. */
static bool check_patterns(const Arguments *arguments, Library *library, const char **title,
                           Error *error)
{
    ListedPatterns chosen = {0};
    bool ok = selection_list(arguments, NULL, library, &chosen, error);
    bool has_move = false;
    for (size_t i = 0; ok && i < chosen.count; i++)
        has_move |= chosen.items[i].pattern->kind == KIND_PLAY;
    *title =
        ok && chosen.count == 1 ? pattern_title(chosen.items->table, chosen.items->pattern) : NULL;
    VECTOR_FREE(&chosen);
    return ok &&
           (has_move || FAIL(error, "no chosen pattern has a move to play, so none can be the "
                                    "answer to a problem"));
}

static bool check_harvest(const Arguments *arguments, const Gathering *gathering, Error *error)
{
    size_t count = gathering->exercises.count;
    if (!gathering->games)
        return fail_without_games(arguments, arguments->operands[0], gathering->walk.games, error);
    if (!count)
        return FAIL(error,
                    "%s: in %zu game%s, no position was found where that pattern decides a fight "
                    "which can be read out",
                    arguments->operands[0], gathering->games, plural(gathering->games));
    if (count < gathering->wanted)
        warnings_add(&STDERR_WARNINGS, "only %zu of the %zu problems were found, in %zu game%s",
                     count, gathering->wanted, gathering->games, plural(gathering->games));
    return true;
}

static bool report(const Arguments *arguments, const Exercises *exercises, const char *subject,
                   Error *error)
{
    const char *path = option_text(arguments, "output", NULL);
    bool json = option_given(arguments, "json") && !destination_is_stdout(arguments);
    Buffer title = {0};
    buffer_printf(&title, "Problems: %s",
                  subject ? subject
                          : option_text(arguments, "tag", option_text(arguments, "name", "")));
    bool ok =
        (json && !path) ||
        save_problems(exercises, option_text(arguments, "title", buffer_text(&title)), path, error);
    buffer_free(&title);
    for (size_t i = 0; ok && json && i < exercises->count; i++)
        json_print_line(json_exercise(&exercises->items[i], i + 1));
    if (ok && !json && path && !destination_is_stdout(arguments)) {
        print_text(stdout, path);
        printf(": %zu problem%s\n", exercises->count, plural(exercises->count));
    }
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    ProgressBar bar;
    progress_bar_start(&bar);
    Gathering gathering = {
        .options = selection_options(arguments),
        .wanted = (size_t)option_integer(arguments, "count", USUAL_COUNT),
        .walk = {.encoding = option_text(arguments, "encoding", NULL),
                 .threads = (int)option_integer(arguments, "threads", core_count()),
                 .most_files = (size_t)option_integer(arguments, "limit", 0),
                 .warnings = &STDERR_WARNINGS,
                 .progress = &bar.progress,
                 .container = &GAME_DATABASES}};
    if (!selection_is_given(arguments))
        return usage_error(arguments->command, "problems needs --name NAME or --tag TAG");
    if (!game_filter_from_options(arguments, &gathering.filter, &error))
        return usage_error(arguments->command, "%s", error.message);
    const char *subject = NULL;
    bool ok =
        destination_takes_text(arguments, &error) &&
        (gathering.library = open_knowledge(arguments, &error)) &&
        check_patterns(arguments, gathering.library, &subject, &error) &&
        open_move_model(arguments, &gathering.model, &error) &&
        gather_exercises(&gathering, arguments->operands, (size_t)arguments->operand_count, &error);
    progress_bar_clear(&bar);
    ok = ok && check_harvest(arguments, &gathering, &error) &&
         report(arguments, &gathering.exercises, subject, &error);
    exercises_free(&gathering.exercises);
    library_close(gathering.model);
    library_close(gathering.library);
    return ok ? EXIT_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    OPTION_NAME,
    OPTION_TAG,
    {"count", OPTION_INTEGER, "N", "how many problems (default: 20)", .least = 1, .most = 1e5},
    {"output", OPTION_TEXT, "FILE", "write them there as SGF, or as a page if it ends in .html",
     .letter = 'o'},
    {"title", OPTION_TEXT, "TEXT", .help = "the heading of a page"},
    OPTIONS_GAME_FILTER,
    {"limit", OPTION_INTEGER, "N", "read only the first N files", .least = 1, .most = 1e9},
    OPTION_ENCODING,
    OPTION_DB,
    OPTION_THREADS,
    OPTION_JSON,
    {0},
};

const Command problems_command = {
    .name = "problems",
    .operands = "GAMES...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Make a set of problems from the places in games where a pattern works",
    .description =
        "GAMES are files, folders, archives or game databases. Each problem is cropped to its\n"
        "fight and checked by reading. For a player's own mistakes, see review --problems.",
    .examples = "katachi problems games.db --name net -o nets.sgf\n"
                "katachi problems games/ --tag sacrifice --count 12 -o handout.html",
    .options = OPTIONS,
    .runs_long = true,
    .run = run,
};
