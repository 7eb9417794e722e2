#include "cli/options/position.h"
#include "cli/options/selection.h"
#include "cli/options/sources.h"
#include "cli/output.h"
#include "cli/views/diagnosis.h"
#include "cli/views/joseki.h"
#include "cli/views/match.h"
#include "runtime/engine/analyst.h"

/* `lookup` is NULL unless the pattern is a line of joseki. */
static void explain(DiagnosisQuery question, Board *board, const Analyst *analyst,
                    const JosekiLookup *lookup, bool json)
{
    Diagnosis diagnosis;
    diagnose(question, board, &analyst->predicates, &diagnosis);
    bool fires = diagnosis.verdict == VERDICT_FIRES;
    Move move = {diagnosis.nearest.placement.color, diagnosis.nearest.at};
    if (json) {
        json_t *object = json_pack("{s:b}", "matches", fires);
        json_add_diagnosis(object, &diagnosis, board->size);
        if (lookup && fires)
            json_object_set_new(object, "book", joseki_verdict_json(lookup, board, move));
        json_print_line(object);
    } else {
        Point point = question.point ? question.point : diagnosis.nearest.at;
        print_pattern_title(question.table, question.pattern);
        printf(" %s for %s%s%s.\n\n", fires ? "matches" : "does not match",
               color_name(diagnosis.nearest.placement.color), point ? " at " : "",
               point ? vertex(board->size, point).text : "");
        print_diagnosis(&diagnosis, board, NULL);
        if (lookup && fires)
            joseki_print_verdict(lookup, board, move);
    }
    diagnosis_free(&diagnosis);
}

static bool explain_all(const Arguments *arguments, const ListedPatterns *patterns,
                        const Analyst *analyst, bool of_joseki, Error *error)
{
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[1], error))
        return false;
    Point point = NO_POINT;
    bool ok = point_option(arguments, "at", &position, &point, error);
    JosekiBook book;
    JosekiLookup lookup = {0};
    if (ok && of_joseki)
        ok = joseki_book_open(&book, analyst->library, error) &&
             (joseki_lookup(&lookup, &book, position.board, &analyst->predicates) ||
              FAIL_MEMORY(error));
    for (size_t i = 0; ok && i < patterns->count; i++) {
        bool json = option_given(arguments, "json");
        if (i && !json)
            putchar('\n');
        DiagnosisQuery question = {patterns->items[i].table, patterns->items[i].pattern,
                                   point ? point : markup_find(&position.markup, "*"),
                                   color_parse(option_text(arguments, "color", ""))};
        explain(question, position.board, analyst, of_joseki ? &lookup : NULL, json);
    }
    joseki_lookup_free(&lookup);
    position_free(&position);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    OpenSources sources;
    ListedPatterns patterns = {0};
    Analyst *analyst = NULL;
    bool ok =
        sources_choose(&sources, arguments, arguments->operands[0], LINE_AS_MOVES, &patterns,
                       &error) &&
        (analyst = analyst_new(sources.book ? sources.book : sources.library, NULL, 0, &error)) &&
        explain_all(arguments, &patterns, analyst, sources.book != NULL, &error);
    analyst_free(analyst);
    VECTOR_FREE(&patterns);
    sources_close(&sources);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command why_command = {
    .name = "why",
    .operands = "PATTERN POSITION",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Explain why a pattern matches at a point, or why it does not",
    .description = "PATTERN is a name, or a file of patterns or joseki.\nWithout --at, the point "
                   "is the diagram's *, "
                   "or else wherever the pattern comes nearest to matching.",
    .examples = "katachi why net game.sgf --move 57 --at Q12\n"
                "katachi why tesuji.pat position.txt --name my-net --at C3 --color W",
    .options =
        (const Option[]){
            {"at", OPTION_TEXT, "POINT",
             .help = "the pattern's move; for a fact, any of its points"},
            {"color", OPTION_COLOR, "B|W", .help = "the side that it speaks for (default: either)"},
            OPTION_MOVE,
            OPTION_GAME,
            OPTION_ENCODING,
            OPTION_NAME,
            OPTION_DB,
            OPTION_JSON,
            {0},
        },
    .run = run,
};
