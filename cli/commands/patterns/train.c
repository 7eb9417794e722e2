#include <signal.h>
#include <string.h>

#include "cli/options/knowledge.h"
#include "cli/options/remake.h"
#include "cli/output.h"
#include "cli/views/games/training.h"
#include "compiler/learn/fights/fight_training.h"
#include "compiler/learn/ownership/temporal_difference.h"
#include "runtime/fight/model.h"

enum {
    USUAL_MEGABYTES = 512,
    SELF_PLAY_SIZE = 9,
    SELF_PLAY_GAMES = 4000,
    FIGHTS_A_GAME = 4,
    USUAL_FIGHTS = 2000,
    MOST_CHECKED_GAMES = 500,
    FEWEST_GAMES = 2,
    GAMES_A_CHECK = 20, /* one game in so many checks what was trained */
    SELF_PLAY_CHECKS = 100,
};

typedef struct {
    const Arguments *arguments;
    LearnedFolder folder; /* it names none when the database's network is only checked */
    Training training;
    ProgressBar bar;
    Library *library;
    Corpus corpus;
    LearnedFile file;
    Network *network;      /* of ownership */
    GraphWeights *weights; /* of reading */
} TrainingJob;

/* The signals that ask for a stop are blocked, so they wait to be noticed here. */
static bool report_progress(void *context, const char *stage, size_t done, size_t total)
{
    TrainingJob *job = context;
    sigset_t waiting;
    sigpending(&waiting);
    return !sigismember(&waiting, SIGINT) && !sigismember(&waiting, SIGTERM) &&
           progress_report(&job->bar.progress, stage, done, total);
}

static void block_stop_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
}

static bool load_games(TrainingJob *job, Error *error)
{
    const Arguments *arguments = job->arguments;
    CorpusSource source = {arguments->operands + 1,
                           (size_t)arguments->operand_count - 1,
                           (int)option_integer(arguments, "size", 0),
                           (int)option_integer(arguments, "threads", core_count()),
                           &STDERR_WARNINGS,
                           job->training.progress,
                           option_text(arguments, "encoding", NULL)};
    if (source.path_count && !corpus_load(&job->corpus, &source, error))
        return false;
    corpus_shuffle(&job->corpus, job->training.seed);
    return true;
}

static GameSpan first_games(const TrainingJob *job, size_t most)
{
    return (GameSpan){job->corpus.games.items, MIN(job->corpus.games.count, most)};
}

static bool load_network(TrainingJob *job, NetworkShape shape, Error *error)
{
    job->network = network_load(job->library, shape, error);
    return job->network != NULL;
}

static bool load_weights(TrainingJob *job, Error *error)
{
    return fight_weights_load(job->library, &job->weights, error) &&
           (job->weights || FAIL(error, "no database holds the reader's network"));
}

static size_t fights_for(const TrainingJob *job, GameSpan games)
{
    return (size_t)option_integer(job->arguments, "fights",
                                  (int64_t)MIN(games.count * FIGHTS_A_GAME, USUAL_FIGHTS));
}

/* Trains on some of the games, and leaves the others in their place. */
static bool train_reading(TrainingJob *job, GameSpan *games, Error *error)
{
    const Arguments *arguments = job->arguments;
    const char *source = arguments->operands[1];
    if (games->count < FEWEST_GAMES)
        return FAIL(error, "%s: training needs at least %d different games", source, FEWEST_GAMES);
    size_t held_out = MIN((games->count + GAMES_A_CHECK - 1) / GAMES_A_CHECK, MOST_CHECKED_GAMES);
    FightTraining run = {&job->training,
                         {games->items + held_out, games->count - held_out},
                         (int)option_integer(arguments, "threads", 1),
                         option_given(arguments, "afresh") ? NULL : job->weights};
    games->count = held_out;
    job->training.games = fights_for(job, run.games);
    GraphWeights *trained = fights_train(&run, error);
    free(job->weights);
    job->weights = trained;
    return (trained || FAIL(error, "%s: %s", source, error->message)) &&
           fight_weights_save(trained, &job->folder, job->file, error);
}

