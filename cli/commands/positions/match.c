#include "cli/views/match.h"
#include "cli/options/knowledge.h"
#include "cli/options/position.h"
#include "cli/options/selection.h"
#include "cli/output.h"
#include "cli/views/json.h"
#include "cli/views/listing.h"
#include "runtime/base/file.h"
#include "runtime/engine/analyst.h"
#include "runtime/record/collection.h"

typedef struct {
    const Arguments *arguments;
    Finder *finder;
    Ranker *ranker; /* NULL where only counts or changes are wanted */
    Listing listing;
    bool json, all_moves, changes, count;
    MatchFilter filter;
    Matches matches, vanished; /* with --changes, the first are those that appeared */
    Buffer file_field;         /* `,"file":"..."` when there are several files */
} Matching;

static bool print_count(Matching *matching, Board *board)
{
    size_t count = 0;
    if (!finder_count(matching->finder, board, &matching->filter, &count))
        return false;
    if (matching->json)
        printf("{\"move_number\":%d,\"matches\":%zu%s}\n", board->state.move_number, count,
               buffer_text(&matching->file_field));
    else
        printf("move %d: %zu match%s\n", board->state.move_number, count, count == 1 ? "" : "es");
    return true;
}

/* `change` is "appeared", "vanished" or NULL. */
static bool print_list(Matching *matching, Matches *matches, const Board *board, const char *change)
{
    if (!matching->json) {
        matches_collapse(matches, board->size);
        print_match_lines(matches, board->size, !change ? "  " : *change == 'a' ? "  + " : "  - ");
        return true;
    }
    Buffer fields = {0};
    buffer_printf(&fields, "\"move_number\":%d%s", board->state.move_number,
                  buffer_text(&matching->file_field));
    if (change)
        buffer_printf(&fields, ",\"change\":\"%s\"", change);
    bool ok = !fields.failed;
    if (ok)
        print_matches_json(matches, board->size, change ? NULL : &matching->listing, fields.data);
    buffer_free(&fields);
    return ok;
}

static bool find(Matching *matching, Board *board, const MatchFilter *filter)
{
    Matches *matches = &matching->matches;
    bool ok = matching->changes
                  ? finder_changes(matching->finder, board, filter, matches, &matching->vanished)
                  : finder_find(matching->finder, board, filter, matches);
    matches_sort(matches);
    matches_sort(&matching->vanished);
    return ok;
}

static void print_heading(const Board *board)
{
    Move last = board_last_move(board, 0);
    if (last.color)
        printf("After move %d, %s %s. ", board->state.move_number, color_name(last.color),
               vertex(board->size, last.point).text);
    printf("%s to play.\n", color_name(board->state.to_move));
}

/* Whoever asks for certain patterns or points wants all that they give. */
static int moves_listed(const Matching *matching)
{
    const Arguments *arguments = matching->arguments;
    bool whole = option_given(arguments, "all") || option_given(arguments, "name") ||
                 option_given(arguments, "db") || matching->filter.at || matching->filter.covering;
    return (int)option_integer(arguments, "top", whole ? 0 : USUAL_LISTED);
}

static bool wants_short_listing(const Matching *matching)
{
    static const char *const WIDER[] = {"all", "name",  "db",        "at",      "point",
                                        "tag", "mined", "all-moves", "changes", "json"};
    for (size_t i = 0; i < COUNT_OF(WIDER); i++)
        if (option_given(matching->arguments, WIDER[i]))
            return false;
    return moves_listed(matching) > 0;
}

static bool print_page(Matching *matching, const Position *position)
{
    Board *board = position->board;
    Matches *matches = &matching->matches;
    matches_collapse(matches, board->size);
    VECTOR_SORT(matches, match_compare_by_value);
    if (!listing_make(&matching->listing, matching->ranker, board, matches))
        return false;
    BoardView view;
    board_view_of_position(&view, position);
    print_match_page(matches, &matching->listing, &view, board->state.to_move,
                     (size_t)moves_listed(matching));
    return true;
}

