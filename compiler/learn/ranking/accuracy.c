#include "compiler/learn/ranking/accuracy.h"

#include <math.h>

const char *phase_name(Phase phase)
{
    static const char *const names[PHASE_COUNT] = {"opening", "middle", "endgame", "all"};
    return names[phase];
}

static Phase phase_of(const Board *board)
{
    int moves_on_19 = board->state.move_number * 19 * 19 / (board->size.width * board->size.height);
    return moves_on_19 < 50 ? PHASE_OPENING : moves_on_19 < 150 ? PHASE_MIDDLE : PHASE_ENDGAME;
}

typedef struct {
    Ranker *ranker;
    GameScore score;
} Scoring;

static bool score_move(void *context, Board *board, Move move)
{
    Scoring *scoring = context;
    const Ranking *ranking = ranker_rank(scoring->ranker, board, move.color);
    if (!ranking)
        return false;
    int played = ranking_find(ranking, move.point);
    int ahead = ranking_place(ranking, played);
    double values[MEASURE_COUNT] = {ahead < 1, ahead < 5, logf(ranking->probabilities[played])};
    Phase phases[] = {phase_of(board), PHASE_ALL};
    for (size_t i = 0; i < COUNT_OF(phases); i++) {
        scoring->score.moves[phases[i]]++;
        for (int measure = 0; measure < MEASURE_COUNT; measure++)
            scoring->score.sums[phases[i]][measure] += values[measure];
    }
    return true;
}

typedef struct {
    const RankModel *model;
    GameSpan games;
    const Progress *progress;
    GameScore *scores;
    Ranker *rankers[MOST_THREADS];
} Measuring;

static bool score_game(void *context, size_t game, int thread)
{
    Measuring *measuring = context;
    if (thread == 0)
        progress_report(measuring->progress, "Predicting", game, measuring->games.count);
    if (!measuring->rankers[thread])
        measuring->rankers[thread] = ranker_new(measuring->model, RANK_WHOLE);
    Scoring scoring = {.ranker = measuring->rankers[thread]};
    bool ok = scoring.ranker && corpus_replay(&measuring->games.items[game], score_move, &scoring);
    measuring->scores[game] = scoring.score;
    return ok;
}

bool accuracy_measure(const RankModel *model, GameSpan games, int threads, const Progress *progress,
                      GameScores *scores, Error *error)
{
    scores->count = 0;
    if (!VECTOR_RESERVE(scores, games.count))
        return FAIL_MEMORY(error);
    Measuring measuring = {model, games, progress, .scores = scores->items};
    bool ok = parallel_run(games.count, threads, score_game, &measuring);
    for (int thread = 0; thread < MOST_THREADS; thread++)
        ranker_free(measuring.rankers[thread]);
    scores->count = ok ? games.count : 0;
    return ok || FAIL_MEMORY(error);
}

size_t accuracy_moves(const GameScores *scores, Phase phase)
{
    size_t moves = 0;
    for (size_t game = 0; game < scores->count; game++)
        moves += scores->items[game].moves[phase];
    return moves;
}

/* The 97.5th percentile of Student's t, to within 1%. */
static double t_percentile(size_t freedom)
{
    static const double few[] = {INFINITY, 12.706, 4.303, 3.182};
    double n = (double)freedom;
    return freedom < COUNT_OF(few) ? few[freedom] : 1.96 + 2.372 / n + 3.5 / (n * n);
}

static double gain(const GameScores *scores, const GameScores *baseline, size_t game, Phase phase,
                   Measure measure)
{
    return scores->items[game].sums[phase][measure] -
           (baseline ? baseline->items[game].sums[phase][measure] : 0);
}

MeanWithMargin accuracy_estimate(const GameScores *scores, const GameScores *baseline, Phase phase,
                                 Measure measure)
{
    double moves = (double)accuracy_moves(scores, phase);
    MeanWithMargin estimate = {0, INFINITY};
    size_t games = 0;
    for (size_t game = 0; moves > 0 && game < scores->count; game++) {
        estimate.mean += gain(scores, baseline, game, phase, measure) / moves;
        games += scores->items[game].moves[phase] > 0;
    }
    if (games < 2)
        return estimate;
    double squares = 0;
    for (size_t game = 0; game < scores->count; game++) {
        double excess = gain(scores, baseline, game, phase, measure) -
                        estimate.mean * (double)scores->items[game].moves[phase];
        squares += excess * excess;
    }
    estimate.margin =
        t_percentile(games - 1) * sqrt(squares * (double)games / (double)(games - 1)) / moves;
    return estimate;
}
