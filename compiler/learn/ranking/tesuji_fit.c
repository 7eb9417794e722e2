#include "compiler/learn/ranking/tesuji_fit.h"

#include "compiler/learn/choices.h"
#include "runtime/engine/proposals/proposer.h"
#include "runtime/playout/playout.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* Reading takes over a second for a game, so one game in GAMES_FOR_ONE is used, within bounds. */
enum { GAMES_FOR_ONE = 14, FEWEST_GAMES_READ = 12, MOST_GAMES_READ = 192, READER_MEGABYTES = 32 };
/* Most tesuji are seen only a few dozen times, and start far from where they belong. */
static const float TESUJI_RATE = 1.2F;

typedef struct {
    Proposer *proposer;
    Candidates candidates;
    QuickBoard quick;
} Student;

typedef struct {
    ProposerSetup setup;
    const PlayoutPolicy *policy;
    Student *students; /* by thread */
} TesujiFit;

static bool is_fitted_here(const PatternWeight *pattern)
{
    return pattern && !pattern->is_fixed && !pattern->is_joseki &&
           (pattern->reads || is_asked_everywhere(pattern));
}

static void describe_move(const TesujiFit *fit, const ProposedMove *move, float chance,
                          bool was_played, MoveChoices *choices)
{
    const PatternWeight *first = fit->setup.model->pattern_priors.pattern_weights.items;
    float lift = move->lift;
    bool has_term = false;
    for (int i = 0; i < move->proposal_count; i++) {
        const PatternWeight *pattern = move->proposals[i].pattern_weight;
        if (!is_fitted_here(pattern))
            continue;
        choices_add_term(choices, (uint32_t)(pattern - first));
        lift -= pattern->weight;
        has_term |= pattern->value > 0;
    }
    choices_add_move(choices, logf(chance + (has_term ? USUAL_TUNING.model_floor : 0)) + lift,
                     was_played);
}

static bool describe(void *context, int thread, Board *board, Move played, MoveChoices *choices)
{
    const TesujiFit *fit = context;
    Student *student = &fit->students[thread];
    Candidates *candidates = &student->candidates;
    if (played.color != board->state.to_move)
        return true;
    quick_board_load(&student->quick, board, fit->policy);
    ProposalRequest request = {board, &student->quick, STUDY_TESUJI, .deadline = INFINITY};
    if (!proposer_run(student->proposer, &request, candidates))
        return false;
    if (candidates->policy[played.point] == 0)
        return true;
    for (const ProposedMove *move = candidates->moves.items; move->move != PASS; move++)
        describe_move(fit, move, candidates->policy[move->move], move->move == played.point,
                      choices);
    choices_end_position(choices);
    return true;
}

/* Gives whether there is anything to fit. What was seen stays marked so. */
static bool restart_steps(const PatternPriors *priors, Strength *strengths)
{
    bool any = false;
    for (size_t i = 0; i < priors->pattern_weights.count; i++) {
        if (is_fitted_here(&priors->pattern_weights.items[i])) {
            strengths[i].squares = MIN(strengths[i].squares, 1);
            any = true;
        }
    }
    return any;
}

bool tesuji_weights_fit(const RankModel *model, GameSpan games, const CorpusSource *source,
                        Strength *strengths, Error *error)
{
    Library *library = model->pattern_priors.library;
    if (!restart_steps(&model->pattern_priors, strengths))
        return true;
    int threads = MIN(MAX(source->threads, 1), (int)MOST_THREADS);
    PlayoutPolicy *policy = playout_policy_load(library, error);
    Tuning tuning = USUAL_TUNING;
    tuning.urgent_share = 0;
    TesujiFit fit = {{library, model, &tuning, .megabytes = READER_MEGABYTES},
                     policy,
                     calloc((size_t)threads, sizeof(Student))};
    bool ok = policy && (fit.students || FAIL_MEMORY(error));
    for (int i = 0; ok && i < threads; i++)
        ok = (fit.students[i].proposer = proposer_new(&fit.setup, error)) != NULL;
    games.count =
        MIN(games.count, MIN(MAX(games.count / GAMES_FOR_ONE, FEWEST_GAMES_READ), MOST_GAMES_READ));
    ok = ok && (choices_fit(&(ChoiceFit){describe, &fit, strengths, threads, source->progress,
                                         "Weighing tesuji", TESUJI_RATE},
                            games) ||
                FAIL_MEMORY(error));
    for (int i = 0; fit.students && i < threads; i++) {
        proposer_free(fit.students[i].proposer);
        candidates_free(&fit.students[i].candidates);
    }
    free(fit.students);
    free(policy);
    return ok;
}