static bool print_short_listing(Matching *matching, const Position *position)
{
    Board *board = position->board;
    Color only = matching->filter.color;
    ShortListing request = {
        matching->finder,      matching->ranker, board, only ? only : board->state.to_move, only,
        moves_listed(matching)};
    LastMove last = {0};
    bool ok = listing_make_short(&matching->listing, &request, &matching->matches) &&
              last_move_study(&last, matching->finder, board, &matching->matches);
    if (ok) {
        BoardView view;
        board_view_of_position(&view, position);
        print_heading(board);
        print_listing(&matching->listing, &last, &view, request.color, request.top);
    }
    last_move_free(&last);
    return ok;
}

static bool print_position(Matching *matching, Position *position)
{
    Board *board = position->board;
    if (matching->count)
        return print_count(matching, board);
    if (wants_short_listing(matching))
        return print_short_listing(matching, position);
    if (!find(matching, board, &matching->filter))
        return false;
    if (!matching->json)
        print_heading(board);
    else if (!matching->changes &&
             !listing_make(&matching->listing, matching->ranker, board, &matching->matches))
        return false;
    if (matching->changes)
        return print_list(matching, &matching->vanished, board, "vanished") &&
               print_list(matching, &matching->matches, board, "appeared");
    if (matching->json || matching->all_moves)
        return print_list(matching, &matching->matches, board, NULL);
    return print_page(matching, position);
}

static bool keep_none(const void *context, const Match *match)
{
    (void)context;
    (void)match;
    return false;
}

/* Changes are counted from the position before the last move, or with no move from nothing. */
static bool find_before_last_move(Matching *matching, const Position *position, Error *error)
{
    Replay replay;
    int moves = position->board->state.move_number;
    bool ok = replay_begin(&replay, position->record, NULL, error) &&
              replay_until(&replay, moves - 1, error) &&
              (find(matching, replay.board,
                    moves ? &matching->filter : &(MatchFilter){.keep = keep_none}) ||
               FAIL_MEMORY(error));
    replay_end(&replay);
    return ok;
}

static bool match_record(Matching *matching, Position *position, Error *error)
{
    const Arguments *arguments = matching->arguments;
    if (!point_option(arguments, "at", position, &matching->filter.at, error) ||
        !point_option(arguments, "point", position, &matching->filter.covering, error) ||
        (matching->changes && !find_before_last_move(matching, position, error)))
        return false;
    int64_t last = option_integer(arguments, "move", INT64_MAX);
    for (;;) {
        if (!print_position(matching, position))
            return FAIL_MEMORY(error);
        if (!matching->all_moves || !position->replay.next ||
            position->board->state.move_number >= last)
            return true;
        if (!replay_step(&position->replay, error))
            return false;
    }
}

static void name_file(Matching *matching, const char *path)
{
    if (!matching->json) {
        print_text(stdout, path);
        puts(":");
        return;
    }
    json_t *name = json_text(path);
    char *text = json_dump_safely(name, JSON_ENCODE_ANY);
    buffer_truncate(&matching->file_field, 0);
    buffer_printf(&matching->file_field, ",\"file\":%s", text ? text : "null");
    free(text);
    json_decref(name);
}

static bool match_file(Matching *matching, const char *path, bool named, Error *error)
{
    Position position;
    const Arguments *arguments = matching->arguments;
    int64_t moves = matching->all_moves ? 0 : option_integer(arguments, "move", LAST_MOVE);
    if (!position_from_record(&position, record_from_operand(arguments, path, error), moves,
                              &STDERR_WARNINGS, error))
        return false;
    if (named)
        name_file(matching, path);
    bool ok = match_record(matching, &position, error);
    position_free(&position);
    return ok;
}

