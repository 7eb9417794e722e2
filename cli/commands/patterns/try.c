#include <math.h>

#include "cli/options/knowledge.h"
#include "cli/options/referee.h"
#include "cli/options/sources.h"
#include "cli/output.h"
#include "cli/views/games/effect.h"
#include "runtime/base/clock.h"
#include "runtime/db/games/members.h"

enum { USUAL_POSITIONS = 100, USUAL_PLAYOUTS = 500, USUAL_SECONDS = 45 };

/* Of the time, when a referee has yet to be asked. */
static const double SHARE_BEFORE_REFEREE = 0.5;

/* A position that the referee refuses is passed over. */
static bool ask_referee(Referee *referee, const TriedPosition *position, double *gain, Error *error)
{
    Color color = position->board->state.to_move;
    double leads[2];
    for (int i = 0; i < 2; i++) {
        RefereeQuestion question = {position->board, position->terms.komi,
                                    position->terms.counting == COUNT_AREA,
                                    .then = {color, i ? position->with : position->without}};
        RefereeOpinion opinion;
        if (!referee_ask(referee, &question, &opinion, error))
            return !referee_is_lost(referee);
        leads[i] = referee_lead(&opinion, color);
    }
    *gain = isfinite(leads[1] - leads[0]) ? leads[1] - leads[0] : NAN;
    return true;
}

static bool report(const Arguments *arguments, const Effect *effect, Referee *referee,
                   double deadline, Error *error)
{
    double *gains = referee ? calloc(effect->positions.count + 1, sizeof *gains) : NULL;
    bool ok = gains || !referee || FAIL_MEMORY(error);
    for (size_t i = 0, asked = 0; ok && gains && i < effect->positions.count; i++) {
        gains[i] = NAN;
        if (effect->positions.items[i].is_changed && (asked++ == 0 || wall_seconds() < deadline))
            ok = ask_referee(referee, &effect->positions.items[i], &gains[i], error);
    }
    if (ok)
        (option_given(arguments, "json") ? print_effect_json : print_effect)(effect, gains);
    free(gains);
    return ok;
}

static bool open_libraries(const Arguments *arguments, OpenSources *sources, Effect *effect,
                           Error *error)
{
    if (!sources_open(sources, arguments->operands, 1, error))
        return false;
    const Compilation *compiled = &sources->compilation;
    effect->added = sources->library;
    return (effect->before = open_knowledge(arguments, error)) &&
           (effect->after = library_share(effect->before, error)) &&
           library_add_images(effect->after, compiled->images.items, compiled->images.count, error);
}

static ExitStatus run(const Arguments *arguments)
{
    if (is_pattern_database(arguments->operands[0]))
        return usage_error(arguments->command,
                           "try takes the patterns' source; --db names what they are added to");
    Error error;
    Referee *referee = NULL;
    if (!open_referee(arguments, &referee, &error))
        return report_error(&error);
    ProgressBar bar;
    progress_bar_start(&bar);
    double started = wall_seconds(), seconds = option_number(arguments, "time", USUAL_SECONDS);
    Effect effect = {.most_positions =
                         (size_t)option_integer(arguments, "positions", USUAL_POSITIONS),
                     .playouts = (int)option_integer(arguments, "playouts", USUAL_PLAYOUTS),
                     .seed = (uint64_t)option_integer(arguments, "seed", 1),
                     .deadline = started + seconds * (referee ? SHARE_BEFORE_REFEREE : 1),
                     .walk = {.encoding = option_text(arguments, "encoding", NULL),
                              .threads = (int)option_integer(arguments, "threads", core_count()),
                              .warnings = &STDERR_WARNINGS,
                              .progress = &bar.progress,
                              .container = &GAME_DATABASES}};
    OpenSources sources;
    bool ok = open_libraries(arguments, &sources, &effect, &error) &&
              effect_find_positions(&effect, arguments->operands + 1,
                                    (size_t)arguments->operand_count - 1, &error) &&
              (effect.games || FAIL(&error, "%s: no games found", arguments->operands[1])) &&
              effect_try_positions(&effect, &error);
    progress_bar_clear(&bar);
    ok = ok && report(arguments, &effect, referee, started + seconds, &error);
    effect_free(&effect);
    library_close(effect.after);
    library_close(effect.before);
    sources_close(&sources);
    referee_stop(referee);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command try_command = {
    .name = "try",
    .operands = "SOURCE GAMES...",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "See where new patterns change the engine's move, and whether for the better",
    .description =
        "In positions where the file's patterns or joseki match, the engine chooses a move with\n"
        "them and without. Each change is compared with the game, and judged by the reader and,\n"
        "if there is one, by KataGo as a referee.",
    .examples = "katachi try mine.pat games/\n"
                "katachi try mine.pat games/ --katago-model network.bin.gz",
    .options =
        (const Option[]){
            {"positions", OPTION_INTEGER, "N", "how many positions to try (default: 100)",
             .least = 1, .most = 1e6},
            {"playouts", OPTION_INTEGER, "N", "playouts a move (default: 500)", .most = 1e9},
            {"time", OPTION_NUMBER, "SECONDS", "stop after about so long (default: 45)",
             .least = 0.1, .most = 1e6},
            OPTION_SEED,
            OPTION_DB,
            OPTIONS_REFEREE,
            OPTION_THREADS,
            OPTION_ENCODING,
            OPTION_JSON,
            {0},
        },
    .run = run,
};
