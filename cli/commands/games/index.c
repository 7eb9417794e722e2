#include "compiler/games/index.h"
#include "cli/options/destination.h"
#include "cli/output.h"
#include "cli/views/json.h"

static void warn_under_bar(void *bar, const char *message)
{
    progress_bar_clear(bar);
    warnings_add(&STDERR_WARNINGS, "%s", message);
}

static void print_json(const IndexReport *report)
{
    json_print_line(
        json_pack("{sI sI sI sI sI sI sI}", "games", (json_int_t)report->games, "added",
                  (json_int_t)report->added, "duplicates", (json_int_t)report->duplicates,
                  "with_illegal_moves", (json_int_t)report->with_illegal_moves, "already_indexed",
                  (json_int_t)report->known, "bad_records", (json_int_t)report->bad_records,
                  "bytes", (json_int_t)report->file_size));
}

static void print_for_people(const char *path, const IndexReport *report)
{
    print_text(stdout, path);
    printf(": %zu game%s, %.1f MB\n", report->games, plural(report->games),
           (double)report->file_size / 1e6);
    const struct {
        size_t count;
        const char *what;
    } lines[] = {
        {report->added, "added"},
        {report->duplicates, "of them flagged as duplicates"},
        {report->with_illegal_moves, "of them with an illegal move"},
        {report->known, "already there"},
        {report->bad_records, "unreadable, and left out"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        if (lines[i].count)
            printf("  %zu %s\n", lines[i].count, lines[i].what);
}

static ExitStatus run(const Arguments *arguments)
{
    if (destination_is_stdout(arguments))
        return usage_error(arguments->command, "a database is a file, so -o cannot be '-'");
    ProgressBar bar;
    progress_bar_start(&bar);
    IndexRequest request = {
        .paths = arguments->operands,
        .path_count = (size_t)arguments->operand_count,
        .output = option_text(arguments, "output", NULL),
        .threads = (int)option_integer(arguments, "threads", core_count()),
        .encoding = option_text(arguments, "encoding", NULL),
        .warnings = &(Warnings){warn_under_bar, &bar},
        .progress = &bar.progress,
    };
    Error error;
    IndexReport report;
    bool ok = games_index(&request, &report, &error);
    progress_bar_clear(&bar);
    if (!ok)
        return report_error(&error);
    if (option_given(arguments, "json"))
        print_json(&report);
    else
        print_for_people(request.output, &report);
    return EXIT_DONE;
}

static const Option OPTIONS[] = {
    {"output", OPTION_TEXT, "GAMES.db", "the game database to make or add to", .letter = 'o',
     .required = true},
    OPTION_THREADS,
    OPTION_ENCODING,
    OPTION_JSON,
    {0},
};

const Command index_command = {
    .name = "index",
    .operands = "GAMES... -o GAMES.db",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Build a database of games to search, or add to one",
    .description = "Bad records are named and left out. Games that are there already are skipped.",
    .examples = "katachi index games/ kisei.zip -o games.db\n"
                "katachi index part-1.db part-2.db -o games.db",
    .options = OPTIONS,
    .run = run,
};
