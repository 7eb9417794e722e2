#include "runtime/reader/sampler/study.h"

#include <string.h>

#include "runtime/db/playout_table.h"
#include "runtime/life/unconditional.h"
#include "runtime/reader/answering.h"
#include "runtime/reader/depends.h"
#include "runtime/reader/reader_state.h"
#include "runtime/tactics/ladder.h"

/* A guide of this value doubles its move's weight, or with `avoid` halves it. */
enum { DOUBLING_VALUE = 10 };

Study *study_begin(Reader *reader, Board *board)
{
    if (!reader->study)
        reader->study = calloc(1, sizeof *reader->study);
    Study *study = reader->study;
    if (study && !study->sampler)
        study->sampler = sampler_new(reader->sampler_memory);
    if (!study || !study->sampler || !groups_find(&study->groups, board, NULL))
        return NULL;
    study->reader = reader;
    study->board = board;
    return study;
}

void study_free(Study *study)
{
    if (!study)
        return;
    groups_free(&study->groups);
    sampler_free(study->sampler);
    board_free(study->scratch);
    ranker_free(study->ranker);
    rank_model_free(study->model);
    free(study->strengths);
    free(study);
}

bool study_cut(Study *study, const PointSet *stones, Color starter)
{
    const Board *board = study->board;
    const Steering *steering = &study->reader->steering;
    Commission commission = {*stones, steering->region, steering->tried,
                             invincible_stones(board, BLACK)};
    PointSet white = invincible_stones(board, WHITE);
    set_unite(&commission.invincible, &white);
    if (steering->first > PASS)
        set_add(&commission.wanted, steering->first);
    best_first_clear(study->reader->search);
    Outline outline;
    if (!outline_around(&outline, board, &study->groups, &commission))
        return false;
    site_cut(&study->site, board, &outline);
    local_start(&study->start, &study->site, board, starter);
    policy_reset(sampler_policy(study->sampler), &study->site);
    memset(&study->stake, 0, sizeof study->stake);
    return true;
}

static bool is_met(const Goal *goal, unsigned dead, int *index)
{
    if (!goal_is_compound(goal))
        return (dead >> (*index)++ & 1) == (goal->kind == GOAL_KILL || goal->kind == GOAL_CAPTURE);
    bool left = is_met(goal->left, dead, index);
    bool right = is_met(goal->right, dead, index);
    return goal->kind == GOAL_AND ? left && right : left || right;
}

static void add_lives(Study *study, const Goal *goal)
{
    if (goal_is_compound(goal)) {
        add_lives(study, goal->left);
        add_lives(study, goal->right);
        return;
    }
    PointSet stones = goal_stones(goal, study->board);
    stake_add_life(&study->stake, site_spots(&study->site, &stones),
                   board_at(study->board, goal->a));
}

void study_set_goal(Study *study, const Goal *goal)
{
    Stake *stake = &study->stake;
    study->goal = *goal;
    *stake = (Stake){0};
    stake->side = goal_side(goal, study->board);
    add_lives(study, goal);
    for (unsigned dead = 0; dead < 1U << stake->count; dead++)
        stake->met[dead] = is_met(goal, dead, &(int){0});
}

Answer study_prove(Study *study, Budget budget)
{
    Allowance allowance = allowance_of(budget, 1);
    Steering *steering = &study->reader->steering;
    ProofTree *kept = steering->tree; /* until there is a result to replace it with */
    ProofTree tree = {0};
    steering->tree = kept ? &tree : NULL;
    Answer answer =
        answer_goal(study->reader, study->board, &study->goal, study->start.to_move, &allowance);
    steering->tree = kept;
    if (kept && answer.result) {
        VECTOR_FREE(&kept->steps);
        *kept = tree;
    } else {
        VECTOR_FREE(&tree.steps);
    }
    return answer;
}

int study_breadth(const Study *study)
{
    return spots_count(study->start.stones[EMPTY] & study->site.core);
}

/* The guides' opinion of each move on the study's board, as a factor on its weight. */
static void study_advice(Study *study, const LocalBoard *local, float factors[SPOT_NAMES])
{
    const Site *site = &study->site;
    for (int spot = 0; spot < SPOT_NAMES; spot++)
        factors[spot] = 1;
    PointSet where = site_points(site, local->stones[EMPTY] & site->core);
    GuideQuery query = {TOPIC_LIFE, local->to_move, .where = &where};
    const GuidedMoves *list = guides_advise(study->reader->evaluator.guides, study->board, &query);
    for (size_t i = 0; i < list->count; i++) {
        const GuidedMove *advice = &list->items[i];
        float factor = 1 + (float)advice->pattern->value / DOUBLING_VALUE;
        Spot spot = site->spots[advice->move];
        factors[spot] = advice->pattern->kind == KIND_AVOID ? MIN(factors[spot], 1 / factor)
                                                            : MAX(factors[spot], factor);
    }
}

