#include "runtime/fight/local_game.h"

#include <math.h>
#include <string.h>

#include "runtime/board/blocks.h"
#include "runtime/fight/move_list.h"
#include "runtime/fight/zone.h"
#include "runtime/search/best_first.h"
#include "runtime/tactics/ladder.h"

FightRules rules_of_target(const Target *target, const PointSet *zone, const Board *board)
{
    FightRules rules = {.side = target->owner,
                        .target_count = 1,
                        .targets = {*target},
                        .met = {false, true},
                        .zone = *zone,
                        .limit = set_of_board(board->size)};
    if (target->kind == TARGET_GROUP)
        rules.barren[target->owner] = barren_edge(board, target->owner);
    return rules;
}

static int threats_of(const LocalGame *local, Color color)
{
    int threats = local->plies[local->ply].threats;
    return color == local->rules->side ? threats : -threats;
}

enum { PASSES_TO_PRESS = 2 };

/* Once his opponent has passed twice, the mover may not wait any longer by playing far off. In a
 * seki he could otherwise fill his own territory, to beyond the horizon. */
static bool must_press(const LocalGame *local)
{
    return local->plies[local->ply].passes == PASSES_TO_PRESS && !local->rules->exhaustive;
}

/* Every cycle captures, so counting the captures keeps a line from returning to a key. */
static uint64_t key(void *state)
{
    const LocalGame *local = state;
    const FightPly *ply = &local->plies[local->ply];
    const int *captures = local->board->state.captures;
    uint64_t passes = ply->passes * (PASSES_TO_PRESS + 1U) + (local->ply ? ply[-1].passes : 0U);
    uint64_t path = (uint64_t)(captures[BLACK] + captures[WHITE]) << 16 | passes << 9 |
                    (uint64_t)ply->captured << 1 | ply->repeats;
    return local->rules_key ^ ply->situation ^ scramble(~path);
}

uint64_t threats_key(int threats)
{
    return scramble((uint64_t)(threats + KO_THREATS + 1) << 32);
}

static uint64_t situation(const Board *board, int threats)
{
    return board->state.hash ^ scramble((uint64_t)board->state.ko << 8 | board->state.to_move) ^
           threats_key(threats);
}

/* Whether the move captures a bent four in the corner. The attacker could have started that ko at
 * any time, so the owner is taken to have no threats left. */
static bool takes_bent_four(const Board *board, Color color, Point point)
{
    if (point == PASS || move_captures(board, color, point) != 4)
        return false;
    FOR_EACH_NEIGHBOUR (next, point) {
        if (board_at(board, next) != opponent(color) || block_size(board, next) != 4 ||
            block_liberties(board, next) != 1)
            continue;
        bool on_edge = true;
        bool bends = false;
        FOR_EACH_STONE (stone, board, next) {
            int off = 0;
            int joined = 0;
            FOR_EACH_NEIGHBOUR (beside, stone) {
                off += board_at(board, beside) == OFF_BOARD;
                joined += board_at(board, beside) == opponent(color);
            }
            on_edge &= off > 0;
            bends |= off == 2 && joined == 2;
        }
        return on_edge && bends;
    }
    return false;
}

static bool play(void *state, int move)
{
    LocalGame *local = state;
    Board *board = local->board;
    Color mover = board->state.to_move;
    FightPly next = local->plies[local->ply];
    if (threats_of(local, mover) > 0 && move == board->state.ko)
        next.threats = (int16_t)(next.threats - COMPARE(next.threats, 0));
    else if (threats_of(local, mover) > 0 && takes_bent_four(board, mover, move))
        next.threats = 0;
    if (local->ply + 1 == (int)COUNT_OF(local->plies) || !board_force(board, mover, move))
        return false;
    int passes = local->ply ? local->plies[local->ply - 1].passes : 0;
    next.passes = (uint8_t)(move == PASS ? MIN(passes + 1, PASSES_TO_PRESS) : 0);
    next.situation = situation(board, next.threats);
    for (int earlier = local->ply - 1; earlier >= 0; earlier -= 2)
        next.repeats |= local->plies[earlier].situation == next.situation;
    local->plies[++local->ply] = next;
    for (int i = 0; i < local->rules->target_count; i++) {
        const Target *target = &local->rules->targets[i];
        if (target_is_captured(target, board, threats_of(local, target->owner) > 0))
            local->plies[local->ply].captured |= (uint8_t)(1 << i);
    }
    return true;
}

static void undo(void *state)
{
    LocalGame *local = state;
    board_undo(local->board);
    local->ply--;
}

