#include <limits.h>
#include <string.h>

#include "cli/options/destination.h"
#include "cli/options/knowledge.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/joseki.h"
#include "runtime/engine/analyst.h"
#include "runtime/joseki/export.h"

static bool is_chosen(const Arguments *arguments, Corner corner)
{
    return strcmp(option_text(arguments, "corner", corner_name(corner)), corner_name(corner)) == 0;
}

/* Of the chosen corners, the one whose line has gone furthest. Books draw the top right. */
static const JosekiMatch *match_to_export(const Arguments *arguments, const JosekiLookup *lookup)
{
    static const Corner ORDER[] = {TOP_RIGHT, TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT};
    const JosekiMatch *best = NULL;
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        const JosekiMatch *match = joseki_corner_match(lookup, ORDER[i]);
        if (match && is_chosen(arguments, ORDER[i]) && (!best || match->stones > best->stones))
            best = match;
    }
    return best;
}

static bool export(const Arguments *arguments, const JosekiStudy *study, Error *error)
{
    const JosekiMatch *match = match_to_export(arguments, &study->lookup);
    if (!match)
        return FAIL(error,
                    "%s: %s is out of the book, so there is nothing to save; try an earlier --move",
                    arguments->operands[0],
                    option_given(arguments, "corner") ? "that corner" : "every corner");
    int depth = (int)option_integer(arguments, "depth", INT_MAX);
    Record *record = joseki_export(&study->lookup, match, study->board, depth);
    Buffer sgf = {.failed = !record};
    if (record)
        sgf_write(record, &sgf);
    bool ok = destination_write(arguments, &sgf, error);
    buffer_free(&sgf);
    record_free(record);
    return ok;
}

static void print(const Arguments *arguments, const JosekiStudy *study)
{
    int printed = 0;
    for (Corner corner = 0; corner < CORNERS; corner++) {
        if (!is_chosen(arguments, corner))
            continue;
        if (option_given(arguments, "review")) {
            json_print_line(joseki_review_json(study, corner));
        } else if (option_given(arguments, "json")) {
            joseki_print_moves_json(study, corner);
        } else {
            fputs(printed++ ? "\n" : "", stdout);
            joseki_print_corner(study, corner);
        }
    }
}

static bool study_board(const Arguments *arguments, Board *board, Analyst *analyst, Error *error)
{
    JosekiBook book;
    if (!joseki_book_open(&book, analyst->library, error))
        return false;
    if (!book.count)
        warnings_add(&STDERR_WARNINGS, "the database holds no joseki");
    JosekiStudy study = {board, .color = color_parse(option_text(arguments, "color", "")),
                         .show_all = option_given(arguments, "all")};
    bool ok = (joseki_lookup(&study.lookup, &book, board, &analyst->predicates) &&
               joseki_review(study.reviews, &book, board, &analyst->predicates)) ||
              FAIL_MEMORY(error);
    if (ok && option_given(arguments, "output"))
        ok = export(arguments, &study, error);
    else if (ok)
        print(arguments, &study);
    joseki_lookup_free(&study.lookup);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    if (option_given(arguments, "depth") && !option_given(arguments, "output"))
        return usage_error(arguments->command, "--depth goes with -o FILE");
    Error error;
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], &error))
        return report_error(&error);
    Library *library = open_knowledge(arguments, &error);
    Analyst *analyst = library ? analyst_new(library, NULL, 0, &error) : NULL;
    bool ok = analyst && study_board(arguments, position.board, analyst, &error);
    analyst_free(analyst);
    library_close(library);
    position_free(&position);
    return ok ? EXIT_DONE : report_error(&error);
}

static const Option OPTIONS[] = {
    OPTION_MOVE,
    OPTION_GAME,
    OPTION_ENCODING,
    OPTION_DB,
    {"corner", OPTION_CHOICE, "top-left|top-right|bottom-left|bottom-right",
     .help = "only this corner"},
    {"color", OPTION_COLOR, "B|W", .help = "only this side's moves"},
    {"all", .help = "also rare moves and empty corners, and in JSON spoiled moves"},
    OPTION_JSON,
    {"review", .help = "print JSON on each corner instead: where it left the book, and why"},
    {"output", OPTION_TEXT, "FILE", "save what follows in one corner as SGF", .letter = 'o'},
    {"depth", OPTION_INTEGER, "N", "save only the next N moves", .least = 1, .most = 1e9},
    {0},
};

const Command joseki_command = {
    .name = "joseki",
    .operands = "POSITION",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Show the known continuations in each corner",
    .description =
        "It also names the move that first left the book, and a stone that spoils a line.\n"
        "Without --corner, -o saves the corner whose line has gone furthest.",
    .examples = "katachi joseki game.sgf --move 12\n"
                "katachi joseki game.sgf --move 12 --corner top-right -o study.sgf\n"
                "katachi compile dictionary.sgf -o mine.kdb; katachi joseki game.sgf --db mine.kdb",
    .options = OPTIONS,
    .run = run,
};
