#include <stdlib.h>

#include "cli/options/knowledge.h"
#include "cli/options/remake.h"
#include "cli/output.h"
#include "cli/views/games/accuracy.h"
#include "compiler/learn/learn.h"
#include "runtime/base/file.h"

static void print_report(const Arguments *arguments, const LearnReport *report)
{
    if (option_given(arguments, "json")) {
        json_print_line(json_pack(
            "{s:I, s:I, s:I, s:I, s:I, s:o}", "games", (json_int_t)report->games, "duplicates",
            (json_int_t)report->duplicates, "shapes", (json_int_t)report->shapes,
            "playout_patterns", (json_int_t)report->playout_patterns, "written_weights",
            (json_int_t)report->patterns_weighed, "validation",
            accuracy_json(&report->validation, NULL, PHASE_ALL)));
        return;
    }
    printf("Learned from %zu games (%zu duplicate%s left out)\n", report->games, report->duplicates,
           plural(report->duplicates));
    if (!option_given(arguments, "refit"))
        printf("%zu shapes, %zu playout patterns\n", report->shapes, report->playout_patterns);
    printf("%zu of %zu written patterns and kinds of joseki move were seen and weighed\n",
           report->patterns_weighed, report->pattern_weights);
    printf("\nOn %zu games held out:\n", report->validation.count);
    accuracy_print(&report->validation, NULL);
}

static bool parse_shard(const char *text, ShardPlace *place)
{
    char *end;
    long number = strtol(text, &end, 10);
    long count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    *place = (ShardPlace){(uint32_t)number, (uint32_t)count};
    return !*end && number >= 1 && number <= count && count <= MOST_SHARDS;
}

static ExitStatus learn(const Arguments *arguments, LearnOptions *options)
{
    const char *shard = option_text(arguments, "shard", NULL);
    bool refit = option_given(arguments, "refit");
    ShardPlace place = {0};
    if (shard && !parse_shard(shard, &place))
        return usage_error(arguments->command, "--shard takes K/N, such as 2/8, with N up to %d",
                           MOST_SHARDS);
    if ((shard != NULL) + refit + (options->shard_count > 0) > 1)
        return usage_error(arguments->command,
                           "--shard, --refit and .shard files exclude one another");
    if (shard && !path_ends_with(options->output.folder, ".shard"))
        return usage_error(arguments->command, "with --shard, -o names a file that ends in .shard");
    if (options->source.path_count == 0)
        return usage_error(arguments->command, "name the games too, not only their shards");
    Error error;
    ProgressBar bar;
    progress_bar_start(&bar);
    options->source.progress = &bar.progress;
    LearnReport report = {0};
    options->library = shard ? NULL : open_knowledge(arguments, &error);
    bool ok =
        shard ? learn_shard(options, place, options->output.folder, &error)
              : options->library && (refit ? learn_written : learn_model)(options, &report, &error);
    progress_bar_clear(&bar);
    options->source.progress = NULL;
    if (ok && !shard)
        print_report(arguments, &report);
    VECTOR_FREE(&report.validation);
    library_close(options->library);
    return ok ? EXIT_DONE : report_error(&error);
}

static ExitStatus run(const Arguments *arguments)
{
    size_t count = (size_t)arguments->operand_count;
    const char **paths = calloc(2 * count, sizeof *paths);
    if (!paths)
        return report_error(&(Error){"out of memory"});
    LearnOptions options = {
        .source = {paths, .size = (int)option_integer(arguments, "size", 0),
                   .threads = (int)option_integer(arguments, "threads", core_count()),
                   .warnings = &STDERR_WARNINGS,
                   .encoding = option_text(arguments, "encoding", NULL)},
        .most_games = (size_t)option_integer(arguments, "games", 0),
        .seed = (uint64_t)option_integer(arguments, "seed", 1),
        .most_shapes = (size_t)option_integer(arguments, "shapes", USUAL_SHAPES),
        .shards = paths + count,
        .output = {option_text(arguments, "output", ""),
                   .compress = option_given(arguments, "compress")},
        .checkpoint_seconds = option_number(arguments, "checkpoint", 30),
    };
    for (size_t i = 0; i < count; i++) {
        bool is_shard = path_ends_with(arguments->operands[i], ".shard");
        paths[is_shard ? count + options.shard_count++ : options.source.path_count++] =
            arguments->operands[i];
    }
    static const char *const DECIDING[] = {"db",     "refit", "size",     "games",
                                           "shapes", "seed",  "compress", NULL};
    Buffer command = {0};
    describe_command(arguments, paths, options.source.path_count, DECIDING, &command);
    options.output.command = buffer_text(&command);
    ExitStatus status = learn(arguments, &options);
    buffer_free(&command);
    free(paths);
    return status;
}

const Command learn_command = {
    .name = "learn",
    .operands = "GAMES... [FILE.shard...]",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Mine shapes from games, and weigh them and the written patterns",
    .description =
        "Writes pattern files into a folder, to be compiled with the library that was weighed.\n"
        "A few games are held out to check the result.\n"
        "After a kill, the same command goes on where it stopped.",
    .examples = "katachi learn games/ -o learned\n"
                "katachi learn games/ --refit --db mine.kdb -o learned\n"
                "parallel katachi learn games/ --shard {}/4 -o {}.shard ::: 1 2 3 4\n"
                "katachi learn games/ *.shard -o learned",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "FOLDER", "where the files go", .letter = 'o',
             .required = true},
            {"refit", .help = "weigh only the written patterns and joseki, and keep the rest"},
            {"compress", .help = "write the large files as .pat.xz"},
            {"shapes", OPTION_INTEGER, "N", "mine at most so many (default: 150000)",
             .most = MOST_SHAPES},
            {"games", OPTION_INTEGER, "N", "use a sample of so many (default: all; 5000 to refit)",
             .least = FEWEST_GAMES, .most = 1e9},
            OPTION_BOARD_SIZE,
            {"shard", OPTION_TEXT, "K/N",
             .help = "only harvest the Kth of N parts, into the file of -o"},
            {"checkpoint", OPTION_NUMBER, "SECONDS", "save the work so often (default: 30)",
             .most = 1e9},
            OPTION_DB,
            OPTION_SEED,
            OPTION_THREADS,
            OPTION_ENCODING,
            OPTION_JSON,
            {0},
        },
    .runs_long = true,
    .run = run,
};