static bool do_reading(TrainingJob *job, Error *error)
{
    bool trains = job->folder.folder;
    GameSpan games =
        first_games(job, (size_t)option_integer(job->arguments, "games",
                                                trains ? INT32_MAX : MOST_CHECKED_GAMES));
    PolicyCheck check;
    bool done = (trains ? fight_weights_load(job->library, &job->weights, error) &&
                              train_reading(job, &games, error)
                        : load_weights(job, error)) &&
                policy_check(&check, job->weights, games, &job->training, error);
    progress_bar_clear(&job->bar);
    if (done && option_given(job->arguments, "json"))
        json_print_line(json_policy_check(&check));
    else if (done)
        print_policy_check(&check);
    return done;
}

static bool mine_guides(TrainingJob *job, FightSource *source, Error *error)
{
    Buffer text = {0};
    size_t count = 0;
    learned_file_begin(&job->folder, LEARNED_GUIDES, &text);
    bool done = guides_mine(source, &job->training, &text, &count, error) &&
                learned_file_finish(&job->folder, LEARNED_GUIDES, &text, error);
    buffer_free(&text);
    progress_bar_clear(&job->bar);
    if (done && option_given(job->arguments, "json"))
        json_print_line(json_pack("{sI}", "guides", (json_int_t)count));
    else if (done)
        printf("%zu guide%s mined.\n", count, plural(count));
    return done;
}

static bool check_guides(TrainingJob *job, FightSource *source, Error *error)
{
    GuideCheck check;
    Guides *guides = guides_new(job->library, error);
    bool done = guides && guides_check(&check, source, guides, &job->training, error);
    guides_free(guides);
    progress_bar_clear(&job->bar);
    if (done && option_given(job->arguments, "json"))
        json_print_line(json_guide_check(&check));
    else if (done)
        print_guide_check(&check);
    return done;
}

static bool do_guides(TrainingJob *job, Error *error)
{
    GameSpan games = first_games(job, (size_t)option_integer(job->arguments, "games", INT32_MAX));
    job->training.games = fights_for(job, games);
    if (!load_weights(job, error))
        return false;
    FightModel *model = fight_model_new(job->weights);
    FightSource source;
    bool done = ((fight_source_open(&source, games, model, job->training.seed) && model) ||
                 FAIL_MEMORY(error)) &&
                (job->folder.folder ? mine_guides : check_guides)(job, &source, error);
    fight_source_close(&source);
    fight_model_free(model);
    return done;
}

static bool check_ownership(TrainingJob *job, BoardSize size, Error *error)
{
    OwnershipCheck *check = calloc(1, sizeof *check);
    if (!check)
        return FAIL_MEMORY(error);
    GameSpan games = first_games(job, job->training.games);
    bool done = games.count
                    ? ownership_check_by_records(check, job->network, games, job->library,
                                                 &job->training, error)
                    : ownership_check_by_play(check, job->network, size, &job->training, error);
    progress_bar_clear(&job->bar);
    if (done && option_given(job->arguments, "json"))
        json_print_line(json_ownership_check(check));
    else if (done)
        print_ownership_check(check, games.count);
    free(check);
    return done;
}

static bool do_ownership(TrainingJob *job, Error *error)
{
    int side = (int)option_integer(job->arguments, "size", SELF_PLAY_SIZE);
    BoardSize size = {side, side};
    Training *training = &job->training;
    if (!job->folder.folder) {
        int64_t usual = job->corpus.games.count ? INT32_MAX : SELF_PLAY_CHECKS;
        training->games = (size_t)option_integer(job->arguments, "games", usual);
        return load_network(job, OWNERSHIP_SHAPE, error) && check_ownership(job, size, error);
    }
    training->games = (size_t)option_integer(job->arguments, "games", SELF_PLAY_GAMES);
    if (!(job->network = ownership_train(training, size, error)) ||
        !network_save(job->network, &job->folder, LEARNED_OWNERSHIP, error))
        return false;
    training->games = MIN((training->games + GAMES_A_CHECK - 1) / GAMES_A_CHECK, SELF_PLAY_CHECKS);
    return check_ownership(job, size, error);
}

