#include <string.h>

#include "cli/options/destination.h"
#include "cli/options/game_filter.h"
#include "cli/output.h"
#include "compiler/games/book.h"
#include "runtime/base/file.h"

enum { USUAL_DEPTH = 24, USUAL_LEAST_GAMES = 10 };

static bool write_book(const Arguments *arguments, const Book *book, const char *name, Error *error)
{
    const char *path = option_text(arguments, "output", "-");
    const char *format =
        option_text(arguments, "format", path_ends_with(path, ".sgf") ? "sgf" : "pat");
    Buffer text = {0};
    if (strcmp(format, "sgf") == 0)
        book_write_sgf(book, &text);
    else
        book_write_source(book, name, &text);
    bool ok = destination_write(arguments, &text, error);
    if (ok && strcmp(path, "-") != 0) {
        print_text(stdout, path);
        printf(": %zu line%s and %zu move%s, from %zu game%s\n", book->lines, plural(book->lines),
               book->moves, plural(book->moves), book->root.count, plural(book->root.count));
    }
    buffer_free(&text);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    BookOptions options = {
        .whole_board = option_given(arguments, "whole-board"),
        .depth = (int)option_integer(arguments, "depth", USUAL_DEPTH),
        .least_games = (size_t)option_integer(arguments, "min-games", USUAL_LEAST_GAMES),
    };
    const char *name = option_text(arguments, "name", options.whole_board ? "opening" : "book");
    if (!game_filter_from_options(arguments, &options.filter, &error))
        return usage_error(arguments->command, "%s", error.message);
    options.filter.board_size = (int)option_integer(arguments, "size", USUAL_BOARD_SIZE);
    options.filter.without_duplicates = true;
    Book book = {0};
    Games *games = games_open(arguments->operands[0], &error);
    bool ok = games && book_grow(&book, games, &options, &error);
    if (ok && !book.moves)
        warnings_add(&STDERR_WARNINGS,
                     "the book is empty: no move of the %zu games used was played %zu "
                     "times; see --min-games and --size",
                     book.root.count, options.least_games);
    ok = ok && write_book(arguments, &book, name, &error);
    book_free(&book);
    games_close(games);
    return ok ? EXIT_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    {"output", OPTION_TEXT, "FILE", "write it there, not to standard output", .letter = 'o'},
    {"format", OPTION_CHOICE, "pat|sgf",
     .help = "the pattern language, or SGF (default: by the file's name)"},
    {"whole-board", .help = "openings of the whole board, not corner sequences"},
    {"depth", OPTION_INTEGER, "N", "the most moves in a line (default: 24)", .least = 1,
     .most = DEEPEST_BOOK},
    {"min-games", OPTION_INTEGER, "N", "leave out moves played less often (default: 10)",
     .least = 1, .most = 1e9},
    {"name", OPTION_IDENTIFIER, "NAME", .help = "what the names of the joseki begin with"},
    OPTIONS_GAME_FILTER,
    {0},
};

const Command book_command = {
    .name = "book",
    .operands = "GAMES.db",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Grow a tree of joseki or openings from a game database",
    .description = "Duplicates are left out, and the board is 19x19 unless --size says otherwise.",
    .examples = "katachi book games.db --since 2017 --min-games 20 -o modern.pat\n"
                "katachi book games.db --whole-board --depth 12 -o openings.sgf",
    .options = OPTIONS,
    .run = run,
};