/* Which targets have gone the side's way, and which are still open. */
typedef struct {
    unsigned won, open;
    unsigned caveats;
} Standings;

static void decide(Standings *standings, const FightRules *rules, int index, bool owner_wins)
{
    standings->open &= ~(1U << index);
    standings->won |= (unsigned)(owner_wins == (rules->targets[index].owner == rules->side))
                      << index;
}

static bool is_decided(const Standings *standings, const FightRules *rules)
{
    return rules->met[standings->won] == rules->met[standings->won | standings->open];
}

static Color waiting_winner(const Standings *standings, const FightRules *rules)
{
    Standings waited = *standings;
    for (int i = 0; i < rules->target_count; i++)
        if (standings->open >> i & 1)
            decide(&waited, rules, i, target_holds_by_waiting(&rules->targets[i]));
    return rules->met[waited.won] ? rules->side : opponent(rules->side);
}

Color rules_waiting_winner(const FightRules *rules)
{
    return waiting_winner(&(Standings){.open = (1U << rules->target_count) - 1}, rules);
}

static bool keeps_to_the_rules(const LocalGame *local, Color chaser, const PointSet *played)
{
    PointSet outside = *played;
    set_subtract(&outside, &local->rules->limit);
    return set_is_empty(&outside) &&
           !(chaser == local->starter && sets_meet(played, &local->rules->forbidden));
}

/* Two ladders cannot be run at once, so one counts only if it decides the fight. Gives the chaser's
 * move, if it is his turn. */
static Point try_ladder(LocalGame *local, Standings *standings, int index)
{
    const Target *target = &local->rules->targets[index];
    Board *board = local->board;
    Standings after = *standings;
    decide(&after, local->rules, index, false);
    Point prey = is_decided(&after, local->rules) ? target_weak_stone(target, board) : NO_POINT;
    if (!prey)
        return NO_POINT;
    LadderTrace trace = {0};
    bool chaser_moves = board->state.to_move != target->owner;
    bool caught =
        chaser_moves ? ladder_captures(board, prey, &trace) : !ladder_escapes(board, prey, &trace);
    set_unite(&local->seen, &trace.played);
    if (!caught || !keeps_to_the_rules(local, opponent(target->owner), &trace.played) ||
        (chaser_moves && trace.move == board->state.ko))
        return NO_POINT;
    *standings = after;
    return chaser_moves ? trace.move : NO_POINT;
}

static Standings stand_at_a_glance(LocalGame *local, Assessment *assessment)
{
    const FightRules *rules = local->rules;
    Standings standings = {.open = (1U << rules->target_count) - 1};
    for (int i = 0; i < rules->target_count; i++) {
        if (local->plies[local->ply].captured >> i & 1) {
            decide(&standings, rules, i, false);
        } else if (target_is_safe(&rules->targets[i], local->board, &rules->zone)) {
            decide(&standings, rules, i, true);
            standings.caveats |= CAVEAT_PRUNED;
        }
    }
    for (int i = 0; i < rules->target_count && !is_decided(&standings, rules); i++)
        if (standings.open >> i & 1)
            assessment->move = try_ladder(local, &standings, i);
    return standings;
}

static FightView view_of(LocalGame *local, int index)
{
    const Target *target = &local->rules->targets[index];
    return (FightView){local->board,
                       target,
                       &local->rules->zone,
                       &local->playable,
                       threats_of(local, target->owner),
                       &local->seen};
}

static void estimate_target(LocalGame *local, Standings *standings, int index, FateGraph *fate,
                            Estimate *estimate)
{
    FightView view = view_of(local, index);
    fate_graph_build(fate, &view);
    if (fate_graph_has_life(fate, view.target)) {
        decide(standings, local->rules, index, true);
    } else if (view.target->kind == TARGET_LINK && !fate->ends_can_meet) {
        decide(standings, local->rules, index, false);
        standings->caveats |= CAVEAT_PRUNED;
    } else {
        evaluator_estimate(local->evaluator, fate, &view, estimate);
    }
}

static float sigmoid(float logit)
{
    return 1 / (1 + expf(-logit));
}

/* The chance that the goal is met, if the open targets are independent. */
static float chance_of_goal(const FightRules *rules, Standings standings, const float *chances)
{
    if (is_decided(&standings, rules))
        return rules->met[standings.won];
    int index = __builtin_ctz(standings.open);
    standings.open &= standings.open - 1;
    float if_lost = chance_of_goal(rules, standings, chances);
    standings.won |= 1U << index;
    return chances[index] * chance_of_goal(rules, standings, chances) +
           (1 - chances[index]) * if_lost;
}

