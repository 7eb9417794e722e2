#include "runtime/solve/stakes.h"

#include <math.h>

#include "runtime/board/blocks.h"
#include "runtime/reader/reader_state.h"

/* Beside a stone, which is worth 1. */
static const float ROOM_WORTH = 0.3F;
static const float OUTSIDE_WORTH = 0.1F;

/* Of the budget. */
static const double WAITING_SHARE = 0.03; /* for what happens if the opponent starts */
static const double FIRST_LOOK_SHARE = 0.07;
static const double SEARCH_SHARE = 0.7;
static const double PROOF_SHARE = 0.03;
static const double READING_SHARE = 0.06;
static const double SECOND_OPINION_SHARE = 0.11;

typedef struct {
    Study *study;
    Solution *solution;
    Stake everything;
    Forecast waiting;
} Inquiry;

/* Scaled so that the largest weak group is worth about 1. */
static void weigh_site(const Study *study, Stake *stake)
{
    const Site *site = &study->site;
    float largest = 3;
    FOR_EACH_SPOT (spot, site->all) {
        const Group *group = group_at(&study->groups, site->points[spot]);
        bool is_weak = group && group->room_size < OPEN_ROOM;
        if (is_weak && spots_have(site->weak, spot))
            largest =
                MAX(largest, (float)group->stone_count + ROOM_WORTH * (float)group->room_size);
        stake->worth[spot] = study->start.colors[spot] != EMPTY ? 1
                             : !spots_have(site->core, spot)    ? 0
                             : is_weak                          ? ROOM_WORTH
                                                                : OUTSIDE_WORTH;
    }
    FOR_EACH_SPOT (spot, site->all)
        stake->worth[spot] /= largest;
}

/* Adds a search for everything to the poll, and forecasts the poll's best move. */
static bool search(Inquiry *inquiry, const LocalBoard *start, Budget budget, Poll *poll,
                   Forecast *forecast)
{
    Study *study = inquiry->study;
    if (!study_start_sampler(study, start, &inquiry->everything, poll))
        return false;
    inquiry->solution->nodes += sampler_run(study->sampler, budget);
    *poll = poll_with(poll, study->sampler);
    sampler_forecast(study->sampler, poll_best_move(poll), forecast);
    return true;
}

/* Of linked stones: how many the move wins for the starter, and how many it might have. */
typedef struct {
    Point stone;
    float won, to_win;
} Gain;

static Gain gain_of(const Inquiry *inquiry, const Forecast *forecast, const PointSet *stones)
{
    const Study *study = inquiry->study;
    float sign = study->start.to_move == BLACK ? 1 : -1;
    Gain gain = {0};
    int largest = 0;
    FOR_EACH_SPOT (spot, site_spots(&study->site, stones)) {
        Point stone = study->site.points[spot];
        gain.won += sign * (forecast->owner[spot] - inquiry->waiting.owner[spot]) / 2;
        gain.to_win += (1 - sign * inquiry->waiting.owner[spot]) / 2;
        if (block_size(study->board, stone) > largest) {
            largest = block_size(study->board, stone);
            gain.stone = stone;
        }
    }
    return gain;
}

/* Names the stones whose fate the move changes most, or failing that, the most that are lost.
 * False if the starter is left with much more to wish for. */
