#include <string.h>

#include "cli/options/knowledge.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/games/accuracy.h"
#include "cli/views/ranking.h"
#include "runtime/db/games/members.h"
#include "runtime/db/standard.h"

static bool names_games(const Arguments *arguments)
{
    return arguments->operand_count > 1 || option_given(arguments, "all-moves") ||
           option_given(arguments, "against") ||
           is_collection(arguments->operands[0], &GAME_DATABASES);
}

static bool rank_position(const Arguments *arguments, Library *library, Error *error)
{
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], error))
        return false;
    Color color = option_given(arguments, "color")
                      ? color_parse(option_text(arguments, "color", ""))
                      : position.board->state.to_move;
    Move next = replay_next(&position.replay);
    RankingView view = {position.board, color, next.color == color ? next.point : NO_POINT,
                        (int)option_integer(arguments, "top", 10), option_given(arguments, "json")};
    RankModel *model = rank_model_open(library, error);
    bool ok = model && ranking_view_print(&view, model, error);
    rank_model_free(model);
    position_free(&position);
    return ok;
}

static bool measure(Library *library, const Corpus *corpus, const CorpusSource *source,
                    GameScores *scores, Error *error)
{
    RankModel *model = rank_model_open(library, error);
    bool ok = model && accuracy_measure(model, corpus_games(corpus), source->threads,
                                        source->progress, scores, error);
    rank_model_free(model);
    return ok;
}

static void print_scores(const Arguments *arguments, const GameScores *scores,
                         const GameScores *baseline)
{
    if (option_given(arguments, "json")) {
        for (Phase phase = 0; phase < PHASE_COUNT; phase++)
            json_print_line(accuracy_json(scores, baseline, phase));
        return;
    }
    printf("%zu game%s\n", scores->count, plural(scores->count));
    accuracy_print(scores, NULL);
    if (!baseline)
        return;
    fputs("\nGain over ", stdout);
    print_text(stdout, option_text(arguments, "against", ""));
    puts(", with 95% intervals");
    accuracy_print(scores, baseline);
    const char *verdict = accuracy_verdict(scores, baseline);
    puts(strcmp(verdict, "better") == 0  ? "\nThe change helped."
         : strcmp(verdict, "worse") == 0 ? "\nThe change hurt."
         : strcmp(verdict, "same") == 0  ? "\nThe change made no difference on these games."
                                         : "\nThese games cannot tell whether the change helped.");
}

static bool score_games(const Arguments *arguments, Library *library, Error *error)
{
    ProgressBar bar;
    progress_bar_start(&bar);
    CorpusSource source = {arguments->operands,
                           (size_t)arguments->operand_count,
                           (int)option_integer(arguments, "size", 0),
                           (int)option_integer(arguments, "threads", core_count()),
                           &STDERR_WARNINGS,
                           &bar.progress,
                           option_text(arguments, "encoding", NULL)};
    const char *against = option_text(arguments, "against", NULL);
    char *standard = standard_database_path();
    Library *other = against ? library_open(&against, 1, standard, error) : NULL;
    Corpus corpus = {0};
    GameScores scores = {0};
    GameScores baseline = {0};
    bool ok = (!against || other) && corpus_load(&corpus, &source, error) &&
              measure(library, &corpus, &source, &scores, error) &&
              (!other || measure(other, &corpus, &source, &baseline, error));
    progress_bar_clear(&bar);
    if (ok)
        print_scores(arguments, &scores, other ? &baseline : NULL);
    VECTOR_FREE(&scores);
    VECTOR_FREE(&baseline);
    corpus_free(&corpus);
    library_close(other);
    free(standard);
    return ok;
}

static ExitStatus run(const Arguments *arguments)
{
    static const char *const for_one[] = {"move", "game", "color", "top"};
    bool many = names_games(arguments);
    for (size_t i = 0; many && i < COUNT_OF(for_one); i++)
        if (option_given(arguments, for_one[i]))
            return usage_error(arguments->command, "--%s is for one position, not for whole games",
                               for_one[i]);
    Error error;
    Library *library = open_knowledge(arguments, &error);
    bool ok = library && (many ? score_games : rank_position)(arguments, library, &error);
    library_close(library);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command predict_command = {
    .name = "predict",
    .operands = "POSITION | GAMES...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Rank a position's moves, or measure how well games are predicted",
    .description =
        "Given one position, shows the moves that a professional is likeliest to play, each with\n"
        "what earned its rank. Given several games, predicts every move\n"
        "and reports how often the move played came first (top-1) or in the first five (top-5).",
    .examples = "katachi predict game.sgf --move 40\n"
                "katachi predict games/\n"
                "katachi predict games/ --db new.kdb --against old.kdb",
    .options =
        (const Option[]){
            OPTION_MOVE,
            OPTION_GAME,
            OPTION_ENCODING,
            {"color", OPTION_COLOR, "B|W",
             .help = "rank this colour's moves (default: whose turn it is)"},
            {"top", OPTION_INTEGER, "N", "how many moves to list (default: 10)", .least = 1,
             .most = MAX_BOARD_AREA},
            {"all-moves", .help = "take one record as a game, and predict all of its moves"},
            {"against", OPTION_TEXT, "DB",
             .help = "say whether the games are predicted better than by DB"},
            OPTION_BOARD_SIZE,
            OPTION_DB,
            OPTION_THREADS,
            OPTION_JSON,
            {0},
        },
    .run = run,
};
