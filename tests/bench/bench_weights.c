/* How near the small-board patterns bring the engine's priors to KataGo's, and the weights that
 * would bring them nearest. RECORDS is a folder of small games, such as a tournament leaves.
 *
 *     RECORDS=games KATAGO=katago KATAGO_MODEL=network.bin.gz make run-bench BENCH=weights
 */
#include <stdio.h>

#include "cli/referee/referee.h"
#include "runtime/db/weights.h"
#include "runtime/engine/policy.h"
#include "runtime/engine/proposals/proposer.h"
#include "runtime/playout/playout.h"
#include "runtime/record/collection.h"
#include "runtime/record/replay.h"
#include "tests/support/reading.h"

enum { MOST_PATTERNS = 1024, PASSES = 150, FIRST_MOVE = 3 };
/* KataGo's chances are flatter than the model's. This exponent fits best without the patterns. */
static const double EXPONENT = 0.62;
/* In a game that is decided, its chances say little. */
static const double KOMI = 7.5, CLOSE_LEAD = 8;
static const double RATE = 0.3, SHRINKAGE = 3;

typedef struct {
    float chance, wanted;
    size_t first_term, end_term;
} MoveSample;

typedef struct {
    size_t first, end; /* of its choices */
    bool is_held_back; /* every other game is */
} Sample;

static VECTOR(Sample) samples;
static VECTOR(MoveSample) choices;
static VECTOR(size_t) terms; /* the numbers of patterns */
static const PatternTable *table;
static Error error;

typedef struct {
    Referee *referee;
    Proposer *proposer;
    PlayoutPolicy *shapes;
    Candidates candidates;
    QuickBoard quick;
} Teacher;

static void require(bool done)
{
    if (done)
        return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static void add_sample(Teacher *teacher, Board *board, bool is_held_back)
{
    RefereeOpinion opinion;
    require(referee_ask(teacher->referee,
                        &(RefereeQuestion){board, KOMI, true, .wants_policy = true}, &opinion,
                        &error));
    quick_board_load(&teacher->quick, board, teacher->shapes);
    ProposalRequest request = {board, &teacher->quick, STUDY_PATTERNS, .deadline = INFINITY};
    require(proposer_run(teacher->proposer, &request, &teacher->candidates));
    const ProposedMove *moves = teacher->candidates.moves.items;
    float total = 0;
    for (const ProposedMove *move = moves; move->move != PASS; move++)
        total += opinion.policy[move->move];
    if (total < 0.5F || fabs(opinion.black_lead) > CLOSE_LEAD)
        return;
    size_t first = choices.count;
    for (const ProposedMove *move = moves; move->move != PASS; move++) {
        MoveSample choice = {teacher->candidates.policy[move->move],
                             opinion.policy[move->move] / total, .first_term = terms.count};
        for (int i = 0; i < move->proposal_count; i++)
            if (move->proposals[i].match.table == table)
                require(VECTOR_PUSH(&terms,
                                    (size_t)(move->proposals[i].match.pattern - table->patterns)));
        choice.end_term = terms.count;
        require(VECTOR_PUSH(&choices, choice));
    }
    require(VECTOR_PUSH(&samples, (Sample){first, choices.count, is_held_back}));
}

static bool visit_game(void *teacher, const GameVisit *game, Error *problem)
{
    Replay replay;
    bool ok = replay_begin(&replay, game->record, NULL, problem);
    for (; ok && replay.next; ok = replay_step(&replay, problem))
        if (replay.board->state.move_number >= FIRST_MOVE)
            add_sample(teacher, replay.board, (game->file_number + (size_t)game->game_number) % 2);
    replay_end(&replay);
    return ok;
}

/* The Kullback-Leibler divergence of the priors, as candidates_priors makes them, from KataGo's.
 * Its gradient is added to `slopes`. */
static double divergence(const Sample *sample, const double *weights, double *slopes)
{
    const MoveSample *all = choices.items + sample->first;
    const Tuning *tuning = &USUAL_TUNING;
    size_t count = sample->end - sample->first;
    double raised[MAX_BOARD_AREA], rising[MAX_BOARD_AREA], priors[MAX_BOARD_AREA];
    double plain = 0, whole = 0, flattened = 0, mean_pull = 0, sum = 0;
    for (size_t i = 0; i < count; i++) {
        double lift = 0;
        for (size_t term = all[i].first_term; term < all[i].end_term; term++)
            lift += weights[terms.items[term]];
        plain += all[i].chance;
        whole += raised[i] = lifted(all[i].chance, (float)lift, tuning);
        rising[i] = raised[i] + (lift > 0 ? tuning->model_floor : 0);
    }
    for (size_t i = 0; i < count; i++) {
        priors[i] = tuning->model_share * all[i].chance / plain +
                    (1 - tuning->model_share) * raised[i] / whole;
        flattened += pow(priors[i], EXPONENT);
    }
    double pulls[MAX_BOARD_AREA];
    for (size_t i = 0; i < count; i++) {
        double share = pow(priors[i], EXPONENT) / flattened;
        sum += all[i].wanted > 0 ? all[i].wanted * log(all[i].wanted / share) : 0;
        pulls[i] = (share - all[i].wanted) * EXPONENT * (1 - tuning->model_share) / priors[i];
        mean_pull += pulls[i] * raised[i] / whole;
    }
    for (size_t i = 0; i < count; i++)
        for (size_t term = all[i].first_term; term < all[i].end_term; term++)
            slopes[terms.items[term]] += (pulls[i] - mean_pull) * rising[i] / whole;
    return sum;
}

/* By AdaGrad, from nothing. */
static void fit(double *weights, bool with_held_back)
{
    double squares[MOST_PATTERNS] = {0};
    for (size_t i = 0; i < table->pattern_count; i++)
        weights[i] = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        double slopes[MOST_PATTERNS] = {0};
        for (size_t i = 0; i < samples.count; i++)
            if (with_held_back || !samples.items[i].is_held_back)
                divergence(&samples.items[i], weights, slopes);
        for (size_t i = 0; i < table->pattern_count; i++) {
            double slope = slopes[i] + SHRINKAGE * weights[i];
            squares[i] += slope * slope;
            weights[i] -= RATE * slope / sqrt(squares[i] + 1e-9);
        }
    }
}

