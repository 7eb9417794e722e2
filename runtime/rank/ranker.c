#include "runtime/board/recount.h"
#include "runtime/rank/ranker_state.h"

Ranker *ranker_new(const RankModel *model, RankEffort effort)
{
    Ranker *ranker = calloc(1, sizeof *ranker);
    if (!ranker)
        return NULL;
    ranker->model = model;
    surroundings_init(&ranker->surroundings);
    tracker_init(&ranker->tracker, &model->shapes);
    if (effort == RANK_QUICK || model->pattern_priors.pattern_weights.count == 0)
        return ranker;
    ranker->scanner = prior_scanner_new(&model->pattern_priors, effort == RANK_MINED);
    if (ranker->scanner)
        return ranker;
    ranker_free(ranker);
    return NULL;
}

void ranker_free(Ranker *ranker)
{
    if (!ranker)
        return;
    prior_scanner_free(ranker->scanner);
    free(ranker);
}

static void add_network_scores(Ranker *ranker)
{
    ScoredMoves *scored = &ranker->scored;
    surroundings_prepare(&ranker->surroundings, scored);
    for (int i = 0; i < scored->shortlisted; i++) {
        uint16_t facts[MOST_FACTS];
        MoveClass move_class;
        NetworkTrace trace;
        int count =
            surroundings_list(&ranker->surroundings, scored->shortlist[i], &move_class, facts);
        ranker->network_scores[i] =
            move_network_output(&ranker->model->networks[move_class], facts, count, &trace);
        scored->weights[scored->shortlist[i]] += ranker->network_scores[i];
    }
}

/* However many patterns bind a move, it is bound once, and `never` beats `always`. */
static bool add_fired_weights(Ranker *ranker)
{
    ScoredMoves *scored = &ranker->scored;
    const FiredWeights *list = prior_scan(
        ranker->scanner, &(PriorQuery){scored->input.board, scored->input.color, scored->favourites,
                                       .count = scored->favourite_count});
    if (!list)
        return false;
    for (int i = 0; i < scored->count; i++) {
        MoveBinding binding = BINDS_NOT;
        FOR_EACH_FIRED(fired, list, scored->points[i])
        {
            const PatternWeight *pattern_weight =
                &ranker->model->pattern_priors.pattern_weights.items[fired->pattern_weight];
            scored->weights[i] += pattern_weight->weight;
            binding = MAX(binding, pattern_weight->binding);
        }
        scored->weights[i] += BINDING_WEIGHTS[binding];
    }
    return true;
}

const Ranking *ranker_rank(Ranker *ranker, Board *board, Color color)
{
    ScoredMoves *scored = &ranker->scored;
    BoardCheckpoint before = board_checkpoint(board);
    tracker_follow(&ranker->tracker, board);
    ScoringInput input = {board, color, tracked_shapes(&ranker->tracker, color),
                          tracked_shapes(&ranker->tracker, opponent(color))};
    score_moves(scored, &input, &ranker->model->features);
    if (ranker->model->networks)
        add_network_scores(ranker);
    if (ranker->scanner && !add_fired_weights(ranker))
        return NULL;
    SELF_CHECK(board_restore_fault(board, before));
    softmax(scored->weights, scored->count, ranker->probabilities);
    ranker->ranking = (Ranking){scored->count,   scored->points,     ranker->probabilities,
                                scored->weights, scored->favourites, scored->favourite_count};
    return &ranker->ranking;
}

int ranking_best(const Ranking *ranking, int most, int *indexes)
{
    int count = 0;
    for (int i = 0; i < ranking->count; i++) {
        int place = count;
        for (; place && ranking->weights[indexes[place - 1]] < ranking->weights[i]; place--)
            if (place < most)
                indexes[place] = indexes[place - 1];
        if (place < most)
            indexes[place] = i;
        count += count < most;
    }
    return count;
}

int ranking_place(const Ranking *ranking, int index)
{
    int ahead = 0;
    for (int i = 0; i < ranking->count; i++)
        ahead += i < index ? ranking->weights[i] >= ranking->weights[index]
                           : ranking->weights[i] > ranking->weights[index];
    return ahead;
}

int ranking_find(const Ranking *ranking, Point point)
{
    for (int i = 0; i < ranking->count; i++)
        if (ranking->points[i] == point)
            return i;
    return -1;
}
