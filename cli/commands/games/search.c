#include <string.h>

#include "cli/options/destination.h"
#include "cli/options/game_filter.h"
#include "cli/options/position.h"
#include "cli/options/query_source.h"
#include "cli/options/selection.h"
#include "cli/output.h"
#include "cli/views/games/search.h"
#include "runtime/base/file.h"
#include "runtime/games/marking.h"

enum { USUAL_TOP = 10 };

/* Hits are listed for so many games at a time, since a search may have millions. */
enum { GAMES_A_BATCH = 4096 };

typedef struct {
    const Games *games;
    const Query *query;
    Replacement *file; /* NULL for standard output */
    RecordCache cache;
    Buffer text;
} Saving;

static bool save_game(Saving *saving, const GameHit *hits, size_t count, Error *error)
{
    Bytes sgf;
    if (!games_sgf(saving->games, hits->game, &saving->cache, &sgf, error))
        return false;
    Record *record = record_parse(sgf, saving->games->path, NULL, error);
    bool ok = record && mark_hits(record, saving->query, hits, count, error);
    buffer_truncate(&saving->text, 0);
    if (ok)
        sgf_write(record, &saving->text);
    record_free(record);
    sgf = buffer_bytes(&saving->text);
    return ok && (!saving->text.failed || FAIL_MEMORY(error)) &&
           (saving->file ? replacement_write(saving->file, sgf, error)
                         : print_document(sgf) || FAIL_MEMORY(error));
}

static bool save_batch(Saving *saving, const uint32_t *numbers, size_t count, Error *error)
{
    GameHits hits = {0};
    bool ok = games_list_hits(saving->games, saving->query, numbers, count, &hits, error);
    for (size_t first = 0, end = 0; ok && first < hits.count; first = end) {
        while (end < hits.count && hits.items[end].game == hits.items[first].game)
            end++;
        ok = save_game(saving, hits.items + first, end - first, error);
    }
    VECTOR_FREE(&hits);
    return ok;
}

static bool save_games(const Games *games, const Query *query, const GamesFound *result,
                       const char *path, Error *error)
{
    Replacement file;
    Saving saving = {games, query, .file = strcmp(path, "-") == 0 ? NULL : &file};
    if (saving.file && !replacement_begin(&file, path, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < result->games.count; i += GAMES_A_BATCH)
        ok = save_batch(&saving, result->games.items + i,
                        MIN(result->games.count - i, (size_t)GAMES_A_BATCH), error);
    buffer_free(&saving.cache.bundle);
    buffer_free(&saving.text);
    if (!saving.file)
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
              (!output || save_games(games, query, &result, output, error));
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
    {"output", OPTION_TEXT, "FILE",
     "also save the games found as one SGF file, with the hits marked", .letter = 'o'},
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
