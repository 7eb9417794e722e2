#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/options/destination.h"
#include "cli/output.h"
#include "cli/views/json.h"
#include "compiler/derive/derive.h"
#include "compiler/emit/compress.h"
#include "runtime/base/file.h"

enum { MOST_SIZES = 16, USUAL_LIBERTIES = 2, USUAL_GAPS = 2, USUAL_MEGABYTES = 256 };

static const char *const SETTING_NAMES[SETTING_COUNT] = {"centre", "side", "corner"};

static bool names(const Arguments *arguments, const char *option, const char *value)
{
    const char *text;
    for (int i = 0; (text = option_nth(arguments, option, i)); i++)
        if (strcmp(text, value) == 0)
            return true;
    return !option_given(arguments, option);
}

static bool parse_size(const char *text, BoardSize *size)
{
    char *end;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    *size = (BoardSize){(int)width, (int)height};
    return !*end && MIN(width, height) >= 1 && MAX(width, height) <= INT16_MAX;
}

/* The command with what decides its result. All of that has been checked, so it is printable. */
static void describe_command(const Arguments *arguments, const DeriveOptions *options, Buffer *text)
{
    buffer_add_text(text, "# Derived by: katachi derive");
    for (size_t i = 0; i < options->size_count; i++)
        buffer_printf(text, " %dx%d", options->sizes[i].width, options->sizes[i].height);
    for (Setting setting = IN_CENTRE; setting < SETTING_COUNT; setting++)
        if (option_given(arguments, "place") && options->settings >> setting & 1)
            buffer_printf(text, " --place %s", SETTING_NAMES[setting]);
    for (Claim claim = CLAIM_EYE; claim < CLAIM_COUNT; claim++)
        if (option_given(arguments, "goal") && options->claims >> claim & 1)
            buffer_printf(text, " --goal %s", claim_name(claim));
    if (options->spaces.points)
        buffer_printf(text, " --spaces %d --gaps %d", options->spaces.points, options->spaces.gaps);
    buffer_printf(text, " --liberties %d -o THIS-FILE\n", options->liberties);
}

static void print_report(const Arguments *arguments, const DeriveReport *report, unsigned claims)
{
    size_t kept = 0;
    for (Claim claim = CLAIM_EYE; claim < CLAIM_COUNT; claim++)
        kept += report->facts[claim] + report->moves[claim];
    if (!option_given(arguments, "json"))
        printf("%zu region%s, %zu fillings: %zu rule%s, after %zu subsumed\n", report->regions,
               plural(report->regions), report->fillings, kept, plural(kept), report->found - kept);
    for (Claim claim = CLAIM_EYE; claim < CLAIM_COUNT; claim++) {
        if (claims >> claim & 1 && option_given(arguments, "json"))
            json_print_line(json_pack("{s:s, s:I, s:I}", "goal", claim_name(claim), "facts",
                                      (json_int_t)report->facts[claim], "moves",
                                      (json_int_t)report->moves[claim]));
        else if (claims >> claim & 1)
            printf("  %-8s %6zu whoever starts, %6zu by a move\n", claim_name(claim),
                   report->facts[claim], report->moves[claim]);
    }
}

static bool report_unless_stopped(void *bar, const char *stage, size_t done, size_t total)
{
    sigset_t pending;
    sigpending(&pending);
    return !sigismember(&pending, SIGINT) && !sigismember(&pending, SIGTERM) &&
           progress_report(&((ProgressBar *)bar)->progress, stage, done, total);
}

/* A signal to stop waits until the bar is cleared and the user has been told, and then acts. */
static bool derive_until_stopped(DeriveOptions options, Buffer *text, DeriveReport *report,
                                 Error *error)
{
    ProgressBar bar;
    progress_bar_start(&bar);
    options.progress = &(Progress){report_unless_stopped, &bar};
    sigset_t stops;
    sigset_t before;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, &before);
    bool ok = derive(&options, text, report, error);
    bool stopped = !report_unless_stopped(&(ProgressBar){0}, "", 0, 0);
    progress_bar_clear(&bar);
    if (stopped)
        report_error(&(Error){"stopped; nothing was written"});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

/* Found out before the work, not after. */
static bool can_write(const char *path, Error *error)
{
    Replacement replacement;
    struct stat file;
    if (strcmp(path, "-") == 0 ||
        (stat(path, &file) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode)))
        return true;
    bool ok = replacement_begin(&replacement, path, error);
    if (ok)
        replacement_abandon(&replacement);
    return ok;
}