/* Mixes the open targets' policies, each by how much hangs on it. Gives the mover's log-odds. */
static float combine(LocalGame *local, const Standings *standings, const FateGraph *fate,
                     const Estimate *estimates)
{
    const FightRules *rules = local->rules;
    float sign = local->board->state.to_move == rules->side ? 1 : -1;
    float chances[MOST_TARGETS] = {0};
    for (int i = 0; i < rules->target_count; i++)
        if (standings->open >> i & 1)
            chances[i] = sigmoid(sign * MIN(MAX((float)estimates[i].value / LOGIT_UNIT, -12), 12));
    int points = fate->graph.first_count;
    float mixed[MOST_POINT_NODES + 1] = {0};
    for (int i = 0; i < rules->target_count; i++) {
        if (!(standings->open >> i & 1))
            continue;
        Standings lost = {standings->won, standings->open & ~(1U << i), 0};
        Standings won = {lost.won | 1U << i, lost.open, 0};
        float stake = chance_of_goal(rules, won, chances) - chance_of_goal(rules, lost, chances);
        float odds[MOST_POINT_NODES + 1];
        float sum = 0;
        for (int k = 0; k <= points; k++)
            sum += odds[k] =
                expf((float)(k < points ? estimates[i].moves[k] : estimates[i].pass) / LOGIT_UNIT);
        for (int k = 0; k <= points; k++)
            mixed[k] += (stake + 0.02F) * odds[k] / sum;
    }
    for (int k = 0; k <= points; k++)
        local->priorities[k < points ? fate->places[k] : PASS] =
            (int16_t)(logf(mixed[k] + 1e-20F) * LOGIT_UNIT);
    float chance = MIN(MAX(chance_of_goal(rules, *standings, chances), 1e-6F), 1 - 1e-6F);
    return sign * logf(chance / (1 - chance));
}

static void find_playable(LocalGame *local)
{
    const FightRules *rules = local->rules;
    local->playable = (PointSet){0};
    for (int i = 0; i < rules->target_count; i++) {
        PointSet playable = zone_playable(&rules->zone, &rules->targets[i], local->board);
        set_unite(&local->playable, &playable);
    }
    set_intersect(&local->playable, &rules->limit);
    set_unite(&local->seen, &local->playable);
}

static int estimate(LocalGame *local, Standings *standings)
{
    const FightRules *rules = local->rules;
    find_playable(local);
    FateGraph fate; /* not zeroed: it is large */
    fate.graph.first_count = 0;
    Estimate estimates[MOST_TARGETS] = {0};
    for (int i = 0; i < rules->target_count && !is_decided(standings, rules); i++)
        if (standings->open >> i & 1)
            estimate_target(local, standings, i, &fate, &estimates[i]);
    if (is_decided(standings, rules))
        return 0;
    const Estimate *first = &estimates[__builtin_ctz(standings->open)];
    local->playable = (PointSet){0};
    for (int node = 0; node < fate.graph.first_count; node++) {
        set_add(&local->playable, fate.places[node]);
        local->priorities[fate.places[node]] = first->moves[node];
    }
    local->priorities[PASS] = first->pass;
    bool alone = !(standings->open & (standings->open - 1));
    return alone ? first->value : (int)(combine(local, standings, &fate, estimates) * LOGIT_UNIT);
}

void local_game_natural_moves(LocalGame *local, float shares[GRID_POINTS])
{
    find_playable(local);
    FightView view = view_of(local, 0);
    FateGraph fate;
    float by_node[MOST_POINT_NODES];
    fate_graph_build(&fate, &view);
    evaluator_natural_moves(local->evaluator, &fate, &view, by_node);
    memset(shares, 0, GRID_POINTS * sizeof *shares);
    for (int node = 0; node < fate.graph.first_count; node++)
        shares[fate.places[node]] = by_node[node];
}

/* The network knows most of what a guide can say, so guides wait until a position proves hard. */
static uint8_t guided_visit(const LocalGame *local)
{
    enum { EAGER_PLIES = 2, HARD_VISITS = 8 };
    if (!local->evaluator->guides)
        return 0;
    bool eager = !local->evaluator->model || (!local->rules->brief && local->ply < EAGER_PLIES);
    return eager ? 1 : HARD_VISITS;
}

