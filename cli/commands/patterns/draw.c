#include <string.h>
#include <unistd.h>

#include "cli/draw/catalogue.h"
#include "cli/draw/page.h"
#include "cli/options/destination.h"
#include "cli/options/position.h"
#include "cli/options/selection.h"
#include "cli/options/sources.h"
#include "cli/output.h"
#include "compiler/edit/cutting.h"
#include "runtime/base/file.h"
#include "runtime/match/match.h"

typedef enum { AS_UNSAID, AS_SVG, AS_DIAGRAM, AS_HTML } Format;

static Format chosen_format(const Arguments *arguments)
{
    const char *format = option_text(arguments, "format", "");
    const char *output = *format ? "" : option_text(arguments, "output", "");
    if (strcmp(format, "svg") == 0 || path_ends_with(output, ".svg"))
        return AS_SVG;
    if (strcmp(format, "html") == 0 || names_a_page(output))
        return AS_HTML;
    return strcmp(format, "diagram") == 0 || path_ends_with(output, ".txt") ? AS_DIAGRAM
                                                                            : AS_UNSAID;
}

static bool draw_listed(const Arguments *arguments, const ListedPatterns *patterns, Format format,
                        Buffer *out, Error *error)
{
    bool for_students = option_given(arguments, "students");
    if (format == AS_HTML || (format == AS_UNSAID && (patterns->count > 1 || for_students))) {
        write_catalogue(patterns, for_students ? FOR_STUDENTS : FOR_AUTHORS,
                        option_text(arguments, "title", NULL), out);
        return true;
    }
    if (format != AS_DIAGRAM && patterns->count > 1)
        return FAIL(error, "an SVG holds one pattern, not %zu; choose one with --name",
                    patterns->count);
    for (const ListedPattern *listed = patterns->items; listed < VECTOR_END(patterns); listed++) {
        uint32_t count = listed->pattern->diagram_count;
        uint32_t wanted = (uint32_t)option_integer(arguments, "diagram", format != AS_DIAGRAM);
        if (wanted > count)
            return FAIL(error, "%s has only %u diagram%s",
                        table_text(listed->table, listed->pattern->name), count, plural(count));
        const char *title =
            option_text(arguments, "title", pattern_title(listed->table, listed->pattern));
        for (uint32_t i = wanted ? wanted - 1 : 0; i < (wanted ? wanted : count); i++) {
            Drawing drawing;
            drawing_of_pattern(&drawing, listed->table, listed->pattern,
                               listed->pattern->first_diagram + i);
            if (format == AS_DIAGRAM)
                write_forum_diagram(&drawing, title, out);
            else
                write_svg(&drawing, title, true, out);
        }
    }
    return true;
}

static bool draw_patterns(const Arguments *arguments, const char *operand, Buffer *out,
                          Error *error)
{
    OpenSources sources;
    ListedPatterns patterns = {0};
    bool ok = sources_choose(&sources, arguments, operand, LINE_AS_SEQUENCE, &patterns, error) &&
              draw_listed(arguments, &patterns, chosen_format(arguments), out, error);
    VECTOR_FREE(&patterns);
    sources_close(&sources);
    return ok;
}