static ExitStatus derive_and_write(const Arguments *arguments, const DeriveOptions *options)
{
    const char *path = option_text(arguments, "output", "-");
    bool compress = path_ends_with(path, ".xz");
    Error error;
    DeriveReport report;
    Buffer text = {0};
    Buffer packed = {0};
    describe_command(arguments, options, &text);
    bool ok = destination_takes_text(arguments, &error) && can_write(path, &error) &&
              derive_until_stopped(*options, &text, &report, &error) &&
              (!compress || compress_xz(buffer_bytes(&text), &packed) || FAIL_MEMORY(&error)) &&
              destination_write(arguments, compress ? &packed : &text, &error);
    if (ok && strcmp(path, "-") != 0)
        print_report(arguments, &report, options->claims);
    buffer_free(&text);
    buffer_free(&packed);
    return ok ? EXIT_DONE : report_error(&error);
}

static ExitStatus run(const Arguments *arguments)
{
    BoardSize sizes[MOST_SIZES];
    DeriveOptions options = {
        sizes,
        (size_t)arguments->operand_count,
        .liberties = (int)option_integer(arguments, "liberties", USUAL_LIBERTIES),
        .spaces = {(int)option_integer(arguments, "spaces", 0),
                   (int)option_integer(arguments, "gaps", USUAL_GAPS)},
        .memory = (size_t)option_integer(arguments, "memory", USUAL_MEGABYTES) << 20,
    };
    for (size_t i = 0; i < options.size_count; i++)
        if (!parse_size(arguments->operands[i], &sizes[i]))
            return usage_error(arguments->command, "a region's size is like 4x3, not '%s'",
                               arguments->operands[i]);
    for (Setting setting = IN_CENTRE; setting < SETTING_COUNT; setting++)
        options.settings |= (unsigned)names(arguments, "place", SETTING_NAMES[setting]) << setting;
    for (Claim claim = CLAIM_EYE; claim < CLAIM_COUNT; claim++) {
        bool applies =
            claim <= CLAIM_LIFE || (claim <= CLAIM_ONE_EYE) == (options.spaces.points > 0);
        bool named = names(arguments, "goal", claim_name(claim));
        if (named && !applies && option_given(arguments, "goal"))
            return usage_error(arguments->command, "--goal %s %s --spaces", claim_name(claim),
                               options.spaces.points ? "does not go with" : "needs");
        options.claims |= (unsigned)(named && applies) << claim;
    }
    if (option_given(arguments, "gaps") && !options.spaces.points)
        return usage_error(arguments->command, "--gaps needs --spaces");
    if (option_given(arguments, "json") && strcmp(option_text(arguments, "output", "-"), "-") == 0)
        return usage_error(arguments->command, "with --json, -o must name a file for the patterns");
    return derive_and_write(arguments, &options);
}

const Command derive_command = {
    .name = "derive",
    .operands = "SIZE...",
    .least_operands = 1,
    .most_operands = MOST_SIZES,
    .summary = "Work out patterns for eyes, life, connection and capture",
    .description =
        "Solves every way of filling a small rectangle, and writes what is won there as patterns.\n"
        "They hold whatever lies outside, and need no ko. A SIZE such as 4x3 is 4 points along\n"
        "the side and 3 away from it, and has at most 16 points.",
    .examples = "katachi derive 3x3 --place corner --goal eye\n"
                "katachi derive 4x3 --goal live --goal capture -o proved.pat\n"
                "katachi derive 4x3 6x2 --spaces 6 -o spaces.pat.xz",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "FILE", "write it there, compressed if it ends in .xz",
             .letter = 'o'},
            {"place", OPTION_CHOICE, "corner|side|centre",
             .help = "only there (may be repeated; default: all)"},
            {"goal", OPTION_CHOICE, "eye|live|connect|capture|no-eye|one-eye",
             .help = "only that (may be repeated); the last two are for --spaces"},
            {"liberties", OPTION_INTEGER, "N",
             "the most outside liberties that a pattern may need (default: 2)",
             .most = MOST_OUTSIDE_LIBERTIES},
            {"spaces", OPTION_INTEGER, "N",
             "instead, the reader's eye spaces of up to N points that fit in SIZE", .least = 1,
             .most = 1e3},
            {"gaps", OPTION_INTEGER, "N",
             "the most points of a space that touch the attacker (default: 2)",
             .most = LARGEST_SPACE},
            {"memory", OPTION_INTEGER, "MB", "the most memory for the analysis (default: 256)",
             .least = 1, .most = 1e6},
            OPTION_JSON,
            {0},
        },
    .run = run,
};