static bool name_goal(Inquiry *inquiry, const Forecast *forecast, Goal *goal)
{
    static const float HOPE = 0.2F;
    Study *study = inquiry->study;
    const Board *board = study->board;
    PointSet left = site_points(&study->site, study->site.all & ~study->start.stones[EMPTY]);
    Gain best = {0};
    float best_score = -INFINITY;
    float most_to_win = 0;
    for (Point first; (first = set_next(&left, NO_POINT));) {
        PointSet stones = linked_stones(board, first);
        set_subtract(&left, &stones);
        Gain gain = gain_of(inquiry, forecast, &stones);
        Spots weak = site_spots(&study->site, &stones) & study->site.weak;
        float score =
            gain.won + (weak ? HOPE * gain.to_win + HOPE * HOPE * (float)spots_count(weak) : 0);
        most_to_win = weak ? MAX(most_to_win, gain.to_win) : most_to_win;
        if (score > best_score) {
            best_score = score;
            best = gain;
        }
    }
    bool own = board_at(board, best.stone) == study->start.to_move;
    const Group *group = group_at(&study->groups, best.stone);
    bool is_group = group->room_size > 1 && group->room_size < OPEN_ROOM;
    *goal = (Goal){own ? GOAL_LIVE : GOAL_KILL, .a = best.stone};
    study_set_goal(study, goal);
    inquiry->solution->found = *goal;
    inquiry->solution->kind = is_group ? goal->kind : own ? GOAL_SAVE : GOAL_CAPTURE;
    inquiry->solution->stones = site_points(&study->site, study->stake.stones);
    return best.won > (1 - HOPE) * most_to_win;
}

static Answer read_after(Inquiry *inquiry, Spot move, Budget budget,
                         Answer (*read)(Study *, Budget))
{
    Study *study = inquiry->study;
    Answer answer = study_read_after(study, study->site.points[move], budget, read);
    inquiry->solution->nodes += answer.nodes;
    return answer;
}

/* Now that the goal is known, another move may be read out to do better. */
static void seek_better_move(Inquiry *inquiry, Budget budget)
{
    Solution *solution = inquiry->solution;
    Steering *steering = &inquiry->study->reader->steering;
    ProofTree tree = {0};
    steering->tree = &tree;
    Answer other = study_read(inquiry->study, budget);
    steering->tree = &solution->tree;
    solution->nodes += other.nodes;
    if (other.result > MAX(solution->answer.guess, RESULT_FAILS)) {
        VECTOR_FREE(&solution->tree.steps);
        solution->tree = tree;
        solution->answer = other;
    } else {
        VECTOR_FREE(&tree.steps);
    }
}

bool solve_for_stakes(Study *study, Budget budget, Solution *solution)
{
    PointSet stones =
        stones_in_doubt(study->board, &study->groups, &study->reader->steering.region);
    if (set_is_empty(&stones) || !study_cut(study, &stones, solution->starter))
        return false;
    Inquiry inquiry = {.study = study, .solution = solution};
    weigh_site(study, &inquiry.everything);
    LocalBoard waiting;
    local_start(&waiting, &study->site, study->board, opponent(solution->starter));
    const Poll empty = {.threat_price = USUAL_THREAT_PRICE};
    Poll poll = empty;
    if (!search(&inquiry, &waiting, budget_share(budget, WAITING_SHARE), &poll, &inquiry.waiting))
        return false;
    Goal goal;
    Forecast forecast;
    poll = empty;
    if (!search(&inquiry, &study->start, budget_share(budget, FIRST_LOOK_SHARE), &poll, &forecast))
        return false;
    solution->side = solution->starter;
    if (name_goal(&inquiry, &forecast, &goal))
        solution->answer = read_after(&inquiry, poll_best_move(&poll),
                                      budget_share(budget, PROOF_SHARE), study_prove);
    if (solution->answer.result == RESULT_WORKS)
        return true;
    int searches = poll_size(budget_share(budget, SEARCH_SHARE / 2));
    for (int i = 0; i < searches; i++)
        search(&inquiry, &study->start, budget_share(budget, SEARCH_SHARE / searches), &poll,
               &forecast);
    name_goal(&inquiry, &forecast, &goal);
    solution->answer = read_after(&inquiry, poll_best_move(&poll),
                                  budget_share(budget, READING_SHARE), study_read);
    if (solution->answer.guess != RESULT_WORKS)
        seek_better_move(&inquiry, budget_share(budget, SECOND_OPINION_SHARE));
    return true;
}