static ExitStatus work(TrainingJob *job)
{
    Error error;
    Progress progress = {report_progress, job};
    job->training.progress = &progress;
    progress_bar_start(&job->bar);
    bool done =
        (!job->folder.folder || learned_folder_prepare_network(&job->folder, job->file, &error)) &&
        (job->library = open_knowledge(job->arguments, &error)) && load_games(job, &error);
    block_stop_signals();
    done = done && (job->file == LEARNED_OWNERSHIP ? do_ownership
                    : job->file == LEARNED_GUIDES  ? do_guides
                                                   : do_reading)(job, &error);
    progress_bar_clear(&job->bar);
    job->training.progress = NULL;
    free(job->network);
    free(job->weights);
    corpus_free(&job->corpus);
    library_close(job->library);
    return done ? EXIT_DONE : report_error(&error);
}

static ExitStatus run(const Arguments *arguments)
{
    static const char *const DECIDING[] = {"db",     "size",   "games",    "memory", "seed",
                                           "fights", "afresh", "compress", NULL};
    const Command *command = arguments->command;
    bool pruning = strcmp(arguments->operands[0], PRUNING_SEGMENT) == 0;
    bool guides = strcmp(arguments->operands[0], GUIDES_SEGMENT) == 0;
    bool reading = pruning || guides || strcmp(arguments->operands[0], READING_SEGMENT) == 0;
    bool trains = option_given(arguments, "output"), has_games = arguments->operand_count > 1;
    if (!reading && strcmp(arguments->operands[0], OWNERSHIP_SEGMENT) != 0)
        return usage_error(command, "name what to train first: guides, reading or ownership");
    if (trains == option_given(arguments, "check"))
        return usage_error(command, "give either -o FOLDER, to train, or --check");
    if (reading && !has_games)
        return usage_error(command, "learning to read needs games: name files or folders");
    if (!reading && trains && has_games)
        return usage_error(
            command, "the ownership network learns from its own games; records only --check it");
    Buffer remake = {0};
    describe_command(arguments, arguments->operands, (size_t)arguments->operand_count, DECIDING,
                     &remake);
    TrainingJob job = {
        arguments,
        {option_text(arguments, "output", NULL), buffer_text(&remake),
         option_given(arguments, "compress")},
        {.seed = (uint64_t)option_integer(arguments, "seed", 1),
         .memory = (size_t)option_integer(arguments, "memory", USUAL_MEGABYTES) << 20},
        .file = pruning   ? LEARNED_PRUNING
                : guides  ? LEARNED_GUIDES
                : reading ? LEARNED_READING
                          : LEARNED_OWNERSHIP,
    };
    ExitStatus status = work(&job);
    buffer_free(&remake);
    return status;
}

const Command train_command = {
    .name = "train",
    .operands = "reading|guides|ownership [GAMES...]",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Train or check the reader's network, its guides, or ownership",
    .description =
        "The reader's network learns from fights that it draws from GAMES and plays out, and the\n"
        "ownership network from games against itself. Each is written as a pattern file, to be\n"
        "compiled, and is then checked on games that it has not seen. Ctrl-C stops it, and leaves\n"
        "the folder's files whole. `pruning` is another name for `reading`.\n"
        "\n"
        "`guides` mines guiding patterns from the reader's proofs of such fights, as diagrams to\n"
        "edit. With --check it shows how much reading the database's guides save.",
    .examples = "katachi train reading games/ -o learned\n"
                "katachi train guides games/ --check --db mine.kdb\n"
                "katachi train ownership --games 500 -o learned\n"
                "katachi train ownership other-games/ --size 9 --check --db mine.kdb",
    .options =
        (const Option[]){
            {"output", OPTION_TEXT, "FOLDER", "train, and write the network there", .letter = 'o'},
            {"check", .help = "only check the database's network, on GAMES or by self-play"},
            {"games", OPTION_INTEGER, "N",
             "use or play so many (default: all for reading, 4000 for ownership)", .least = 1,
             .most = 1e9},
            {"fights", OPTION_INTEGER, "N", "play so many fights (default: 4 a game, up to 2000)",
             .least = 1, .most = 1e9},
            {"afresh", .help = "start the reader's network at random, not from the database's"},
            {"size", OPTION_INTEGER, "N",
             "only games on an NxN board; the board for self-play (default: 9)",
             .least = MIN_BOARD_SIZE, .most = MAX_BOARD_SIZE},
            {"memory", OPTION_INTEGER, "MB", "the most memory for lessons (default: 512)",
             .least = 1, .most = 1e6},
            {"compress", .help = "write the file as .pat.xz"},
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
