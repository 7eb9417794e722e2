#include <string.h>

#include "cli/draw/page.h"
#include "cli/lessons/pages.h"
#include "cli/lessons/review_json.h"
#include "cli/lessons/review_text.h"
#include "cli/options/destination.h"
#include "cli/options/game_filter.h"
#include "cli/options/knowledge.h"
#include "cli/options/player.h"
#include "cli/options/position.h"
#include "cli/options/referee.h"
#include "cli/output.h"
#include "cli/referee/arbiter.h"
#include "runtime/db/games/members.h"
#include "runtime/problems/gathering.h"
#include "runtime/review/shelf.h"

enum { USUAL_TOP = 5, USUAL_TOP_OF_A_FAULT = 3, USUAL_TOP_ON_A_PAGE = 8 };

typedef struct {
    const Arguments *arguments;
    Shelf shelf;    /* has the filter, and the games of a collection */
    Record *record; /* or the one game */
    Color player;   /* in that game */
    ReviewOptions options;
    Referee *referee;
    Arbiter arbiter;
    Reviewer *reviewer;
    ProgressBar bar;
    size_t games_done;
    Lessons lessons;
    Buffer output; /* for -o */
} Reviewing;

static bool wants_page(const Arguments *arguments)
{
    return names_a_page(option_text(arguments, "output", ""));
}

static size_t top_of(const Arguments *arguments, int usual)
{
    return (size_t)option_integer(arguments, "top", usual);
}

static bool open_collection(Reviewing *reviewing, Error *error)
{
    const Arguments *arguments = reviewing->arguments;
    Shelf *shelf = &reviewing->shelf;
    shelf->walk = (CollectionWalk){.threads = reviewing->options.threads,
                                   .warnings = &STDERR_WARNINGS,
                                   .progress = &reviewing->bar.progress,
                                   .container = &GAME_DATABASES,
                                   .encoding = option_text(arguments, "encoding", NULL)};
    return shelf_fill(shelf, arguments->operands, (size_t)arguments->operand_count, error) &&
           (shelf->games.count ||
            fail_without_games(arguments, arguments->operands[0], shelf->walk.games, error));
}

/* A file of several games is a collection if the options choose among them. */
static bool open_games(Reviewing *reviewing, Error *error)
{
    const Arguments *arguments = reviewing->arguments;
    const char *path = arguments->operands[0];
    if (arguments->operand_count > 1 || is_collection(path, &GAME_DATABASES))
        return open_collection(reviewing, error);
    if (!option_given(arguments, "game") &&
        (game_filter_is_given(arguments) || reviewing->shelf.color)) {
        Shelf *shelf = &reviewing->shelf;
        if (!open_collection(reviewing, error))
            return false;
        reviewing->player = shelf->games.items->player;
        return shelf->walk.games > 1 ||
               (reviewing->record = shelved_record(shelf->games.items, error));
    }
    return (reviewing->record = record_from_operand(arguments, path, error)) &&
           (plays_in(&reviewing->shelf.filter, reviewing->shelf.color, reviewing->record,
                     &reviewing->player) ||
            fail_without_games(arguments, path, 1, error));
}

static bool open_reviewer(Reviewing *reviewing, Error *error)
{
    const Arguments *arguments = reviewing->arguments;
    ReviewOptions *options = &reviewing->options;
    if (!(options->library = open_knowledge(arguments, error)) ||
        (!options->names_only && (!open_move_model(arguments, &options->model, error) ||
                                  !open_referee(arguments, &reviewing->referee, error))))
        return false;
    reviewing->arbiter = arbiter_of(reviewing->referee);
    options->arbiter = reviewing->referee ? &reviewing->arbiter : NULL;
    return (reviewing->reviewer = reviewer_new(options, error));
}

/* Adds the game's mistakes to the lessons, and its commented record to an output of SGF. */
static bool study(Reviewing *reviewing, Record *record, Color player, const Progress *progress,
                  Review *review, Error *error)
{
    const Arguments *arguments = reviewing->arguments;
    GameInfo info = record_info(record);
    ReviewRequest request = {record, terms_from(arguments, &info), player, &STDERR_WARNINGS,
                             progress};
    if (!review_game(reviewing->reviewer, &request, review, error) ||
        !lessons_add(&reviewing->lessons, review, record, error))
        return false;
    if (option_given(arguments, "output") && !wants_page(arguments)) {
        review_annotate(review, record);
        sgf_write(record, &reviewing->output);
    }
    return !record->failed || FAIL_MEMORY(error);
}