static void report(const char *title, const double *weights)
{
    double sum = 0, count = 0, slopes[MOST_PATTERNS] = {0};
    for (size_t i = 0; i < samples.count; i++) {
        count += samples.items[i].is_held_back;
        sum += samples.items[i].is_held_back ? divergence(&samples.items[i], weights, slopes) : 0;
    }
    printf("%s: %.3f nats from KataGo, in %.0f positions\n", title, sum / count, count);
}

static void weigh(void)
{
    double weights[MOST_PATTERNS] = {0};
    report("Without the patterns", weights);
    for (size_t i = 0; i < table->pattern_count; i++)
        weights[i] = pattern_own_weight(&table->patterns[i]);
    report("With their weights", weights);
    fit(weights, false);
    report("With weights from the other games", weights);
    fit(weights, true);
    printf("%-32s %6s %6s\n", "From all the games", "now", "fitted");
    for (size_t i = 0; i < table->pattern_count; i++)
        printf("%-32s %6.2f %6.2f\n", table_text(table, table->patterns[i].name),
               pattern_own_weight(&table->patterns[i]), weights[i]);
}

int main(void)
{
    const char *records = getenv("RECORDS");
    RefereeSettings settings = {getenv("KATAGO"), getenv("KATAGO_MODEL"), 1, USUAL_REFEREE_TIMEOUT};
    if (!records || !settings.program || !settings.network) {
        puts("skipped: needs RECORDS, KATAGO and KATAGO_MODEL");
        return 0;
    }
    Library *library = open_standard_library();
    table = library ? library_first_table(library, SMALL_BOARD_SEGMENT) : NULL;
    require((table && table->pattern_count <= MOST_PATTERNS) ||
            FAIL(&error, "the standard database has no small-board patterns, or too many"));
    RankModel *model = rank_model_open(library, &error);
    static Teacher teacher;
    require(model && (teacher.shapes = playout_policy_load(library, &error)) &&
            (teacher.referee = referee_start(&settings, &error)) &&
            (teacher.proposer = proposer_new(
                 &(ProposerSetup){library, model, &USUAL_TUNING, .megabytes = 1}, &error)));
    table = &teacher.proposer->small_board.sets.items[0]->table;
    require(
        collection_walk(&(CollectionWalk){visit_game, .context = &teacher}, &records, 1, &error));
    referee_stop(teacher.referee);
    weigh();
    return 0;
}