const Ranking *study_ranking(Study *study, Color color)
{
    if (!study->model && study->reader->library)
        study->model = rank_model_open(study->reader->library, NULL);
    if (!study->ranker && study->model)
        study->ranker = ranker_new(study->model, RANK_QUICK);
    return study->ranker ? ranker_rank(study->ranker, study->board, color) : NULL;
}

/* Plays as much of a line on the board as is possible there, and gives how much that is. */
static int replay(Study *study, Color mover, const Spot *line, int length)
{
    int played = 0;
    for (; played < length; played++, mover = opponent(mover)) {
        Point point = study->site.points[line[played]];
        Legality legality = board_check(study->board, mover, point);
        bool possible = legality == MOVE_LEGAL || legality == MOVE_KO || legality == MOVE_SUPERKO;
        if (!possible || !board_force(study->board, mover, point))
            break;
    }
    return played;
}

static void take_back(Board *board, int moves)
{
    while (moves--)
        board_undo(board);
}

static void advise_sampler(void *context, Trial *trial, const Spot *line, int length,
                           float hints[SPOT_NAMES])
{
    Study *study = context;
    Color mover = trial->local.to_move;
    int played = replay(study, length % 2 ? opponent(mover) : mover, line, length);
    if (played == length) {
        float factors[SPOT_NAMES];
        study_advice(study, &trial->local, factors);
        const Ranking *ranking = study_ranking(study, mover);
        for (int i = 0; ranking && i < ranking->count; i++)
            hints[study->site.spots[ranking->points[i]]] = ranking->probabilities[i];
        trial_take_advice(trial, factors);
    }
    take_back(study->board, played);
}

/* The playout table, or NULL. */
static const uint16_t *strengths_of(Study *study)
{
    if (study->strengths || !study->reader->library)
        return study->strengths;
    uint16_t *strengths = malloc(PLAYOUT_INDEXES * sizeof *strengths);
    if (strengths && playout_table_load(study->reader->library, strengths, NULL))
        return study->strengths = strengths;
    free(strengths);
    return NULL;
}

static bool is_laddered(void *context, const LocalBoard *local, Color color, Spot spot)
{
    const Study *study = context;
    FOR_EACH_SPOT (each, study->site.all)
        if (board_at(study->scratch, study->site.points[each]) != local->colors[each])
            board_set(study->scratch, study->site.points[each], local->colors[each]);
    return ladder_catches_move(study->scratch, color, study->site.points[spot], NULL);
}

static bool equip_policy(Study *study)
{
    board_free(study->scratch);
    study->scratch = board_clone(study->board);
    Policy *policy = sampler_policy(study->sampler);
    policy->strengths = strengths_of(study);
    policy->is_laddered = study->scratch ? is_laddered : NULL;
    policy->context = study;
    return study->scratch != NULL;
}

bool study_start_sampler(Study *study, const LocalBoard *start, const Stake *stake,
                         const Poll *poll)
{
    const Site *site = &study->site;
    const Steering *steering = &study->reader->steering;
    Brief brief = {start,
                   stake,
                   .seed = (uint64_t)poll->searches,
                   .threat_price = poll->threat_price,
                   .advise = advise_sampler,
                   .context = study};
    if (start->to_move == study->start.to_move) {
        brief.forbidden = site_spots(site, &steering->forbidden);
        Spot first = steering->first > PASS ? site->spots[steering->first] : NO_SPOT;
        brief.first = first < MAX_SPOTS ? spot_bit(first) : 0;
        brief.first_pass = steering->first && !brief.first;
        brief.tried = site_spots(site, &steering->tried) | poll->favourites;
        FOR_EACH_SPOT (spot, start->stones[EMPTY])
            if (board_check(study->board, start->to_move, site->points[spot]) != MOVE_LEGAL)
                brief.illegal |= spot_bit(spot);
    }
    if (poll->searches)
        policy_reset(sampler_policy(study->sampler), site);
    return equip_policy(study) && sampler_start(study->sampler, &brief);
}

Answer study_guess(Study *study, const Poll *poll)
{
    Spot first = poll_best_move(poll);
    Forecast forecast;
    sampler_forecast(study->sampler, first, &forecast);
    Answer answer = {.guess = poll_result(poll, first, &forecast),
                     .move = study->site.points[first]};
    Spot line[LONGEST_LINE];
    int length = sampler_line(study->sampler, first, line, LONGEST_LINE);
    answer.line_length = replay(study, study->start.to_move, line, length);
    take_back(study->board, answer.line_length);
    for (int i = 0; i < answer.line_length; i++)
        answer.line[i] = study->site.points[line[i]];
    PointSet points = site_points(&study->site, study->site.all);
    answer.depends = reading_depends_on(study->board, &points);
    return answer;
}