static bool collect_records(Paths *paths, const char *operand, Error *error)
{
    size_t before = paths->count;
    return paths_collect(paths, operand, is_record_file, error) &&
           (paths->count > before || FAIL(error, "%s: there is no game record in it", operand));
}

/* A bad file is reported, and does not stop those after it. */
static ExitStatus match_files(const Arguments *arguments, Finder *finder, Ranker *ranker)
{
    Matching matching = {
        .arguments = arguments,
        .finder = finder,
        .ranker = ranker,
        .json = option_given(arguments, "json"),
        .all_moves = option_given(arguments, "all-moves"),
        .changes = option_given(arguments, "changes"),
        .count = option_given(arguments, "count"),
        .filter = {.color = color_parse(option_text(arguments, "color", ""))},
    };
    ExitStatus status = EXIT_DONE;
    Paths paths = {0};
    Error error;
    for (int i = 0; i < arguments->operand_count; i++)
        if (!collect_records(&paths, arguments->operands[i], &error))
            status = report_error(&error);
    for (size_t i = 0; i < paths.count && !ferror(stdout); i++)
        if (!match_file(&matching, paths.items[i], paths.count > 1, &error))
            status = report_error(&error);
    paths_free(&paths);
    VECTOR_FREE(&matching.matches);
    VECTOR_FREE(&matching.vanished);
    buffer_free(&matching.file_field);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    if (option_given(arguments, "count") && option_given(arguments, "changes"))
        return usage_error(arguments->command, "--count and --changes cannot be used together");
    Error error;
    FinderOptions options = selection_options(arguments);
    Library *library = open_knowledge(arguments, &error);
    Analyst *analyst = library && selection_check(arguments, options.segments, library, &error)
                           ? analyst_new(library, &options, 0, &error)
                           : NULL;
    bool ranks =
        analyst && !option_given(arguments, "count") && !option_given(arguments, "changes");
    RankModel *model = ranks ? rank_model_open(library, &error) : NULL;
    Ranker *ranker = model ? ranker_new(model, RANK_WHOLE) : NULL;
    bool ok = analyst && (!ranks || (model && (ranker || FAIL_MEMORY(&error))));
    ExitStatus status = ok ? match_files(arguments, analyst->finder, ranker) : report_error(&error);
    ranker_free(ranker);
    rank_model_free(model);
    analyst_free(analyst);
    library_close(library);
    return status;
}

const Command match_command = {
    .name = "match",
    .operands = "POSITION...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Show which patterns match a position, or every move of a game",
    .description =
        "A folder stands for the game records in it. It describes the five moves most worth a\n"
        "look, what the last move did, and bad moves that might tempt. --all, --name, --at,\n"
        "--point and --db describe every match.",
    .examples = "katachi match game.sgf --move 50\n"
                "katachi match game.sgf --move 50 --tag tesuji --color B\n"
                "katachi match game.sgf --all-moves --changes --name 'ladder*'\n"
                "katachi match games/*.sgf --all-moves --count --json",
    .options =
        (const Option[]){
            OPTION_MOVE,
            OPTION_GAME,
            OPTION_ENCODING,
            {"all", .help = "describe every match, for both colours"},
            {"all-moves", .help = "every position of the main line, up to --move if it is given"},
            {"changes", .help = "only the matches that each move made appear or vanish"},
            {"count", .help = "only how many matches there are"},
            {"color", OPTION_COLOR, "B|W", .help = "only the matches for this colour"},
            OPTION_NAME,
            OPTION_TAG,
            {"at", OPTION_TEXT, "POINT", .help = "only matches whose move is at this point"},
            {"point", OPTION_TEXT, "POINT", .help = "only matches that cover this point"},
            {"top", OPTION_INTEGER, "N", "how many moves of each kind to describe; 0 is all",
             .most = 1e9},
            OPTION_MINED,
            OPTION_DB,
            OPTION_JSON,
            {0},
        },
    .run = run,
};
