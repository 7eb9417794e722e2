#include <string.h>

#include "cli/options/game_filter.h"
#include "cli/options/referee.h"
#include "cli/options/selection.h"
#include "cli/options/sources.h"
#include "cli/output.h"
#include "cli/referee/audit_report.h"
#include "cli/views/games/usage.h"
#include "runtime/db/games/members.h"
#include "runtime/study/usage.h"

enum { USUAL_SAMPLES = 3, FEW_PATTERNS = 5, USUALLY_JUDGED = 20 };

static const char *usage_name(const PatternUsage *usage)
{
    return table_text(usage->table, usage->pattern->name);
}

static double percent(size_t part, size_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

static void print_samples(const char *heading, const UsageExamples *samples)
{
    for (int i = 0; i < samples->count; i++) {
        const UsageExample *sample = &samples->items[i];
        printf("    %-10s %s %-4s ", i ? "" : heading, color_name(sample->move.color),
               sample->move.point ? vertex(sample->size, sample->move.point).text : "");
        print_text(stdout, sample->game);
        printf(" --move %d\n", sample->move_number);
    }
}

static void print_row(const UsageCount *counting, const PatternUsage *usage, int width,
                      bool with_samples)
{
    print_text(stdout, usage_name(usage));
    printf("%*s", width - (int)strlen(usage_name(usage)), "");
    if (counting->names) {
        printf(" %9zu %7.2f%%\n", usage->named, percent(usage->named, counting->moves));
        return;
    }
    printf(" %9zu %7zu", usage->arose, usage->games);
    if (usage->arose && usage->pattern->kind != KIND_FACT)
        printf(" %7.1f%% %7.1f%% %7.1f%%", percent(usage->at_once, usage->arose),
               percent(usage->later, usage->arose),
               percent(usage->at_once + usage->later, usage->arose));
    putchar('\n');
    if (with_samples) {
        print_samples("taken", &usage->taken);
        print_samples(usage->pattern->kind == KIND_FACT ? "seen" : "not taken", &usage->ignored);
    }
}

static int most_named_first(const void *left, const void *right)
{
    const PatternUsage *a = left;
    const PatternUsage *b = right;
    return a->named != b->named ? COMPARE(b->named, a->named)
                                : strcmp(usage_name(a), usage_name(b));
}

static void print_table(const UsageCount *counting, bool with_samples)
{
    int width = (int)strlen("pattern");
    size_t named = 0;
    for (size_t i = 0; i < counting->patterns.count; i++) {
        width = MAX(width, (int)strlen(usage_name(&counting->patterns.items[i])));
        named += counting->patterns.items[i].named;
    }
    printf("%-*s %s\n", width, "pattern",
           counting->names ? "    moves    share" : "    arose   games  at once    later    taken");
    for (size_t i = 0; i < counting->patterns.count; i++)
        print_row(counting, &counting->patterns.items[i], width, with_samples);
    printf("\n%zu game%s, %zu moves", counting->games, plural(counting->games), counting->moves);
    if (counting->names)
        printf(", %.2f%% of them named", percent(named, counting->moves));
    puts(".");
}

static void print_report(const Arguments *arguments, const UsageCount *counting, const Audit *audit)
{
    bool with_samples =
        option_given(arguments, "samples") || counting->patterns.count <= FEW_PATTERNS;
    if (!option_given(arguments, "json")) {
        print_table(counting, with_samples);
        if (audit->patterns)
            print_audit(audit, with_samples);
        return;
    }
    for (size_t i = 0; i < counting->patterns.count; i++) {
        json_t *row = json_usage(counting, &counting->patterns.items[i]);
        if (audit->patterns)
            json_object_set_new(row, "judged", json_audit(audit, &audit->patterns[i]));
        json_print_line(row);
    }
}

static bool report_usage(const Arguments *arguments, Library *library, Referee *referee,
                         const GameFilter *filter, Error *error)
{
    ProgressBar bar;
    progress_bar_start(&bar);
    UsageCount counting = {
        .library = library,
        .options = selection_options(arguments),
        .names = option_given(arguments, "names"),
        .samples = (int)option_integer(arguments, "samples", USUAL_SAMPLES),
        .keep = (size_t)option_integer(arguments, "judge", referee ? USUALLY_JUDGED : 0),
        .filter = *filter,
        .color = color_parse(option_text(arguments, "color", "")),
        .first_move = (int)option_integer(arguments, "from-move", 0),
        .moves_end = (int)option_integer(arguments, "to-move", -1) + 1,
        .walk = {.encoding = option_text(arguments, "encoding", NULL),
                 .threads = (int)option_integer(arguments, "threads", core_count()),
                 .most_files = (size_t)option_integer(arguments, "limit", 0),
                 .warnings = &STDERR_WARNINGS,
                 .progress = &bar.progress,
                 .container =
                     option_given(arguments, "no-duplicates") ? &DISTINCT_GAMES : &GAME_DATABASES},
    };
    bool ok = usage_count_games(&counting, arguments->operands + 1,
                                (size_t)arguments->operand_count - 1, error) &&
              (counting.games ||
               fail_without_games(arguments, arguments->operands[1], counting.walk.games, error));
    Audit audit = {.usage = &counting, .referee = referee};
    ok = ok && (!counting.keep || audit_run(&audit, error));
    progress_bar_clear(&bar);
    if (counting.names)
        VECTOR_SORT(&counting.patterns, most_named_first);
    if (ok)
        print_report(arguments, &counting, &audit);
    audit_free(&audit);
    usage_count_free(&counting);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    bool names = option_given(arguments, "names");
    if (names && option_given(arguments, "judge"))
        return usage_error(arguments->command, "--names counts names, and cannot --judge moves");
    Error error;
    GameFilter filter;
    if (!game_filter_from_options(arguments, &filter, &error))
        return usage_error(arguments->command, "%s", error.message);
    if (option_integer(arguments, "from-move", 0) > option_integer(arguments, "to-move", INT32_MAX))
        return usage_error(arguments->command, "--from-move is after --to-move");
    Referee *referee = NULL;
    if (!names && !open_referee(arguments, &referee, &error))
        return report_error(&error);
    OpenSources sources;
    FinderOptions options = selection_options(arguments);
    bool ok = sources_open(&sources, arguments->operands, 1, &error) &&
              sources_try_joseki(&sources, arguments, NULL, LINE_AS_MOVES, &error) &&
              selection_check(arguments, options.segments, sources.library, &error) &&
              sources_narrow(&sources, &options, &error) &&
              report_usage(arguments, sources.library, referee, &filter, &error);
    sources_close(&sources);
    referee_stop(referee);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command stats_command = {
    .name = "stats",
    .operands = "SOURCE GAMES...",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "Count how often patterns arose in games, and how often their move was taken",
    .description =
        "A pattern arises once for a colour and a move in a game, on that colour's turn. It is\n"
        "taken at once then, or later while it still fires. SOURCE may be a database too.\n"
        "\n"
        "--judge N looks closely at N occurrences of each pattern: whether the move does what it\n"
        "claims and, with KataGo as a referee, how many points it loses. The worst are printed\n"
        "as counterexamples. Without KataGo, the reader judges.",
    .examples = "katachi stats tesuji.pat games/\n"
                "katachi stats patterns games.tar.xz --tag tesuji --limit 1000\n"
                "katachi stats patterns games/ --names\n"
                "katachi stats tesuji.pat games/ --limit 100 --katago-model network.bin.gz",
    .options =
        (const Option[]){
            OPTION_NAME,
            OPTION_TAG,
            {"names", .help = "instead, the share of the moves played that each pattern names"},
            {"samples", OPTION_INTEGER, "N", "how many sample games each way (default: 3)",
             .most = MOST_SAMPLES},
            {"limit", OPTION_INTEGER, "N", "read only the first N files", .least = 1, .most = 1e9},
            {"judge", OPTION_INTEGER, "N",
             "judge N occurrences of each (default: 20 with a referee)", .least = 1, .most = 1e4},
            {"color", OPTION_COLOR, "B|W", .help = "only this colour's turns"},
            {"from-move", OPTION_INTEGER, "N", "only positions at move N or later", .most = 1e9},
            {"to-move", OPTION_INTEGER, "N", "only positions at move N or earlier", .most = 1e9},
            OPTIONS_GAME_FILTER,
            {"no-duplicates", .help = "leave out the games that a database flags as duplicates"},
            OPTIONS_REFEREE,
            OPTION_MINED,
            OPTION_THREADS,
            OPTION_ENCODING,
            OPTION_JSON,
            {0},
        },
    .run = run,
};