static bool review_one(Reviewing *reviewing, Error *error)
{
    const Arguments *arguments = reviewing->arguments;
    Record *record = reviewing->record;
    Review review;
    bool ok = study(reviewing, record, reviewing->player, &reviewing->bar.progress, &review, error);
    progress_bar_clear(&reviewing->bar);
    bool shown = ok && !destination_is_stdout(arguments);
    for (size_t i = 0; shown && option_given(arguments, "json") && i < review.count; i++)
        json_print_line(json_reviewed_move(&review.items[i], record->size));
    if (shown && !option_given(arguments, "json"))
        print_review(&review, record->size,
                     reviewing->options.names_only ? NULL : &reviewing->lessons,
                     top_of(arguments, USUAL_TOP));
    char *title = ok && wants_page(arguments) ? game_title(record) : NULL;
    if (title)
        write_review_page(&(Handout){option_text(arguments, "title", title), &reviewing->lessons,
                                     top_of(arguments, USUAL_TOP_ON_A_PAGE), reviewing->referee},
                          &review, record, &reviewing->output);
    reviewing->output.failed |= wants_page(arguments) && !title;
    free(title);
    review_free(&review);
    return ok;
}

static bool report_games(void *context, const char *stage, size_t done, size_t total)
{
    (void)stage, (void)done, (void)total;
    Reviewing *reviewing = context;
    return progress_report(&reviewing->bar.progress, "Reviewing games", reviewing->games_done,
                           reviewing->shelf.games.count);
}

/* "Mistakes of Go Seigen" */
static void add_title(const Reviewing *reviewing, const char *what, Buffer *title)
{
    const GameFilter *filter = &reviewing->shelf.filter;
    const char *name = filter->player  ? filter->player
                       : filter->black ? filter->black
                       : filter->white ? filter->white
                                       : NULL;
    if (!name && reviewing->shelf.color)
        name = color_name(reviewing->shelf.color);
    if (option_given(reviewing->arguments, "title"))
        buffer_add_text(title, option_text(reviewing->arguments, "title", ""));
    else
        buffer_printf(title, "%s%s%s", name ? name : "", name ? ": " : "", what);
}

static void report_habits(Reviewing *reviewing)
{
    const Arguments *arguments = reviewing->arguments;
    const Lessons *lessons = &reviewing->lessons;
    size_t top = top_of(arguments, USUAL_TOP_OF_A_FAULT);
    if (wants_page(arguments)) {
        Buffer title = {0};
        add_title(reviewing, "Faults that recur", &title);
        write_habits_page(&(Handout){buffer_text(&title), lessons, top, reviewing->referee},
                          reviewing->games_done, &reviewing->output);
        buffer_free(&title);
    }
    if (destination_is_stdout(arguments))
        return;
    Habit habits[FAULT_COUNT];
    if (option_given(arguments, "json"))
        for (size_t i = 0, count = rank_habits(lessons, habits); i < count; i++)
            json_print_line(json_habit(&habits[i], lessons));
    else
        print_habits(lessons, reviewing->games_done, top);
}

static bool review_many(Reviewing *reviewing, Error *error)
{
    const Shelf *shelf = &reviewing->shelf;
    if (reviewing->options.names_only || option_given(reviewing->arguments, "game"))
        return FAIL(error, "%s: --names and --game are for one game, not for a collection",
                    reviewing->arguments->operands[0]);
    bool ok = true;
    for (; ok && reviewing->games_done < shelf->games.count; reviewing->games_done++) {
        const ShelvedGame *game = &shelf->games.items[reviewing->games_done];
        Record *record = shelved_record(game, error);
        Review review = {0};
        ok = record && study(reviewing, record, game->player, &(Progress){report_games, reviewing},
                             &review, error);
        review_free(&review);
        record_free(record);
    }
    progress_bar_clear(&reviewing->bar);
    if (ok)
        report_habits(reviewing);
    return ok;
}

