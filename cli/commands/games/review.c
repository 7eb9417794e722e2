#include "runtime/study/review.h"
#include "cli/options/destination.h"
#include "cli/options/knowledge.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/json.h"
#include "cli/views/match.h"
#include "runtime/engine/analyst.h"

enum { MOST_OTHER_NAMES = 3 };

static void print_json(const ReviewedMove *move, BoardSize size)
{
    json_t *names = json_array();
    for (size_t i = 0; i < move->names.count; i++)
        json_array_append_new(names, json_text(match_name(&move->names.items[i])));
    json_t *missed = move->missed.pattern
                         ? json_pack("{s:o, s:o}", "pattern", json_text(match_name(&move->missed)),
                                     "at", json_point(size, move->missed.at))
                         : json_null();
    json_print_line(json_pack("{s:i, s:o, s:o, s:o, s:o}", "move_number", move->number, "color",
                              json_color(move->move.color), "move",
                              json_point(size, move->move.point), "names", names, "missed",
                              missed));
}

static void print_move(const ReviewedMove *move, BoardSize size)
{
    printf("%3d %s %-4s ", move->number, color_letter(move->move.color),
           vertex(size, move->move.point).text);
    for (size_t i = 0; i < MIN(move->names.count, (size_t)MOST_OTHER_NAMES + 1); i++) {
        const Match *name = &move->names.items[i];
        if (i == 0) {
            print_pattern_title(name->table, name->pattern);
            continue;
        }
        fputs(i == 1 ? "; also " : ", ", stdout);
        print_text(stdout, match_name(name));
    }
    putchar('\n');
    if (move->missed.pattern) {
        printf("           %smissed%s %s: ", style(stdout, STYLE_YELLOW),
               style(stdout, STYLE_PLAIN), vertex(size, move->missed.at).text);
        print_pattern_title(move->missed.table, move->missed.pattern);
        putchar('\n');
    }
}

static void print_review(const Review *review, BoardSize size, bool json)
{
    size_t named = 0;
    size_t missed = 0;
    for (size_t i = 0; i < review->count; i++) {
        (json ? print_json : print_move)(&review->items[i], size);
        named += review->items[i].names.count > 0;
        missed += review->items[i].missed.pattern != NULL;
    }
    if (!json)
        printf("\n%zu of %zu move%s named, %zu tesuji missed.\n", named, review->count,
               plural(review->count), missed);
}

static bool review_record(const Arguments *arguments, Finder *finder, Record *record, Error *error)
{
    ProgressBar bar;
    progress_bar_start(&bar);
    Review review;
    bool ok = review_game(&review, finder, record, &STDERR_WARNINGS, &bar.progress, error);
    progress_bar_clear(&bar);
    if (ok && !destination_is_stdout(arguments))
        print_review(&review, record->size, option_given(arguments, "json"));
    if (ok && option_given(arguments, "output")) {
        Buffer text = {0};
        review_annotate(&review, record);
        sgf_write(record, &text);
        text.failed |= record->failed;
        ok = destination_write(arguments, &text, error);
        buffer_free(&text);
    }
    review_free(&review);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    Record *record = !destination_takes_text(arguments, &error)
                         ? NULL
                         : record_from_operand(arguments, arguments->operands[0], &error);
    Library *library = record ? open_knowledge(arguments, &error) : NULL;
    Analyst *analyst = library ? analyst_new(library, NULL, 0, &error) : NULL;
    bool ok = analyst && review_record(arguments, analyst->finder, record, &error);
    analyst_free(analyst);
    library_close(library);
    record_free(record);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command review_command = {
    .name = "review",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Name every move of a game, and point out the tesuji that were missed",
    .examples = "katachi review game.sgf\nkatachi review game.sgf -o reviewed.sgf",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "FILE", "write the game as commented SGF; - is standard output",
             .letter = 'o'},
            OPTION_GAME,
            OPTION_ENCODING,
            OPTION_DB,
            OPTION_JSON,
            {0},
        },
    .runs_long = true,
    .run = run,
};