static bool draw_moves(const Arguments *arguments, Position *position, Buffer *out, Error *error)
{
    Format format = chosen_format(arguments);
    int last = position->board->state.move_number;
    int first = (int)option_integer(arguments, "from-move",
                                    position->record->format == FORMAT_DIAGRAM ? 1 : last + 1);
    Point centre = NO_POINT;
    if (format == AS_HTML)
        return FAIL(error, "HTML is for patterns; a position is drawn as svg or as a diagram");
    if (option_given(arguments, "from-move") && first > last)
        return FAIL(error, "%s: --from-move %d is after move %d, the last to draw",
                    position->record->name, first, last);
    if (!point_option(arguments, "around", position, &centre, error))
        return false;
    if (centre)
        position->shown = square_around(position->board->size, centre,
                                        (int)option_integer(arguments, "radius", 4));
    const char *title =
        option_text(arguments, "title", position->info.title ? position->info.title : "");
    Replay replay;
    bool ok = replay_begin(&replay, position->record, NULL, error) &&
              replay_until(&replay, first - 1, error);
    for (bool more = ok; more; more = ok && replay.board->state.move_number < last) {
        Drawing drawing;
        ok = drawing_of_moves(&drawing, position, &replay, format == AS_DIAGRAM, error);
        if (ok && format == AS_DIAGRAM)
            write_forum_diagram(&drawing, title, out);
        else if (ok)
            write_svg(&drawing, title, true, out);
    }
    replay_end(&replay);
    return ok;
}

static bool draw_position(const Arguments *arguments, const char *operand, Buffer *out,
                          Error *error)
{
    Position position;
    if (!position_from_operand(&position, arguments, operand, error))
        return false;
    bool ok = draw_moves(arguments, &position, out, error);
    position_free(&position);
    return ok;
}

static bool names_other_picture(const char *path)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".gif", ".pdf", ".eps", ".sgf"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_ends_with(path, endings[i]))
            return true;
    return false;
}

static ExitStatus run(const Arguments *arguments)
{
    if (names_other_picture(option_text(arguments, "output", "")))
        return usage_error(arguments->command,
                           "draw writes .svg, .html or a $$ diagram as .txt, and no other format");
    const char *operand = arguments->operand_count ? arguments->operands[0] : NULL;
    bool is_position =
        operand && !is_pattern_source(operand) &&
        (strcmp(operand, "-") == 0 || strpbrk(operand, "./") || access(operand, F_OK) == 0);
    Format format = chosen_format(arguments);
    if (option_given(arguments, "students") &&
        (is_position || format == AS_SVG || format == AS_DIAGRAM))
        return usage_error(arguments->command,
                           "--students is for a catalogue of patterns, in HTML");
    Error error;
    Buffer out = {0};
    bool ok = (is_position ? draw_position : draw_patterns)(arguments, operand, &out, &error) &&
              destination_write(arguments, &out, &error);
    buffer_free(&out);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command draw_command = {
    .name = "draw",
    .operands = "[PATTERN|SOURCE|POSITION]",
    .most_operands = 1,
    .summary = "Draw a pattern, a position or a sequence, or a catalogue of a library",
    .description =
        "The format follows the ending of --output. Otherwise one pattern or position is\n"
        "SVG, and several patterns are a catalogue in HTML.",
    .examples = "katachi draw net -o net.svg\n"
                "katachi draw game.sgf --from-move 41 --move 60 --format diagram\n"
                "katachi draw patterns -o catalogue.html",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "FILE", "write it there, not to standard output",
             .letter = 'o'},
            {"format", OPTION_CHOICE, "svg|diagram|html",
             .help = "a picture, $$ text for a forum, or a catalogue"},
            {"title", OPTION_TEXT, "TEXT", .help = "the caption, or a catalogue's heading"},
            {"students", .help = "a catalogue to hand out, with no conditions or file names"},
            {"from-move", OPTION_INTEGER, "N", "number the moves from this one on", .alias = "from",
             .least = 1, .most = 1e9},
            OPTION_MOVE,
            OPTION_GAME,
            OPTION_ENCODING,
            {"around", OPTION_TEXT, "POINT",
             .help = "only the part of the board around this point"},
            {"radius", OPTION_INTEGER, "N", "how many lines each way (default: 4)", .least = 1,
             .most = MAX_BOARD_SIZE},
            {"diagram", OPTION_INTEGER, "N", "which of a pattern's diagrams", .least = 1,
             .most = 1e9},
            OPTION_NAME,
            OPTION_TAG,
            OPTION_DB,
            {0},
        },
    .run = run,
};