static bool set_problems(Reviewing *reviewing, const char *path, Error *error)
{
    Exercises exercises = {0};
    Buffer title = {0};
    add_title(reviewing, "Problems from your games", &title);
    bool ok = exercises_from_lessons(&exercises, &reviewing->lessons, reviewing->options.library,
                                     reviewing->options.model, &reviewing->bar.progress, error);
    progress_bar_clear(&reviewing->bar);
    ok = ok &&
         (exercises.count ||
          FAIL(error,
               "%s: it was not written, since no mistake is about a fight that can be read out",
               path)) &&
         save_problems(&exercises, buffer_text(&title), path, error);
    buffer_free(&title);
    exercises_free(&exercises);
    return ok;
}

static void reviewing_free(Reviewing *reviewing)
{
    progress_bar_clear(&reviewing->bar);
    buffer_free(&reviewing->output);
    lessons_free(&reviewing->lessons);
    reviewer_free(reviewing->reviewer);
    referee_stop(reviewing->referee);
    library_close(reviewing->options.model);
    library_close(reviewing->options.library);
    record_free(reviewing->record);
    shelf_free(&reviewing->shelf);
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Reviewing reviewing = {
        arguments, .shelf = {.color = color_parse(option_text(arguments, "color", ""))},
        .options = {.threads = (int)option_integer(arguments, "threads", core_count()),
                    .names_only = option_given(arguments, "names")}};
    const char *problems = option_text(arguments, "problems", NULL);
    if (!game_filter_from_options(arguments, &reviewing.shelf.filter, &error))
        return usage_error(arguments->command, "%s", error.message);
    if (reviewing.options.names_only && (problems || wants_page(arguments)))
        return usage_error(arguments->command, "--names finds no mistakes for a page or problems");
    if (problems &&
        (strcmp(problems, "-") == 0 || strcmp(problems, option_text(arguments, "output", "")) == 0))
        return usage_error(arguments->command, "--problems needs a file of its own");
    progress_bar_start(&reviewing.bar);
    bool ok = destination_takes_text(arguments, &error) &&
              (!problems || path_takes_text(arguments, problems, &error)) &&
              open_games(&reviewing, &error) && open_reviewer(&reviewing, &error) &&
              (reviewing.record ? review_one : review_many)(&reviewing, &error) &&
              (!option_given(arguments, "output") ||
               destination_write(arguments, &reviewing.output, &error)) &&
              (!problems || set_problems(&reviewing, problems, &error));
    reviewing_free(&reviewing);
    return ok ? EXIT_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    {"output", OPTION_TEXT, "FILE",
     "write commented SGF (- is standard output), or a page as .html", .letter = 'o'},
    {"problems", OPTION_TEXT, "FILE", .help = "write the mistakes as problems, in SGF or as .html"},
    {"title", OPTION_TEXT, "TEXT", .help = "the heading of a page"},
    {"top", OPTION_INTEGER, "N", "how many mistakes to show in full, of a game or of each fault",
     .most = 1e9},
    {"names", .help = "only name the moves, which is much quicker"},
    {"color", OPTION_COLOR, "B|W", .help = "only the mistakes of this colour"},
    OPTIONS_GAME_FILTER,
    OPTIONS_REFEREE,
    OPTION_GAME,
    OPTION_ENCODING,
    OPTION_DB,
    OPTION_THREADS,
    OPTION_JSON,
    {0},
};

const Command review_command = {
    .name = "review",
    .operands = "GAMES...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Find a game's mistakes and say why, or the faults that recur in a player's games",
    .description =
        "For one game it shows the worst moves, and then names every move. For several files, a\n"
        "folder, an archive or a game database it ranks the faults. With a player's name, only\n"
        "that player's moves are judged.",
    .examples = "katachi review game.sgf\n"
                "katachi review game.sgf -o reviewed.sgf\n"
                "katachi review games/ --player Anna -o report.html --problems homework.html",
    .options = OPTIONS,
    .runs_long = true,
    .run = run,
};
