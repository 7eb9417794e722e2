#include <string.h>

#include "cli/options/destination.h"
#include "cli/options/game_filter.h"
#include "cli/options/position.h"
#include "cli/options/query_source.h"
#include "cli/options/selection.h"
#include "cli/output.h"
#include "cli/views/search.h"
#include "runtime/base/file.h"

enum { USUAL_TOP = 10 };

static bool save_games(const Games *games, const GamesFound *result, const char *path, Error *error)
{
    bool to_stdout = strcmp(path, "-") == 0;
    Replacement file;
    if (!to_stdout && !replacement_begin(&file, path, error))
        return false;
    RecordCache cache = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < result->games.count; i++) {
        Bytes sgf;
        ok = games_sgf(games, result->games.items[i], &cache, &sgf, error) &&
             (to_stdout ? print_document(sgf) || FAIL_MEMORY(error)
                        : replacement_write(&file, sgf, error));
    }
    buffer_free(&cache.bundle);
    if (to_stdout)
        return ok;
    if (ok)
        return replacement_commit(&file, error);
    replacement_abandon(&file);
    return false;
}

static bool search(const Arguments *arguments, const Games *games, Query *query, Error *error)
{
    ProgressBar bar;
    progress_bar_start(&bar);
    query->progress = &bar.progress;
    GamesFound result = {0};
    GameHits listed = {0};
    size_t top = (size_t)option_integer(arguments, "top", USUAL_TOP);
    const char *output = option_text(arguments, "output", NULL);
    bool ok = destination_takes_text(arguments, error) &&
              games_search(games, query, (int)option_integer(arguments, "threads", core_count()),
                           &result, error) &&
              games_list_hits(games, query, result.games.items, MIN(top, result.games.count),
                              &listed, error) &&
              (!output || save_games(games, &result, output, error));
    progress_bar_clear(&bar);
    query->progress = NULL;
    SearchView view = {games, query, &result, &listed};
    bool shown = ok && !destination_is_stdout(arguments);
    if (shown && option_given(arguments, "json"))
        json_print_line(search_json(&view));
    else if (shown)
        search_print(&view);
    VECTOR_FREE(&listed);
    games_found_free(&result);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Query query = query_new();
    const char *path = arguments->operand_count > 1 ? arguments->operands[1] : NULL;
    if (!path && !selection_is_given(arguments))
        return usage_error(arguments->command, "search needs a QUERY, or --name NAME");
    if (!game_filter_from_options(arguments, &query.filter, &error))
        return usage_error(arguments->command, "%s", error.message);
    const char *next = option_text(arguments, "next", "");
    query.next = *next == 'X' ? NEXT_X : *next == 'O' ? NEXT_O : NEXT_EITHER;
    query.color = color_parse(option_text(arguments, "color", ""));
    query.first_move = (int)option_integer(arguments, "from-move", 0);
    query.last_move = (int)option_integer(arguments, "to-move", query.last_move);
    if (query.first_move > query.last_move)
        return usage_error(arguments->command, "--from-move is after --to-move");
    query.filter.without_duplicates = option_given(arguments, "no-duplicates");

    QuerySource source = {0};
    Games *games = games_open(arguments->operands[0], &error);
    bool ok = games && query_source_read(&source, arguments, path, &query, &error) &&
              search(arguments, games, &query, &error);
    query_free(&query);
    query_source_close(&source);
    games_close(games);
    return ok ? EXIT_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    {"region", OPTION_TEXT, "A1:G7", .help = "of a position, search for this rectangle"},
    OPTION_MOVE,
    OPTION_GAME,
    OPTION_ENCODING,
    {"name", OPTION_TEXT, "NAME", .help = HELP_NAME, .alias = "pattern"},
    OPTION_TAG,
    {"played", .help = "only where a pattern's move and follow-up were then played"},
    {"shape-only", .help = "ignore a pattern's condition, which is much faster"},
    {"color", OPTION_COLOR, "B|W", .help = "X is this colour: no colour swap"},
    {"next", OPTION_CHOICE, "X|O", .help = "only hits where this side plays next in the diagram"},
    {"from-move", OPTION_INTEGER, "N", "only hits at move N or later", .most = 1e9},
    {"to-move", OPTION_INTEGER, "N", "only hits at move N or earlier", .most = 1e9},
    OPTIONS_GAME_FILTER,
    {"no-duplicates", .help = "leave out the games that are flagged as duplicates"},
    {"top", OPTION_INTEGER, "N", "how many games to list (default: 10)", .most = 1e9},
    {"output", OPTION_TEXT, "FILE", "also save all the games found, as one SGF file",
     .letter = 'o'},
    OPTION_DB,
    OPTION_THREADS,
    OPTION_JSON,
    {0},
};

const Command search_command = {
    .name = "search",
    .operands = "GAMES.db [QUERY]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Find a shape or a sequence in a game database, and what was played next",
    .description =
        "QUERY is a pattern file, a diagram (with ? for any point, and numbers for a sequence),\n"
        "a position, or - for standard input. Without one, --name picks a pattern of the "
        "database.\n"
        "It is sought in all orientations, wherever the edges that it draws allow.",
    .examples = "katachi search games.db approach.pat --since 2016\n"
                "katachi search games.db game.sgf --move 20 --region M12:T19 --next X\n"
                "katachi search games.db --name tigers-mouth --player \"Go Seigen\"",
    .options = OPTIONS,
    .run = run,
};