static void reconsider(void *state, Choices *choices)
{
    LocalGame *local = state;
    for (int i = 0; i < local->rules->target_count; i++)
        if (!(local->plies[local->ply].captured >> i & 1))
            guides_weigh(local->evaluator->guides, local->board, &local->rules->targets[i], choices,
                         &local->seen);
}

static void assess(void *state, Assessment *assessment)
{
    LocalGame *local = state;
    const FightRules *rules = local->rules;
    const BoardState *now = &local->board->state;
    Standings standings = stand_at_a_glance(local, assessment);
    bool repeats = local->plies[local->ply].repeats || local->ply >= MOST_PLIES - 1;
    int logit = is_decided(&standings, rules) || repeats ? 0 : estimate(local, &standings);
    bool mover_may_wait = waiting_winner(&standings, rules) == now->to_move;
    if (is_decided(&standings, rules) || repeats) {
        assessment->over = true;
        assessment->score = mover_may_wait ? SCORE_WIN : -SCORE_WIN;
        assessment->caveats = is_decided(&standings, rules) ? standings.caveats : CAVEAT_PRUNED;
        return;
    }
    assessment->score = logit;
    assessment->reconsider_at = guided_visit(local);
    local->may_pass = mover_may_wait || (now->ko && threats_of(local, now->to_move) <= 0);
}

bool local_game_allows(const LocalGame *local, Point move)
{
    const Board *board = local->board;
    Color mover = board->state.to_move;
    return move == PASS ||
           (board_at(board, move) == EMPTY && !move_is_suicide(board, mover, move) &&
            (move != board->state.ko || threats_of(local, mover) > 0));
}

static void list_moves(void *state, Choices *choices)
{
    const LocalGame *local = state;
    const FightRules *rules = local->rules;
    Color mover = local->board->state.to_move;
    PointSet points = local->playable;
    if (mover == local->starter)
        set_subtract(&points, &rules->forbidden);
    PointSet waiting = must_press(local) ? points : (PointSet){{0}};
    for (int i = 0; must_press(local) && i < rules->target_count; i++) {
        PointSet pressing = zone_pressing(&rules->targets[i], local->board);
        set_subtract(&waiting, &pressing);
    }
    set_subtract(&points, &waiting);
    if (local->may_pass)
        set_add(&points, PASS);
    PointSet barren = rules->barren[mover];
    set_subtract(&barren, &rules->zone);
    FOR_EACH_IN_SET (point, &points)
        if (local_game_allows(local, point) &&
            !(set_has(&barren, point) && is_idle_crawl(local->board, point)))
            choices->items[choices->count++] =
                (Choice){.move = (int16_t)point, .priority = local->priorities[point]};
    merge_like_liberties(local->board, choices);
    choices->caveats = rules->closed && set_is_empty(&waiting) ? 0 : CAVEAT_PRUNED;
}

static uint64_t hash_set(uint64_t hash, const PointSet *set)
{
    for (int row = 0; row < SET_ROWS; row += 2)
        hash = scramble(hash ^ ((uint64_t)set->rows[row] << 32 | set->rows[row + 1]));
    return hash;
}

static uint64_t hash_rules(const FightRules *rules, Color starter)
{
    bool forbids = !set_is_empty(&rules->forbidden);
    uint64_t hash =
        (uint64_t)rules->side << 8 | (uint64_t)(forbids ? starter : EMPTY) << 1 | rules->closed;
    for (int i = 0; i < rules->target_count; i++) {
        const Target *target = &rules->targets[i];
        hash = scramble(
            hash + (uint64_t)((target->needed * 4 + (int)target->kind) * 4 + (int)target->owner));
        hash = hash_set(hash, &target->points);
    }
    for (int mask = 0; mask < 1 << rules->target_count; mask++)
        hash = scramble(hash + rules->met[mask]);
    return hash_set(hash_set(hash_set(hash, &rules->zone), &rules->limit), &rules->forbidden);
}

Game local_game_begin(LocalGame *local, Board *board, Evaluator *evaluator, const FightRules *rules,
                      Color starter, int threats)
{
    local->board = board;
    local->evaluator = evaluator;
    local->rules = rules;
    local->starter = starter;
    local->before = board->state;
    local->rules_key = hash_rules(rules, starter);
    local->ply = 0;
    local->seen = (PointSet){0};
    board_set_to_move(board, starter);
    local->plies[0] = (FightPly){situation(board, threats), (int16_t)threats, 0, 0, false};
    return (Game){local, key, assess, list_moves, play, undo, .reconsider = reconsider};
}

void local_game_end(LocalGame *local)
{
    while (local->ply)
        undo(local);
    local->board->state = local->before;
}
